import { PDFArray, PDFDict, PDFName, type PDFDocument } from '@cantoo/pdf-lib';
import type { Page as Tab } from 'puppeteer-core';
import { Fault } from '../dice/fault.ts';
import type { Printable } from '../library/paper.ts';
import { mendBookmarks } from './bookmarks.ts';
import { imposed, trimTo } from './impose.ts';
import { bytesOf, pdfFrom, POINTS_PER_MM } from './pdf.ts';
import { open, thumbnailOf, type Printed, type Setting } from './tab.ts';

type Folios = Record<string, number>;

const MOST_PASSES = 4;

/** Runs in the browser. Gathers what lies between the wide blocks of a part, to be set in columns. */
function gatherColumns() {
  for (const part of document.querySelectorAll('.book .part')) {
    let columns: HTMLElement | undefined;
    for (const block of part.querySelectorAll(':scope > *')) {
      // A heading goes wherever the block under it goes.
      const led = block.matches('h3, h4, h5') ? block.nextElementSibling : block;
      if (led?.matches('.wide, table:has(th:nth-child(4))')) columns = undefined;
      else {
        columns ??= part.insertBefore(Object.assign(document.createElement('div'), { className: 'columns' }), block);
        columns.append(block);
      }
    }
  }
  // A few lines read better across the page than broken in two.
  for (const columns of document.querySelectorAll('.columns')) {
    if (columns.textContent.length < 400 && !columns.querySelector('table')) columns.className = 'brief';
  }
}

/** Runs in the browser. Writes the page numbers in, and gives the anchors that were asked for. */
function writeFolios(folios: Folios, digits: number): string[] {
  document.documentElement.style.setProperty('--digits', String(digits));
  return [...document.querySelectorAll<HTMLElement>('[data-folio]')].map((place) => {
    place.textContent = String(folios[place.dataset.folio!] ?? 0);
    return place.dataset.folio!;
  });
}

/** Chromium has no target-counter(), but it names a destination for every anchor that is linked to. */
function foliosIn(pdf: PDFDocument): Folios {
  const pages = pdf.getPages().map((page) => page.ref as unknown);
  const places = pdf.catalog.lookup(PDFName.of('Dests'), PDFDict);
  return Object.fromEntries(
    places.keys().map((name) => [name.decodeText(), pages.indexOf(places.lookup(name, PDFArray).get(0)) + 1]),
  );
}

/** Prints until every page number is true. With the numbers of the last build as a guess, that is often once. */
async function numbered(tab: Tab, { kind, title }: Printable, guess?: Folios) {
  const digitsFor = (folios: Folios = {}) =>
    Math.max(kind === 'book' ? 3 : 2, ...Object.values(folios).map((page) => String(page).length));
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const asked = await tab.evaluate(writeFolios, guess ?? {}, digitsFor(guess));
    // Tags are most of the work: a pass that only counts pages needs none, and folding would lose them.
    const tagged = kind === 'book' && guess !== undefined;
    const pdf = await pdfFrom(await tab.pdf({ preferCSSPageSize: true, tagged, outline: tagged }));
    const folios = foliosIn(pdf);
    const lost = asked.find((anchor) => !folios[anchor]);
    if (lost) throw new Fault(`${title} refers to "${lost}", which is not printed. Show it, or remove the link.`);
    if (asked.every((anchor) => folios[anchor] === guess?.[anchor])) return { pdf, folios };
    guess = folios;
  }
  throw new Fault(`The page numbers in ${title} would not settle. Set CHROME_PATH to another browser.`);
}

/** Prints the book or a booklet. It is laid out once, and then fitted to each paper. */
export async function printVolume(tab: Tab, file: Printable, setting: Setting, guess?: Folios): Promise<Printed> {
  await tab.emulateMediaType();
  await open(tab, file.route, setting);
  await tab.evaluate(gatherColumns);
  const { pdf, folios } = await numbered(tab, file, guess);
  await mendBookmarks(pdf, tab);
  const { width, height } = pdf.getPage(0).getSize();
  const thumbnail = await thumbnailOf(tab, { width: width / POINTS_PER_MM, height: height / POINTS_PER_MM });
  const pdfs: Printed['pdfs'] = {};
  for (const paper of setting.papers) {
    if (file.kind === 'book') trimTo(pdf, paper);
    pdfs[paper] = await bytesOf(file.kind === 'book' ? pdf : await imposed(pdf, paper));
  }
  return { pdfs, thumbnail, folios, pages: pdf.getPageCount() };
}
