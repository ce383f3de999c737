// Maps on a phone: a new battlemap, and one more step on maps that have grown large.
import type { Page } from 'puppeteer-core';
import { FRAME, onPhone, timeTaps } from './phone.ts';
import type { Context, Row } from './row.ts';

const MAIN = '.next .main';
const ALLOWED = 6 * FRAME;
const PLACES = 200;
const TAPS = 22;

/** Plays on until the party stands in the 200th place. A key press is not taken for a double tap. */
async function explore(page: Page) {
  await page.focus(MAIN);
  while ((await page.evaluate(() => Number(document.querySelector('.map .here')?.textContent ?? 0))) < PLACES) {
    await page.keyboard.press('Enter');
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

const rowOf = (work: string, { first, ours, empty }: Awaited<ReturnType<typeof timeTaps>>): Row => ({
  work: `${work}, CPU slowed 4×`,
  ours: `${ours.toFixed(0)} ms (the first tap: ${first.toFixed(0)} ms)`,
  peer: `An empty click handler: ${empty.toFixed(0)} ms`,
  target: `at most six frames (${ALLOWED.toFixed(0)} ms) more`,
  met: ours <= empty + ALLOWED,
});

export async function measure({ site }: Context): Promise<Row[]> {
  const battlemap = await onPhone(site, 'play/battlemap/', async (page) => {
    await page.$eval('.map', (map) => map.scrollIntoView());
    return timeTaps(page, '.map + .fields button', '.map-window', TAPS);
  });
  const rows = [rowOf('A new battlemap', battlemap)];
  for (const game of ['cavern', 'dungeon', 'realm']) {
    const times = await onPhone(site, `play/${game}/`, async (page) => {
      await explore(page);
      return timeTaps(page, MAIN, '#screen', TAPS);
    });
    rows.push(rowOf(`A step on a ${game} map of ${PLACES} places`, times));
  }
  return rows;
}
