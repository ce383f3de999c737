import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PAPERS } from '../../src/library/paper.ts';
import { DESKTOP, players } from './player.ts';

const visit = players();

const PIXELS_PER_MM = 96 / 25.4;
const names = readdirSync(new URL('../../content/sheets', import.meta.url)).map((file) => file.replace('.mdx', ''));
const open = (name) => visit(`/sheets/${name}/`, { scripts: false, viewport: DESKTOP });

async function measure({ width, height }) {
  document.documentElement.style.cssText = `--paper-width: ${width}mm; --paper-height: ${height}mm`;
  const sheet = document.querySelector('.sheet');
  await Promise.all([...document.fonts].map((font) => font.load()));
  const parts = [...sheet.querySelectorAll('*:not(svg *)')];
  const cells = [...sheet.querySelectorAll('th, td')];
  return {
    spill: Math.max(sheet.scrollHeight - sheet.clientHeight, sheet.scrollWidth - sheet.clientWidth),
    type: Math.min(...parts.map((part) => parseFloat(getComputedStyle(part).fontSize))),
    box: Math.min(99, ...[...sheet.querySelectorAll('.box')].map((box) => box.getBoundingClientRect().width)),
    cramped: cells.filter((cell) => cell.scrollWidth > cell.clientWidth + 1).map((cell) => cell.textContent),
    fills: parts.filter((part) => getComputedStyle(part).backgroundColor !== 'rgba(0, 0, 0, 0)').length,
  };
}

test('every sheet fits both papers, with 9 pt type, 5 mm boxes and no fills', async () => {
  const tab = await open(names[0]);
  for (const name of names) {
    await tab.go(`/sheets/${name}/`);
    for (const paper of Object.values(PAPERS)) {
      const { spill, type, box, cramped, fills } = await tab.page.evaluate(measure, paper);
      const which = `${name} on ${paper.label}`;
      expect.soft(spill, which).toBeLessThanOrEqual(1);
      expect.soft(type * 0.75, which).toBeGreaterThanOrEqual(9);
      expect.soft(box / PIXELS_PER_MM, which).toBeGreaterThanOrEqual(5);
      expect.soft({ cramped, fills }, which).toEqual({ cramped: [], fills: 0 });
    }
  }
}, 300_000);

/** The distances between the grid lines that cross a vertical line, in inches. */
const gapsDown = (tab, x) =>
  tab.page.$eval(
    '.grid-paper path',
    (path, across) => {
      const crossings = [];
      for (let y = 2; y < 400; y += 0.25) {
        if (path.isPointInStroke(new DOMPoint(across, y)) && !(y - crossings.at(-1) < 2)) crossings.push(y);
      }
      return crossings.slice(1).map((y, at) => Number((((y - crossings[at]) * path.getScreenCTM().d) / 96).toFixed(2)));
    },
    x,
  );

test('squares and hexes are one inch across', async () => {
  expect(await gapsDown(await open('square-paper'), 55)).toEqual([1, 1, 1]);
  expect(await gapsDown(await open('hex-paper'), 55)).toEqual([1, 1, 1]);
});

test('the six dice are charted as thresholds, and treasure that needs monsters is starred', async () => {
  const tab = await open('6d12');
  const cell = (die, area) =>
    tab.text(`.six-dice tbody:nth-of-type(${die}) tr:first-child td:nth-of-type(${area + 1}) p`);
  expect(await cell(1, 1)).toBe('10–12 A fight');
  expect(await cell(4, 2)).toBe('11–12 An NPC');
  expect(await cell(5, 3)).toBe('10–11 Individual treasure*\n12 A hoard');
  expect(await tab.count('.six-dice .line')).toBe(6);
});

test('each crawl’s sheet has its own puzzle DC and its own table of fights', async () => {
  const full = await (await open('move-and-story')).text('.sheet');
  const simplified = await (await open('simplified-crawl')).text('.sheet');
  expect(full).toContain('Make a DC 14 + tier Intelligence check');
  expect(full).toContain('A fight. Roll on Standard Encounter');
  expect(simplified).toContain('Make a DC 15 + tier Intelligence check');
  expect(simplified).toContain('A fight. Roll on Random Fight');
});

test('a page number that is wider than its room does not pass the end of its line', async () => {
  const { page } = await visit('/', { scripts: false });
  const css = readFileSync(new URL('../../src/site/book/book.css', import.meta.url), 'utf8');
  await page.setContent(`<style>${css}</style><span class="page-number" style="--digits: 1">888</span>`);
  const spill = await page.$eval('.page-number', (number) => {
    const digits = new Range();
    digits.selectNodeContents(number);
    return digits.getBoundingClientRect().right - number.getBoundingClientRect().right;
  });
  expect(spill).toBeCloseTo(0, 1);
});
