import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { savedTexts } from '../campaign/keeper.ts';
import { DESKTOP, players, soon } from './player.ts';

const visit = players();
const EVENT = '/tables/battlemap/event/';
const scrolled = ({ page }) => page.evaluate(() => scrollY);

const isClear = ({ page }, lit = 'tr.lit') =>
  page.$eval(lit, (row) => {
    const { top, bottom } = row.getBoundingClientRect();
    return top >= 0 && bottom <= document.querySelector('#tray').getBoundingClientRect().top;
  });

async function rollsLow(tab) {
  await tab.useRealDice();
  await tab.click('.controls .main');
  await tab.throws(19);
  await tab.page.waitForSelector('tr.lit');
}

test('on a phone the lit row comes clear of the tray, down the table and up again', async () => {
  const tab = await visit(EVENT);
  await rollsLow(tab);
  await soon(() => isClear(tab)).toBe(true);
  await tab.tap('Roll again');
  await tab.throws(1);
  await tab.page.waitForSelector('tr.lit[data-row="0"]');
  await soon(() => isClear(tab)).toBe(true);
});

test('the page stays still through quick taps on Roll, and then shows the whole of the lit cell', async () => {
  const tab = await visit('/tables/traps/dungeon/', { seed: 1 });
  const offsets = await tab.page.$eval('.controls .main', async (button) => {
    const seen = [];
    for (let tap = 0; tap < 4; tap++) {
      seen.push(scrollY);
      button.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
      button.click();
      await new Promise((later) => setTimeout(later, 250));
    }
    return seen;
  });
  expect(offsets).toEqual([0, 0, 0, 0]);
  await soon(() => savedTexts(tab)).toHaveLength(4);
  await soon(() => isClear(tab, 'td.lit')).toBe(true);
});

test('the page stays still when the tray is at the side', async () => {
  const tab = await visit(EVENT, { viewport: DESKTOP });
  await rollsLow(tab);
  await sleep(1000);
  expect(await scrolled(tab)).toBe(0);
});
