import { PDFCrossRefStream, PDFDocument, type PDFRef } from '@cantoo/pdf-lib';

// pdf-lib keeps its index of objects sorted by searching from the front, which for the 80,000 objects of a tagged
// book takes 20 s. They arrive nearly in order, so this searches from the back.
Object.assign(PDFCrossRefStream.prototype, {
  appendEntry(this: { entries: { ref: PDFRef }[] }, entry: { ref: PDFRef }) {
    const before = this.entries.findLastIndex(({ ref }) => ref.objectNumber <= entry.ref.objectNumber);
    this.entries.splice(before + 1, 0, entry);
  },
});

export const POINTS_PER_MM = 72 / 25.4;

export const pdfFrom = (bytes: Uint8Array): Promise<PDFDocument> =>
  PDFDocument.load(bytes, { updateMetadata: false, parseSpeed: 5000 });

/** Object streams shrink a tagged file to a quarter. */
export const bytesOf = (pdf: PDFDocument): Promise<Uint8Array> =>
  pdf.save({ useObjectStreams: true, objectsPerTick: 2000, updateFieldAppearances: false });
