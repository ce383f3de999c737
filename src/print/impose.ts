import { Duplex, PDFDocument, PrintScaling } from '@cantoo/pdf-lib';
import { directionOf } from '../library/language.ts';
import { PAPERS, type Paper } from '../library/paper.ts';
import { languageIn, POINTS_PER_MM } from './pdf.ts';

const sizeOf = (paper: Paper) => [PAPERS[paper].width * POINTS_PER_MM, PAPERS[paper].height * POINTS_PER_MM] as const;

/** Gives each page the paper's size by changing its margins alone, so that tags and links stay as they are. */
export function trimTo(pdf: PDFDocument, paper: Paper) {
  const [width, height] = sizeOf(paper);
  for (const page of pdf.getPages()) {
    const box = page.getMediaBox();
    page.setMediaBox(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
  }
}

/** The left and right page on each side of each sheet, outermost first, counting from 0. Some are past the end. */
export function foldingOrder(pages: number): [number, number][] {
  const last = Math.ceil(pages / 4) * 4 - 1;
  return Array.from({ length: (last + 1) / 2 }, (_, at) => (at % 2 === 0 ? [last - at, at] : [at, last - at]));
}

/** Sets half-size pages two to a side, in the order that reads through once the stack is folded. */
export async function imposeBooklet(sources: PDFDocument[], paper: Paper): Promise<PDFDocument> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const [height, width] = sizeOf(paper);
  const pages = (await Promise.all(sources.map((source) => pdf.embedPages(source.getPages())))).flat();
  const language = languageIn(sources[0]!);
  for (const pair of foldingOrder(pages.length)) {
    const side = pdf.addPage([width, height]);
    // A booklet that runs right to left has its spine on the right.
    (directionOf(language) === 'rtl' ? pair.toReversed() : pair).forEach((at, half) => {
      const page = pages[at];
      if (page) side.drawPage(page, { x: (half * width + width / 2 - page.width) / 2, y: (height - page.height) / 2 });
    });
  }
  pdf.setTitle(sources[0]!.getTitle() ?? '');
  pdf.setLanguage(language);
  const preferences = pdf.catalog.getOrCreateViewerPreferences();
  preferences.setDuplex(Duplex.DuplexFlipShortEdge);
  preferences.setPrintScaling(PrintScaling.None);
  return pdf;
}
