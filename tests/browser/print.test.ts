import { join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/library/files.ts';
import { launchBrowser } from '../../src/print/browser.ts';
import { serveSite } from '../../src/output/server.ts';
import { bytesOf, fontsIn, MM, offBy, POINTS, project, readBack, squeezed, strangeFonts } from './pdf.ts';
import { players } from './player.ts';

const sheets = project.pages.filter(({ kind }) => kind === 'sheet');
const fieldsOn = ({ annotations }) => annotations.filter(({ subtype }) => subtype === 'Widget');

// pdf.js draws the pages, in Chromium for its canvas.
let browser, server, easel;
beforeAll(async () => {
  browser = await launchBrowser();
  server = await serveSite(join(PACKAGE_ROOT, 'node_modules/unpdf/dist'), { base: '/', port: 0 });
  easel = await browser.newPage();
  await easel.goto(server.url);
  await easel.addScriptTag({ type: 'module', content: "import * as all from '/pdfjs.mjs'; window.pdfjs = all;" });
  await easel.waitForFunction('window.pdfjs');
});
afterAll(async () => {
  server.close();
  await browser.close();
});

/** Prints the first page in grey. Gives the share of it that is ink, and the darkest ink at each of some points. */
const inkOf = (bytes, points = []) =>
  easel.evaluate(
    async (encoded, spots) => {
      const data = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
      const page = await (await window.pdfjs.getDocument({ data }).promise).getPage(1);
      const viewport = page.getViewport({ scale: 2 });
      const [width, height] = [Math.floor(viewport.width), Math.floor(viewport.height)];
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const canvasContext = canvas.getContext('2d', { willReadFrequently: true });
      await page.render({ canvasContext, viewport, intent: 'print' }).promise;
      const ink = (...area) =>
        canvasContext.getImageData(...area).data.reduce(
          (found, value, at) => {
            if (at % 4 === 1)
              Object.assign(found, { all: found.all + 255 - value, most: Math.max(found.most, 255 - value) });
            return found;
          },
          { all: 0, most: 0 },
        );
      const near = ([x, y]) => ink(Math.round(x) - 2, Math.round(y) - 2, 5, 5).most / 255;
      return {
        share: ink(0, 0, width, height).all / 255 / width / height,
        spots: spots.map((spot) => near(viewport.convertToViewportPoint(...spot))),
      };
    },
    Buffer.from(bytes).toString('base64'),
    points,
  );

describe.each(Object.keys(POINTS))('on %s', (paper) => {
  test.each(sheets)('$slug is one tagged page in our own fonts, with no link to this machine', async (sheet) => {
    const { pdf, pages } = await readBack(bytesOf(paper, sheet.slug));
    expect(pages).toHaveLength(1);
    expect(offBy(pages[0].size, POINTS[paper])).toBeLessThan(2);
    expect(pages[0].text).toContain(squeezed(sheet.title));
    expect(await (await pdf.getPage(1)).getStructTree()).toMatchObject({ children: [{ role: 'Document' }] });
    expect(pages[0].annotations.filter(({ url }) => /localhost|127\.0\.0\.1/.test(url))).toEqual([]);
    const fonts = await fontsIn(bytesOf(paper, sheet.slug));
    expect([fonts.length > 0, strangeFonts(fonts)]).toEqual([true, []]);
  });

  test.each(sheets)(
    '$slug is at most 8 per cent ink, and each checkbox lies on a box that prints',
    async ({ slug }) => {
      const { pages } = await readBack(bytesOf(paper, slug));
      const edges = fieldsOn(pages[0])
        .filter(({ checkBox }) => checkBox)
        .flatMap(({ rect: [left, bottom, right, top] }) => [
          [left, (bottom + top) / 2],
          [(left + right) / 2, bottom],
        ]);
      const { share, spots } = await inkOf(bytesOf(paper, slug), edges);
      expect(share).toBeGreaterThan(0.002);
      expect(share).toBeLessThanOrEqual(0.08);
      expect(spots.filter((darkness) => darkness < 0.4)).toEqual([]);
    },
  );

  test.each([...new Set(sheets.flatMap(({ packs }) => packs))])('the %s pack opens with its sheets', async (system) => {
    const { pdf, pages } = await readBack(bytesOf(paper, `packs/${system}`));
    const own = sheets.filter(({ packs }) => packs.includes(system));
    const singles = await Promise.all(own.map(async ({ slug }) => (await readBack(bytesOf(paper, slug))).pages[0]));
    const summary = (page) =>
      [page.text, ...fieldsOn(page).flatMap(({ rect }) => rect.map((at) => at.toFixed(1)))].join();
    expect(pages.slice(0, own.length).map(summary).toSorted()).toEqual(singles.map(summary).toSorted());
    const bookmarks = (await pdf.getOutline()).slice(0, own.length).map(({ title }) => title);
    expect(bookmarks.toSorted()).toEqual(own.map(({ title }) => title).toSorted());
    const names = pages.flatMap(fieldsOn).map(({ fieldName }) => fieldName);
    expect(new Set(names).size).toBe(names.length);
  });
});

describe('on a tablet', () => {
  test('the Event Tracker has a 5 mm checkbox for each row but Shuffle', async () => {
    const { pages } = await readBack(bytesOf('a4', 'event'));
    const marks = fieldsOn(pages[0]).filter(
      ({ checkBox, alternativeText }) => checkBox && alternativeText.startsWith('Mark'),
    );
    expect(marks).toHaveLength(project.library.tables.get('battlemap/event').rows.length - 1);
    for (const { rect } of marks) expect(rect[2] - rect[0]).toBeGreaterThan(5 * MM);
  });

  test('fields print nothing until they are filled in', async () => {
    const bytes = bytesOf('a4', 'standard-encounter');
    const inkAfter = async (change) => {
      const pdf = await PDFDocument.load(bytes);
      change(pdf);
      return (await inkOf(await pdf.save({ updateFieldAppearances: false }))).share;
    };
    const bare = await inkAfter((pdf) => pdf.getPage(0).node.delete(pdf.context.obj('Annots')));
    const first = (pdf, kind) =>
      pdf
        .getForm()
        .getFields()
        .find((field) => field.getName().startsWith(kind));
    expect((await inkOf(bytes)).share).toBe(bare);
    expect(await inkAfter((pdf) => first(pdf, 'box').check())).toBeGreaterThan(bare);
    const written = await inkAfter((pdf) => {
      first(pdf, 'blank').setText('Goblin');
      first(pdf, 'blank').defaultUpdateAppearances(pdf.getForm().getDefaultFont());
    });
    expect(written).toBeGreaterThan(bare);
  });
});

describe('the print page', () => {
  const visit = players();
  const shown = ({ page }) =>
    page.$$eval('a[href$=".pdf"]', (links) => links.filter((link) => link.checkVisibility()).map((link) => link.href));

  test('gives each file a thumbnail, a true page count and a link to a real PDF', async () => {
    const tab = await visit('/print/');
    const files = await tab.page.$$eval('.download', (all) =>
      Promise.all(
        all.map(async (one) => {
          const picture = Object.assign(new Image(), { src: one.querySelector('img').src });
          await picture.decode();
          const response = await fetch(one.querySelector('[data-paper=a4]').href, { method: 'HEAD' });
          const name = /a4\/(.*)\.pdf/.exec(response.url)[1];
          return {
            name,
            width: picture.width,
            type: response.headers.get('content-type'),
            count: one.querySelector('.note').textContent,
          };
        }),
      ),
    );
    for (const file of files) expect(file).toMatchObject({ width: 240, type: 'application/pdf' });
    const counts = Object.fromEntries(files.map(({ name, count }) => [name, count]));
    const pagesIn = async (name) =>
      (await PDFDocument.load(bytesOf('a4', name), { parseSpeed: Infinity })).getPageCount();
    for (const { slug } of sheets) expect(counts[slug]).toBe('1 page');
    for (const name of ['book', 'packs/battlemap']) expect(counts[name]).toBe(`${await pagesIn(name)} pages`);
    expect(counts['cards/monster']).toBe(`${await pagesIn('cards/monster')} pages on 2 sheets`);
    expect(counts['booklets/battlemap']).toContain(`pages on ${(await pagesIn('booklets/battlemap')) / 2} sheets`);
    expect(await tab.scrollsSideways()).toBe(false);
  });

  test('remembers the paper size', async () => {
    const tab = await visit('/print/');
    const papers = async (one) => [...new Set((await shown(one)).map((link) => /pdf\/(\w+)\//.exec(link)[1]))];
    expect(await papers(tab)).toEqual(['letter']);
    await tab.page.select('[data-preference=paper]', 'a4');
    expect(await papers(await tab.anotherTab('/print/'))).toEqual(['a4']);
  });
});
