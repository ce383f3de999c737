// The book and the booklets. A section is printed again only if its words, or the page numbers in it, have changed.
import { Fault } from '../dice/fault.ts';
import type { Paper, Printable } from '../library/paper.ts';
import { mergePdfs } from './merge.ts';
import { imposeBooklet, trimTo } from './impose.ts';
import { bytesOf, pdfFrom } from './pdf.ts';
import type { PageNumbers, Numbering, PrintedSection } from './section.ts';
import type { Printed } from './tab.ts';

export interface Section {
  /** Its last printing. Even of other words, that is a good guess at where its pages fall. */
  last?: PrintedSection;
  /** Whether that printing was of the words that it has now. */
  current: boolean;
  /** The same, but it may have been a draft. */
  counted?: boolean;
  /** Such a section needs only to know where it starts. */
  citesNoPage?: boolean;
  /** A draft only counts pages. */
  print(numbering: Numbering, draft: boolean): Promise<PrintedSection>;
}

const MOST_PASSES = 6;
const BOOK_DIGITS = 3;

/** What each section should be printed with, if the pages fall as they did in these printings. */
function numberingsOf(printings: Pick<PrintedSection, 'pages' | 'anchors'>[], leastDigits: number): Numbering[] {
  const pageNumbers: PageNumbers = {};
  let pages = 0;
  const starts = printings.map((printing) => {
    for (const [anchor, page] of Object.entries(printing.anchors)) pageNumbers[anchor] = pages + page;
    return (pages += printing.pages) - printing.pages;
  });
  return starts.map((before) => ({ before, pageNumbers, digits: Math.max(leastDigits, String(pages).length) }));
}

export const agrees = ({ numbering: printed }: PrintedSection, { before, digits, pageNumbers }: Numbering): boolean =>
  printed.before === before &&
  printed.digits === digits &&
  Object.entries(printed.pageNumbers).every(([anchor, page]) => page === (pageNumbers[anchor] ?? 0));

interface State {
  printing: PrintedSection;
  current: boolean;
}

/** Finds how long a section is. One that cites no page waits for the earlier ones, and is spared a draft. */
async function firstState(section: Section, earlier: Promise<State>[], digits: number): Promise<State> {
  const { last, current, citesNoPage, print } = section;
  if (last) return { printing: last, current };
  if (!citesNoPage) return { printing: await print({ before: 0, digits, pageNumbers: {} }, true), current: false };
  // It is printed even after a failure, so that one message names every fault.
  const outcomes = await Promise.allSettled(earlier);
  const before = outcomes.reduce((sum, one) => sum + (one.status === 'fulfilled' ? one.value.printing.pages : 0), 0);
  return { printing: await print({ before, digits, pageNumbers: {} }, false), current: true };
}

/** Prints until every page number is true. */
export async function printSections({ kind, title }: Printable, sections: Section[]): Promise<PrintedSection[]> {
  const digits = kind === 'book' ? BOOK_DIGITS : 2;
  const firsts: Promise<State>[] = [];
  for (const section of sections) firsts.push(firstState(section, [...firsts], digits));
  await Promise.allSettled(firsts);
  const states = await Promise.all(firsts);
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const printings = states.map(({ printing }) => printing);
    const numberings = numberingsOf(printings, digits);
    const due = [...states.keys()].filter((at) => !states[at]!.current || !agrees(printings[at]!, numberings[at]!));
    if (due.length === 0) {
      const [lost] =
        printings.flatMap(({ numbering }) => Object.entries(numbering.pageNumbers)).find(([, page]) => !page) ?? [];
      if (lost) throw new Fault(`${title} refers to "${lost}", which is not printed. Show it, or remove the link.`);
      return printings;
    }
    // The longest go first, so that no tab is left waiting for another at the end.
    await Promise.all(
      due
        .toSorted((a, b) => printings[b]!.pages - printings[a]!.pages)
        .map(
          async (at) => (states[at] = { printing: await sections[at]!.print(numberings[at]!, false), current: true }),
        ),
    );
  }
  throw new Fault(`The page numbers in ${title} would not settle. Set CHROME_PATH to another browser.`);
}

/** Where the book's anchors fall, without printing it. Only the room for page numbers can move a line, not the numbers. */
export async function countPages(sections: Section[], digits = BOOK_DIGITS): Promise<PageNumbers> {
  const printings = await Promise.all(
    sections.map(({ last, counted, print }) =>
      counted && last!.numbering.digits === digits ? last! : print({ before: 0, digits, pageNumbers: {} }, true),
    ),
  );
  const [numbering] = numberingsOf(printings, digits);
  return numbering!.digits === digits ? numbering!.pageNumbers : countPages(sections, numbering!.digits);
}

/** A volume is laid out once, and then fitted to each paper. */
export async function volumeOf({ kind }: Printable, printings: PrintedSection[], papers: Paper[]): Promise<Printed> {
  const sources = await Promise.all(printings.map((printing) => pdfFrom(printing.pdf!)));
  const book = kind === 'book' ? await mergePdfs(sources, sources[0]!.getTitle()!) : undefined;
  const pdfs: Printed['pdfs'] = {};
  for (const paper of papers) {
    if (book) trimTo(book, paper);
    pdfs[paper] = await bytesOf(book ?? (await imposeBooklet(sources, paper)));
  }
  return {
    pdfs,
    thumbnail: printings[0]!.thumbnail,
    pages: printings.reduce((sum, { pages }) => sum + pages, 0),
    anchors: numberingsOf(printings, 0)[0]!.pageNumbers,
  };
}
