// Prints one section of a volume by itself, as it will stand among the others.
import { PDFArray, PDFDict, type PDFDocument } from '@cantoo/pdf-lib';
import type { Page as Tab } from 'puppeteer-core';
import { mendBookmarks } from './bookmarks.ts';
import { fitTables } from './fit-tables.ts';
import { refuseMissingLetters } from './letters.ts';
import { bytesOf, key, pdfFrom, POINTS_PER_MM } from './pdf.ts';
import { forgetEarlierPages, languageOn, openRoute, thumbnailOf, type PrintSettings } from './tab.ts';
import { slimTags } from './tags.ts';

/** The page that each anchor falls on. */
export type PageNumbers = Record<string, number>;

export interface Numbering {
  /** How many pages come before the section. */
  before: number;
  /** The room that is left for a page number. */
  digits: number;
  pageNumbers: PageNumbers;
}

export interface PrintedSection {
  /** What it was printed with: of the page numbers, only those that it shows or links to. */
  numbering: Numbering;
  pages: number;
  /** Its own anchors, counted from its first page. */
  anchors: PageNumbers;
  pdf?: Uint8Array;
  thumbnail?: Uint8Array;
}

/** Runs in the browser. Gathers what lies between the wide blocks of a division, to be set in columns. */
function gatherColumns() {
  for (const division of document.querySelectorAll('.book .division')) {
    let columns: HTMLElement | undefined;
    for (const block of division.querySelectorAll(':scope > *')) {
      // A heading goes wherever the block under it goes.
      const led = block.matches('h3, h4, h5') ? block.nextElementSibling : block;
      if (led?.matches('.wide, table:has(th:nth-child(4))')) columns = undefined;
      else {
        columns ??= division.insertBefore(
          Object.assign(document.createElement('div'), { className: 'columns' }),
          block,
        );
        columns.append(block);
      }
    }
  }
  // A few lines read better across the page than broken in two.
  for (const columns of document.querySelectorAll('.columns')) {
    if (columns.textContent.length < 400 && !columns.querySelector('table')) columns.className = 'brief';
  }
}

/** Runs in the browser. Writes the page numbers in, and gives the anchors that the section has and that it asks for. */
function writePageNumbers({ before, digits, pageNumbers }: Numbering) {
  const made = (tag: string, fields: object) => Object.assign(document.createElement(tag), fields);
  document.documentElement.style.setProperty('--digits', String(digits));
  const places = [...document.querySelectorAll<HTMLElement>('.page-number[data-anchor]')];
  for (const place of places) place.textContent = String(pageNumbers[place.dataset.anchor!] ?? 0);
  const asked = [...new Set(places.map((place) => place.dataset.anchor!))];
  const own = [...document.querySelectorAll('[id]')].map(({ id }) => id);

  // Chromium keeps a link only if its anchor is in the document, and an anchor only if something links to it.
  const ends = made('div', { ariaHidden: 'true', style: 'position: absolute' });
  ends.append(...asked.filter((id) => !own.includes(id)).map((id) => made('span', { id })));
  ends.append(...own.map((id) => made('a', { href: `#${id}`, hidden: true })));
  // Blank pages stand in for the earlier sections, so that page numbers and sides come out right.
  const blanks = Array.from({ length: before }, () =>
    made('div', { ariaHidden: 'true', style: 'height: 1px; break-after: page' }),
  );
  document.body.prepend(ends, ...blanks);
  return { own, asked };
}

/** Chromium has no target-counter(), but it names a destination for every anchor. */
function anchorsIn(pdf: PDFDocument, own: string[]): PageNumbers {
  const pages = pdf.getPages().map((page) => page.ref as unknown);
  const places = pdf.catalog.lookupMaybe(key('Dests'), PDFDict);
  const anchors: PageNumbers = {};
  for (const name of places?.keys() ?? []) {
    if (own.includes(name.decodeText()))
      anchors[name.decodeText()] = pages.indexOf(places!.lookup(name, PDFArray).get(0)) + 1;
    else places!.delete(name);
  }
  return anchors;
}

interface SectionOptions {
  route: string;
  numbering: Numbering;
  /** A draft only counts pages, and gives no PDF. */
  draft: boolean;
  tagged: boolean;
  /** It opens the volume, and gives its thumbnail. */
  first: boolean;
  /** Its volume is large enough for memory to matter more than time. */
  large: boolean;
}

export async function printSection(
  tab: Tab,
  options: SectionOptions,
  settings: PrintSettings,
): Promise<PrintedSection> {
  const { route, numbering, draft, first } = options;
  const tagged = options.tagged && !draft;
  await tab.emulateMediaType();
  await openRoute(tab, route, settings);
  if (options.large) await forgetEarlierPages(tab);
  await refuseMissingLetters(tab);
  await tab.evaluate(fitTables);
  await tab.evaluate(gatherColumns);
  const { own, asked } = await tab.evaluate(writePageNumbers, numbering);
  const pageRanges = `${numbering.before + 1}-`;
  const pdf = await pdfFrom(await tab.pdf({ preferCSSPageSize: true, pageRanges, tagged, outline: tagged }));
  pdf.setLanguage(await languageOn(tab));
  if (tagged) {
    slimTags(pdf);
    await mendBookmarks(pdf, tab);
  }
  const { width, height } = pdf.getPage(0).getSize();
  const size = { width: width / POINTS_PER_MM, height: height / POINTS_PER_MM };
  return {
    numbering: {
      ...numbering,
      pageNumbers: Object.fromEntries(asked.map((id) => [id, numbering.pageNumbers[id] ?? 0])),
    },
    pages: pdf.getPageCount(),
    anchors: anchorsIn(pdf, own),
    pdf: draft ? undefined : await bytesOf(pdf, false),
    thumbnail: first && !draft ? await thumbnailOf(tab, size) : undefined,
  };
}
