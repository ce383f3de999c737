import axe from 'axe-core';
import { expect, test } from 'vitest';
import { atAnOffer, withHeroes } from './party.ts';
import { DESKTOP, GAMES, players, soon, stepsOn } from './player.ts';

const visit = players();
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** A 1280 by 800 window and a 360 by 740 phone, at 200%. */
const ZOOMED = [
  { width: 640, height: 400, deviceScaleFactor: 2 },
  { width: 180, height: 370, deviceScaleFactor: 2 },
];

/** What axe finds on the page as it stands, in both themes. */
async function faultsIn({ page }) {
  await page.evaluate(axe.source);
  const faults = [];
  for (const theme of ['light', 'dark']) {
    const { violations } = await page.evaluate(
      (name, runOnly) => {
        document.documentElement.dataset.theme = name;
        return globalThis.axe.run({ runOnly, resultTypes: ['violations'] });
      },
      theme,
      WCAG,
    );
    faults.push(...violations.map(({ id, nodes }) => `${theme} ${id} ${nodes[0].target}: ${nodes[0].failureSummary}`));
  }
  return faults;
}

async function step(tab) {
  const logged = () => tab.text('#screen');
  const before = await logged();
  await tab.page.keyboard.press('Enter');
  await soon(logged).not.toBe(before);
}

test.each([
  '/',
  '/play/',
  '/rules/',
  '/rules/battlemap/trackers/',
  '/rules/castle/',
  '/tables/',
  '/tables/realm/camp/',
  '/tables/traps/wilderness/',
  '/tables/battlemap/ranked-monsters/',
  '/print/',
  '/print/tables/',
  '/print/cards/?monster=goblin&deck=battlemap/monster',
  '/print/campaign/',
  '/live/quest-record/',
  '/heroes/',
  '/journal/',
  '/my-tables/',
  '/credits/',
])('%s meets WCAG 2.2 AA, and fits a zoomed window', async (route) => {
  const tab = await visit(route);
  expect(await faultsIn(tab)).toEqual([]);
  for (const size of ZOOMED) {
    await tab.page.setViewport({ ...tab.page.viewport(), ...size });
    expect([size.width, await tab.scrollsSideways()]).toEqual([size.width, false]);
  }
});

test.each(['sheets/event/', 'sheets/quest-record/', 'print/trackers/', 'no-such-page/'])(
  '/%s meets WCAG 2.2 AA',
  async (route) => {
    const tab = await visit('/');
    await tab.page.goto(tab.page.url() + route, { waitUntil: 'networkidle0' });
    expect(await faultsIn(tab)).toEqual([]);
  },
);

test.each(GAMES)('the %s screen plays by keyboard, and meets WCAG 2.2 AA', async (name) => {
  const tab = await visit(`/play/${name}/`, { seed: 7 });
  expect(await faultsIn(tab)).toEqual([]);
  await tab.page.focus('.next .main');
  for (let steps = 0; steps < stepsOn(name, 3); steps++) await step(tab);
  expect(await faultsIn(tab)).toEqual([]);
  expect(await tab.text('#screen :is([role=status], [aria-live])')).not.toBe('');
});

test('a roll by keyboard is announced, and its result and dialogs meet WCAG 2.2 AA', async () => {
  const tab = await visit('/tables/traps/dungeon/', { viewport: DESKTOP });
  await tab.page.focus('.controls .main');
  await tab.page.keyboard.press('Enter');
  await soon(() => tab.text('#tray [role=status]')).toMatch(/^Dungeon Traps: .+Notice: DC \d+/);
  expect(await faultsIn(tab)).toEqual([]);

  await tab.page.keyboard.press('/');
  await tab.page.locator('.search input').fill('ambush');
  await soon(() => tab.count('.search li')).toBeGreaterThan(0);
  expect(await faultsIn(tab)).toEqual([]);
  await tab.page.keyboard.press('Escape');

  await tab.useRealDice();
  await tab.page.focus('.controls .main');
  await tab.page.keyboard.press('Enter');
  await tab.page.waitForSelector('.real-dice[open]');
  expect(await faultsIn(tab)).toEqual([]);
});

test('a monster’s offer, a hero’s card and its editor meet WCAG 2.2 AA', async () => {
  const tab = await withHeroes(await visit('/play/combat/', { seed: 2 }), 5, 'Tobrin', 'Pell');
  await atAnOffer(tab, 'mage');
  expect(await faultsIn(tab)).toEqual([]);
  await tab.click('.party button');
  for (const button of ['Edit', 'Done']) {
    await tab.tap(button);
    await tab.page.$$eval('.hero-drawer details', (all) => all.forEach((fold) => (fold.open = true)));
    expect(await faultsIn(tab)).toEqual([]);
  }
});
