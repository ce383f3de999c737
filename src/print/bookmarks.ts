import { PDFDict, PDFHexString, PDFString, type PDFDocument } from '@cantoo/pdf-lib';
import type { Page as Tab } from 'puppeteer-core';
import { key } from './pdf.ts';

const squeezed = (words: string) => words.replace(/\s/g, '');

/** Chromium doubles the bookmark of a heading at the top of a page, and drops the space where a heading wraps. */
export async function mendBookmarks(pdf: PDFDocument, tab: Tab) {
  // Not $$eval, which makes a trip to the browser for each element.
  const headings = await tab.evaluate(() =>
    Array.from(document.querySelectorAll('h1, h2, h3, h4, h5, h6'), (one) => one.textContent.trim()),
  );
  const titles = new Map([2, 1].flatMap((times) => headings.map((one) => [squeezed(one).repeat(times), one] as const)));
  const linked = (from: PDFDict | undefined, way: string) => from?.lookupMaybe(key(way), PDFDict);

  function mend(parent: PDFDict | undefined) {
    for (let item = linked(parent, 'First'); item; item = linked(item, 'Next')) {
      const title = titles.get(squeezed(item.lookup(key('Title'), PDFString, PDFHexString).decodeText()));
      if (title) item.set(key('Title'), PDFHexString.fromText(title));
      mend(item);
    }
  }
  mend(linked(pdf.catalog, 'Outlines'));
}
