import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import type { Page as Tab } from 'puppeteer-core';
import { Fault } from '../dice/fault.ts';
import type { Page } from '../library/pages.ts';
import { PAPERS, pdfRoute, type Paper } from '../library/paper.ts';
import { serveSite } from '../site/server.ts';
import { launchBrowser } from './browser.ts';

const MM_PER_PIXEL = 25.4 / 96;

/** Lays the open sheet out for a paper, and gives how far it spills over, in pixels. */
function fitTo(tab: Tab, paper: Paper) {
  return tab.evaluate(async ({ width, height }) => {
    document.documentElement.style.cssText = `--paper-width: ${width}mm; --paper-height: ${height}mm`;
    // A link to the machine that built the PDF would lead nowhere.
    for (const link of document.querySelectorAll('a'))
      if (link.origin === location.origin) link.removeAttribute('href');
    await document.fonts.ready;
    const sheet = document.querySelector('.sheet')!;
    return { long: sheet.scrollHeight - sheet.clientHeight, wide: sheet.scrollWidth - sheet.clientWidth };
  }, PAPERS[paper]);
}

async function printSheet(tab: Tab, sheet: Page, paper: Paper): Promise<Uint8Array> {
  const refuse = (how: string) =>
    new Fault(
      `content/${sheet.name}: The sheet "${sheet.title}" is ${how} for ${PAPERS[paper].label}. Shorten it, or make it two sheets.`,
    );
  for (const [way, pixels] of Object.entries(await fitTo(tab, paper))) {
    if (pixels > 1) throw refuse(`${Math.ceil(pixels * MM_PER_PIXEL)} mm too ${way}`);
  }
  const pdf = await tab.pdf({ format: paper, tagged: true, outline: true });
  const pages = (await PDFDocument.load(pdf)).getPageCount();
  if (pages !== 1) throw refuse(`${pages} pages, too long`);
  return pdf;
}

/** Prints each sheet of a built site into its `pdf/` folder. Every sheet that overflows is reported. */
export async function printSheets(
  site: string,
  base: string,
  sheets: Page[],
  papers: Paper[],
  progress: (name: string) => void,
) {
  const browser = await launchBrowser();
  const server = await serveSite(site, { base, port: 0 });
  const overflows: string[] = [];
  try {
    const tab = await browser.newPage();
    await tab.emulateMediaType('print');
    for (const sheet of sheets) {
      progress(sheet.title);
      await tab.goto(server.url + sheet.route.slice(1));
      try {
        for (const paper of papers) {
          const path = join(site, pdfRoute(paper, sheet.slug));
          mkdirSync(dirname(path), { recursive: true });
          writeFileSync(path, await printSheet(tab, sheet, paper));
        }
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        overflows.push(error.message);
      }
    }
  } finally {
    server.close();
    await browser.close();
  }
  if (overflows.length > 0) throw new Fault(overflows.join('\n'));
}
