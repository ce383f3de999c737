import { PrintScaling } from '@cantoo/pdf-lib';
import type { Page as Tab } from 'puppeteer-core';
import { Fault } from '../dice/fault.ts';
import type { Page } from '../library/page.ts';
import { PAPERS, PIXELS_PER_MM, type Paper } from '../library/paper.ts';
import { mendBookmarks } from './bookmarks.ts';
import { addFields, findFields, MARGIN } from './fields.ts';
import { refuseMissingLetters } from './letters.ts';
import { bytesOf, pdfFrom } from './pdf.ts';
import { openRoute, thumbnailOf, type Printed, type PrintSettings } from './tab.ts';
import { slimTags } from './tags.ts';

/** Lays the open sheet out for a paper, and gives how far it spills over, in pixels. */
function fitTo(tab: Tab, paper: Paper) {
  return tab.evaluate(({ width, height }) => {
    document.documentElement.style.cssText = `--paper-width: ${width}mm; --paper-height: ${height}mm`;
    const sheet = document.querySelector('.sheet')!;
    return { long: sheet.scrollHeight - sheet.clientHeight, wide: sheet.scrollWidth - sheet.clientWidth };
  }, PAPERS[paper]);
}

async function printOn(tab: Tab, { name, title }: Page, paper: Paper): Promise<Uint8Array> {
  const refuse = (how: string) =>
    new Fault(
      `content/${name}: The sheet "${title}" is ${how} for ${PAPERS[paper].label}. Shorten it, or make it two sheets.`,
    );
  for (const [way, pixels] of Object.entries(await fitTo(tab, paper))) {
    if (pixels > 1) throw refuse(`${Math.ceil(pixels / PIXELS_PER_MM)} mm too ${way}`);
  }
  const fields = await tab.evaluate(findFields);
  const pdf = await pdfFrom(await tab.pdf({ format: paper, tagged: true, outline: true }));
  if (pdf.getPageCount() > 1) throw refuse(`${pdf.getPageCount()} pages, too long`);
  slimTags(pdf);
  addFields(pdf, fields);
  await mendBookmarks(pdf, tab);
  pdf.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  return bytesOf(pdf);
}

export async function printSheet(tab: Tab, sheet: Page, settings: PrintSettings): Promise<Printed> {
  await tab.emulateMediaType('print');
  await openRoute(tab, sheet.route, settings);
  await refuseMissingLetters(tab, `content/${sheet.name}`);
  const pdfs: Printed['pdfs'] = {};
  for (const paper of settings.papers) pdfs[paper] = await printOn(tab, sheet, paper);
  if (!settings.thumbnails) return { pdfs, pages: 1 };
  await tab.evaluate((margin) => void (document.body.style.margin = `${margin}mm`), MARGIN);
  return { pdfs, pages: 1, thumbnail: await thumbnailOf(tab, PAPERS[settings.papers.at(-1)!]) };
}
