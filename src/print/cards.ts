import { Duplex, PrintScaling } from '@cantoo/pdf-lib';
import type { Page as Tab } from 'puppeteer-core';
import { fillPages } from '../app/cards/fill-pages.ts';
import { fitCards } from '../app/cards/fit-cards.ts';
import { PAPERS, type Paper, type Printable } from '../library/paper.ts';
import { refuseMissingLetters } from './letters.ts';
import { bytesOf, pdfFrom, POINTS_PER_MM } from './pdf.ts';
import { languageOn, openRoute, thumbnailOf, type Printed, type PrintSettings } from './tab.ts';

/** Cards are the same size on any paper, so they are printed once, on Letter, and moved to the middle of each. */
async function onPaper(printed: Uint8Array, paper: Paper, isFolded: boolean, language: string): Promise<Uint8Array> {
  const pdf = await pdfFrom(printed);
  const [width, height] = [PAPERS[paper].height * POINTS_PER_MM, PAPERS[paper].width * POINTS_PER_MM];
  for (const page of pdf.getPages()) {
    page.translateContent((width - page.getWidth()) / 2, (height - page.getHeight()) / 2);
    page.setSize(width, height);
  }
  pdf.setLanguage(language);
  const preferences = pdf.catalog.getOrCreateViewerPreferences();
  preferences.setPrintScaling(PrintScaling.None);
  preferences.setDuplex(isFolded ? Duplex.Simplex : Duplex.DuplexFlipShortEdge);
  return bytesOf(pdf);
}

export async function printCards(
  tab: Tab,
  { route, title, deck }: Printable,
  settings: PrintSettings,
): Promise<Printed> {
  const isFolded = Boolean(deck!.isFolded);
  await tab.emulateMediaType('print');
  await openRoute(tab, route, settings);
  await refuseMissingLetters(tab, title);
  // A link would stay where it was when its page is moved, and is of no use on a card.
  await tab.$$eval('a', (links) => links.forEach((link) => link.removeAttribute('href')));
  await tab.$eval('.card-stock', fitCards);
  const { sheets } = await tab.$eval('.card-stock', fillPages);
  const printed = await tab.pdf({ format: 'letter', landscape: true, tagged: false });
  const pdfs: Printed['pdfs'] = {};
  for (const paper of settings.papers) pdfs[paper] = await onPaper(printed, paper, isFolded, await languageOn(tab));
  const pages = isFolded ? sheets : 2 * sheets;
  if (!settings.thumbnails) return { pdfs, pages };
  // The picture is of one card, the first after the rule.
  await tab.$eval('.front + .front', (card) => document.body.replaceChildren(card));
  return { pdfs, pages, thumbnail: await thumbnailOf(tab, { width: 63.5, height: 88.9 }) };
}
