import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PDFDict, PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { getDocumentProxy } from 'unpdf';
import { inject } from 'vitest';
import { checkedProject } from '../../src/library/project.ts';

export const POINTS = { letter: [612, 792], a4: [595, 842] };
export const MM = 72 / 25.4;

/** What the shared site was built from. */
export const project = await checkedProject(fileURLToPath(new URL('../fixtures/own', import.meta.url)));

export const squeezed = (text) => text.normalize('NFKC').replace(/\s/g, '');
export const bytesOf = (paper, name) => new Uint8Array(readFileSync(join(inject('site'), 'pdf', paper, `${name}.pdf`)));

/** A page as a reader sees it. Positions are in points, from the page's own origin at its lower left. */
export async function readPage(pdf, number) {
  const page = await pdf.getPage(number);
  const items = (await page.getTextContent()).items
    .filter(({ str }) => str.trim())
    .map(({ str, transform: [size, , , , x, y], width }) => ({ text: squeezed(str), size, x, y, width }));
  const [left, bottom, right, top] = page.view;
  const text = items.map((item) => item.text).join('');
  const size = [right - left, top - bottom];
  return { number, items, text, left, right, bottom, top, size, annotations: await page.getAnnotations() };
}

export async function readBack(bytes, only?) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (const number of only ?? Array.from({ length: pdf.numPages }, (_, at) => at + 1))
    pages.push(await readPage(pdf, number));
  return { pdf, pages };
}

/** The name of each font that is drawn with, and whether it is embedded. */
export async function fontsIn(bytes) {
  const { context } = await PDFDocument.load(bytes, { parseSpeed: Infinity });
  const all = context.enumerateIndirectObjects().flatMap(([, one]) => (one instanceof PDFDict ? one : []));
  // The halo round a map's lettering is a Type 3 font, which holds its letters as drawings.
  const drawn = all
    .filter((font) => font.has(PDFName.of('CharProcs')))
    .map((font) => font.lookup(PDFName.of('FontDescriptor')));
  return all
    .filter((one) => one.get(PDFName.of('Type')) === PDFName.of('FontDescriptor'))
    .map((font) => ({
      name: String(font.get(PDFName.of('FontName'))),
      embedded: font.has(PDFName.of('FontFile2')) || drawn.includes(font),
    }));
}

export const strangeFonts = (fonts) =>
  fonts.filter(({ name, embedded }) => !embedded || !/Alegreya|SourceSans/.test(name));

export const offBy = ([width, height], [wanted, high]) => Math.hypot(width - wanted, height - high);

/** The list that ends a pack, which alone is set in 9.5 pt there. */
export function listIn(pages) {
  const start = pages.findIndex(({ text }) => text.includes('WheretoFindEachTable'));
  const items = start < 0 ? [] : pages.slice(start).flatMap((page) => page.items);
  const words = items.flatMap(({ size, text }) => (Math.abs(size - 9.5) < 0.1 ? text : [])).join(' ');
  return [...words.matchAll(/(.+?) (book ?)?(\d+)(?: |$)/g)].map(([, title, book, page]) => ({
    title: squeezed(title),
    isInBook: Boolean(book),
    page: Number(page),
  }));
}
