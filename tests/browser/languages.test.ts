// Sites in other languages. The Hebrew PDFs need a font with its letters, such as DejaVu Sans.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { note } from '../campaign/keeper.ts';
import { rollbook } from '../command.ts';
import { hosted, saved, searchFinds } from './hosting-support.ts';
import { readBack } from './pdf.ts';
import { BASE, DESKTOP, players, soon } from './player.ts';

const visit = players({ viewport: DESKTOP });
const sites = mkdtempSync(join(tmpdir(), 'rollbook-languages-'));
afterAll(() => rmSync(sites, { recursive: true, force: true }));

function build(name, ...options) {
  const where = ['--dir', `tests/fixtures/${name}`, '--out', join(sites, name), '--base', BASE];
  const { status, stderr } = rollbook(['build', ...where, ...options]);
  if (status !== 0) throw new Error(stderr);
}

async function open(name, route) {
  const server = await hosted(join(sites, name));
  return Object.assign(await visit(route, { root: server.url }), { server });
}

/** Letters as the eye meets them, line by line from the left, with each Hebrew word as one "א". */
const asSeen = (letters) =>
  letters
    .toSorted((a, b) => (Math.abs(a.y - b.y) > a.size / 2 ? a.y - b.y : a.x - b.x))
    .map(({ text }) => text)
    .join('')
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/\p{sc=Hebrew}+/gu, 'א');

function lettersIn(element) {
  const letters = [];
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    [...texts.currentNode.data].forEach((text, at) => {
      const range = new Range();
      range.setStart(texts.currentNode, at);
      range.setEnd(texts.currentNode, at + 1);
      const { x, y, width, height } = range.getBoundingClientRect();
      if (width > 0) letters.push({ text, x, y: y + height / 2, size: height });
    });
  }
  return letters;
}

const seen = async ({ page }, selector) => asSeen(await (await page.waitForSelector(selector)).evaluate(lettersIn));

// The row is "2d6 + 1 wolves for 4–5 days with −1 to attack.", so it starts on the right and its stop is on the left.
const WOLVES = '.א−1א4–5א2d6+1';

async function expectWolvesInOrder(tab) {
  expect(await seen(tab, '[data-row="0"] .key')).toBe('1–3');
  expect(await seen(tab, '[data-row="0"] [data-column]')).toBe(WOLVES);
  await tab.click('[data-take="0"]');
  await tab.page.addStyleTag({ content: '#tray, #tray .result, #tray li span { white-space: nowrap }' });
  expect(await seen(tab, '.latest .result')).toBe(WOLVES);
  expect(await seen(tab, '.log li span')).toBe(WOLVES);
  await tab.saved();
  await tab.go('/journal/');
  expect(await seen(tab, '.entries article p')).toBe(WOLVES);
}

describe('a site in Hebrew', () => {
  beforeAll(() => build('hebrew'), 300_000);

  test('dice and ranges keep their order in a heading, a key, a row, the tray and the journal', async () => {
    const tab = await open('hebrew', '/tables/forest/meetings/');
    expect(await tab.page.$eval('html', ({ lang, dir }) => [lang, dir])).toEqual(['he', 'rtl']);
    expect(await seen(tab, 'h1')).toBe('1–4א');
    await expectWolvesInOrder(tab);
  });

  test('English keeps its stops on the right', async () => {
    const tab = await open('hebrew', '/rules/forest/');
    expect(await seen(tab, '[data-row="1"] [data-column]')).toBe('RollonFinds..)1d4+2(א.א');
    expect(await seen(tab, '.marking .note')).toMatch(/^Marktherow.*erasethem\.$/);
    expect(await seen(tab, '[data-table="forest/finds"] [data-column]')).toBe('Apurseof2d6+1coins.');
  });

  test.each(['journey', 'book', 'packs/forest', 'booklets/forest'])(
    '%s.pdf is in order, and in Hebrew',
    async (name) => {
      const { pdf, pages } = await readBack(readFileSync(join(sites, `hebrew/pdf/a4/${name}.pdf`)));
      const { items } = pages.find(({ text }) => text.includes('4–5'));
      const { y, size } = items.find(({ text }) => text.includes('4–5'));
      const line = items.filter((item) => Math.abs(item.y - y) < size / 2).map((item) => ({ ...item, y: 0 }));
      expect(asSeen(line)).toContain(`${WOLVES}1–3`);
      expect((await pdf.getMetadata()).info.Language).toBe('he');
    },
  );

  test('a booklet opens from the right', async () => {
    const { pages } = await readBack(readFileSync(join(sites, 'hebrew/pdf/a4/booklets/forest.pdf')), [1]);
    const [{ items, right }] = pages;
    expect(items.find(({ text }) => text.startsWith('Printatfullsize')).x).toBeLessThan(right / 2);
  });

  test('search, which has no stems for Hebrew, works offline', async () => {
    const tab = await open('hebrew', '/credits/');
    await saved(tab);
    tab.server.close();
    await tab.go('/tables/');
    const found = await searchFinds(tab, 'פנסים', '/tables/forest/meetings/');
    expect(await found.evaluate(({ hash }) => hash)).toBe('#row-2');
  });
});

describe('a site in Japanese', () => {
  beforeAll(() => build('japanese', '--no-pdf'), 300_000);

  test('a word in the middle of a row is found, offline too', async () => {
    const tab = await open('japanese', '/credits/');
    await saved(tab);
    tab.server.close();
    for (const [words, row] of [
      ['ゴブリン', '#row-2'],
      ['灯籠', '#row-1'],
      ['古い井戸', '#row-2'],
    ]) {
      await tab.go('/tables/');
      const found = await searchFinds(tab, words, '/tables/forest/');
      expect(await found.evaluate(({ hash }) => hash)).toBe(row);
    }
  });

  test('a word in the middle of a note is found', async () => {
    const tab = await open('japanese', '/journal/');
    await note(tab, '村の鍛冶屋に借りがある。');
    await tab.click('[data-search]');
    await tab.page.locator('dialog.search input').fill('鍛冶屋');
    await soon(() => tab.text('.search a[href*="#entry-"] mark')).toBe('鍛冶屋');
  });

  test('a Hebrew table is in order though the site runs left to right', async () => {
    await expectWolvesInOrder(await open('japanese', '/tables/wolves/'));
  });
});
