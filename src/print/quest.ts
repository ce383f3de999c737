import { PrintScaling } from '@cantoo/pdf-lib';
import type { Page as Tab } from 'puppeteer-core';
import { Fault } from '../dice/fault.ts';
import type { Paper } from '../library/paper.ts';
import { serveSite } from '../output/server.ts';
import { mendBookmarks } from './bookmarks.ts';
import { BrowserPool } from './browser-pool.ts';
import { refuseMissingLetters } from './letters.ts';
import { bytesOf, pdfFrom } from './pdf.ts';
import { readyToPrint, type PrintSettings } from './tab.ts';

interface Job {
  site: string;
  base: string;
  /** With its query. */
  route: string;
  title: string;
  paper: Paper;
  address?: string;
}

const TIMEOUT_SECONDS = 120;

async function print(tab: Tab, { route, title, paper }: Job, settings: PrintSettings) {
  await tab.emulateMediaType('print');
  await tab.goto(settings.root + route.slice(1));
  await tab.waitForSelector('html[data-ready]');
  if (!(await tab.$('main > *'))) throw new Fault(await tab.$eval('[role=status]', (status) => status.textContent));
  await readyToPrint(tab, settings);
  await refuseMissingLetters(tab, `the quest "${title}"`);
  const pdf = await pdfFrom(await tab.pdf({ format: paper, outline: true }));
  await mendBookmarks(pdf, tab);
  pdf.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  return bytesOf(pdf);
}

/** Prints the page that makes a quest in a player's browser, so the two cannot differ. */
export async function printQuest(job: Job): Promise<Uint8Array> {
  const { site, base, title, address, paper } = job;
  const server = await serveSite(site, { base, port: 0, compressed: false });
  const pool = new BrowserPool();
  const settings = { root: server.url, address, papers: [paper], thumbnails: false };
  try {
    const run = (tab: Tab) => print(tab, job, settings);
    return await pool.run({ title, rank: 0, timeoutSeconds: TIMEOUT_SECONDS, findsFaults: true, run });
  } finally {
    server.close();
    await pool.close();
  }
}
