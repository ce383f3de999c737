import { PDFArray, PDFDocument, PDFName, PDFString, type PDFDict, type PDFObject } from '@cantoo/pdf-lib';

/** The name of an entry in a PDF's dictionary. */
export const key = PDFName.of;

/** A PDF may give a list of one as that item alone. */
export function listIn(dictionary: PDFDict, name: PDFName): PDFObject[] {
  const list = dictionary.lookup(name);
  return list instanceof PDFArray ? list.asArray() : list ? [dictionary.get(name)!] : [];
}

export const languageIn = (pdf: PDFDocument): string => pdf.catalog.lookup(key('Lang'), PDFString).decodeText();

export const POINTS_PER_MM = 72 / 25.4;

export const pdfFrom = (bytes: Uint8Array): Promise<PDFDocument> =>
  PDFDocument.load(bytes, { updateMetadata: false, parseSpeed: 5000 });

/** Object streams shrink a tagged file to a third, but take longer to write. */
export const bytesOf = (pdf: PDFDocument, useObjectStreams = true): Promise<Uint8Array> =>
  pdf.save({ useObjectStreams, objectsPerTick: 2000, updateFieldAppearances: false });
