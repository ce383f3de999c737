// A pack is its sheets, then its further tables, and then a list that gives each table's page here or in the book.
import { PDFDict } from '@cantoo/pdf-lib';
import { Fault } from '../dice/fault.ts';
import { IN_BOOK, sheetAnchor, type Paper, type Printable } from '../library/paper.ts';
import { trimTo } from './impose.ts';
import { mergePdfs } from './merge.ts';
import { bytesOf, key, pdfFrom } from './pdf.ts';
import type { PageNumbers, PrintedSection } from './section.ts';
import type { Printed } from './tab.ts';
import { agrees, type Section } from './volume.ts';

/** Whether the book still has each of these anchors on the page that a pack gives for it. */
export const citesTruly = (cited: PageNumbers, book: PageNumbers = {}): boolean =>
  Object.entries(cited).every(([anchor, page]) => book[anchor] === page);

/** Only the list has page numbers, and it comes last, so each section is printed once at most. */
export async function printPackSections({ title, sheets }: Printable, sections: Section[], book: PageNumbers) {
  const pageNumbers: PageNumbers = Object.fromEntries([
    ...Object.entries(book).map(([anchor, page]) => [IN_BOOK + anchor, page]),
    ...sheets.map((_, at) => [sheetAnchor(at + 1), at + 1]),
  ]);
  const printings: PrintedSection[] = [];
  let before = sheets.length;
  for (const { last, current, print } of sections) {
    const numbering = { before, digits: 3, pageNumbers };
    const printing = current && agrees(last!, numbering) ? last! : await print(numbering, false);
    const [lost] = Object.entries(printing.numbering.pageNumbers).find(([, page]) => !page) ?? [];
    if (lost) throw new Fault(`${title} refers to "${lost}", which is not printed. Show it, or remove the link.`);
    for (const [anchor, page] of Object.entries(printing.anchors)) pageNumbers[anchor] = before + page;
    before += printing.pages;
    printings.push(printing);
  }
  return printings;
}

async function boundOn(paper: Paper, title: string, sheets: Printed[], printings: PrintedSection[]) {
  const first = await Promise.all(sheets.map((sheet) => pdfFrom(sheet.pdfs[paper]!)));
  const rest = await Promise.all(printings.map((printing) => pdfFrom(printing.pdf!)));
  for (const section of rest) trimTo(section, paper);
  const pdf = await mergePdfs([...first, ...rest], title);
  const places = pdf.catalog.lookup(key('Dests'), PDFDict);
  sheets.forEach((_, at) => places.set(key(sheetAnchor(at + 1)), pdf.context.obj([pdf.getPage(at).ref, 'Fit'])));
  return bytesOf(pdf);
}

export async function packOf(
  title: string,
  sheets: Printed[],
  printings: PrintedSection[],
  papers: Paper[],
): Promise<Printed> {
  const pdfs: Printed['pdfs'] = {};
  for (const paper of papers) pdfs[paper] = await boundOn(paper, title, sheets, printings);
  const cited = printings
    .flatMap(({ numbering }) => Object.entries(numbering.pageNumbers))
    .flatMap(([anchor, page]) => (anchor.startsWith(IN_BOOK) ? [[anchor.slice(IN_BOOK.length), page]] : []));
  return {
    pdfs,
    pages: printings.reduce((sum, { pages }) => sum + pages, sheets.length),
    thumbnail: sheets[0]!.thumbnail,
    cited: Object.fromEntries(cited),
  };
}
