import { PrintScaling } from '@cantoo/pdf-lib';
import type { Page as Tab } from 'puppeteer-core';
import { Fault } from '../dice/fault.ts';
import { PAPERS, type Paper, type Printable } from '../library/paper.ts';
import { mendBookmarks } from './bookmarks.ts';
import { addFields, findFields, MARGIN } from './fields.ts';
import { bytesOf, pdfFrom } from './pdf.ts';
import { open, PIXELS_PER_MM, thumbnailOf, type Printed, type Setting } from './tab.ts';

/** Lays the open sheets out for a paper, and gives how far each spills over, in pixels. */
function fitTo(tab: Tab, paper: Paper) {
  return tab.evaluate(({ width, height }) => {
    document.documentElement.style.cssText = `--paper-width: ${width}mm; --paper-height: ${height}mm`;
    return [...document.querySelectorAll('.sheet')].map((sheet) => ({
      long: sheet.scrollHeight - sheet.clientHeight,
      wide: sheet.scrollWidth - sheet.clientWidth,
    }));
  }, PAPERS[paper]);
}

async function printOn(tab: Tab, { sheets }: Printable, paper: Paper): Promise<Uint8Array> {
  const refuse = (how: string, { name, title } = sheets[0]!) =>
    new Fault(
      `content/${name}: The sheet "${title}" is ${how} for ${PAPERS[paper].label}. Shorten it, or make it two sheets.`,
    );
  for (const [at, spill] of (await fitTo(tab, paper)).entries()) {
    for (const [way, pixels] of Object.entries(spill)) {
      if (pixels > 1) throw refuse(`${Math.ceil(pixels / PIXELS_PER_MM)} mm too ${way}`, sheets[at]);
    }
  }
  const fields = await tab.evaluate(findFields);
  const pdf = await pdfFrom(await tab.pdf({ format: paper, tagged: true, outline: true }));
  if (pdf.getPageCount() !== sheets.length) throw refuse(`${pdf.getPageCount()} pages, too long`);
  addFields(pdf, fields);
  await mendBookmarks(pdf, tab);
  pdf.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  return bytesOf(pdf);
}

/** Prints a sheet, or a pack of them, a page to each. */
export async function printSheets(tab: Tab, file: Printable, setting: Setting): Promise<Printed> {
  await tab.emulateMediaType('print');
  await open(tab, file.route, setting);
  const pdfs: Printed['pdfs'] = {};
  for (const paper of setting.papers) pdfs[paper] = await printOn(tab, file, paper);
  await tab.addStyleTag({ content: `body { margin: ${MARGIN}mm } .sheet + .sheet { display: none }` });
  return { pdfs, pages: file.sheets.length, thumbnail: await thumbnailOf(tab, PAPERS[setting.papers.at(-1)!]) };
}
