import {
  PDFArray,
  PDFCrossRefStream,
  PDFDocument,
  PDFName,
  type PDFDict,
  type PDFObject,
  type PDFRef,
} from '@cantoo/pdf-lib';

// pdf-lib keeps its index of objects sorted by searching from the front, which for the 40,000 objects of a tagged
// book takes seconds. They arrive nearly in order, so this searches from the back.
Object.assign(PDFCrossRefStream.prototype, {
  appendEntry(this: { entries: { ref: PDFRef }[] }, entry: { ref: PDFRef }) {
    const before = this.entries.findLastIndex(({ ref }) => ref.objectNumber <= entry.ref.objectNumber);
    this.entries.splice(before + 1, 0, entry);
  },
});

/** The name of an entry in a PDF's dictionary. */
export const key = PDFName.of;

/** A PDF may give a list of one as that item alone. */
export function listIn(dictionary: PDFDict, name: PDFName): PDFObject[] {
  const list = dictionary.lookup(name);
  return list instanceof PDFArray ? list.asArray() : list ? [dictionary.get(name)!] : [];
}

export const POINTS_PER_MM = 72 / 25.4;

export const pdfFrom = (bytes: Uint8Array): Promise<PDFDocument> =>
  PDFDocument.load(bytes, { updateMetadata: false, parseSpeed: 5000 });

/** Object streams shrink a tagged file to a quarter, and take time. */
export const bytesOf = (pdf: PDFDocument, useObjectStreams = true): Promise<Uint8Array> =>
  pdf.save({ useObjectStreams, objectsPerTick: 2000, updateFieldAppearances: false });
