import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { rowText } from '../../src/table/wording.ts';
import { builtIn } from '../support.ts';
import { DESKTOP, players, soon } from './player.ts';

const visit = players();

const squeezed = (text) => text.normalize('NFKC').replace(/\s/g, '');
const printed = async ({ page }, format = 'a4') =>
  (await extractText(new Uint8Array(await page.pdf({ format })))).text.map(squeezed);
/** The opening words of each row, which are enough to tell it from the others. */
const openings = (id) =>
  builtIn()
    .tables.get(id)
    .rows.map((row) => squeezed(rowText(row, builtIn())).slice(0, 12));

test('a rules page prints black on white from the dark theme, unfolded and without its controls', async () => {
  const tab = await visit('/rules/fortune/', { viewport: DESKTOP });
  await tab.page.select('[data-preference=theme]', 'dark');
  expect(await tab.count('details.folded:not([open])')).toBeGreaterThan(0);
  const text = (await printed(tab)).join('');
  for (const words of openings('fortune/bane')) expect(text).toContain(words);
  for (const words of ['See all', 'Modifier', 'ROLL LOG', 'Credits and licences'])
    expect(text).not.toContain(squeezed(words));

  await tab.page.emulateMediaType('print');
  const colours = await tab.page.evaluate(() => ({
    paper: getComputedStyle(document.documentElement).backgroundColor,
    inks: [
      ...new Set(
        [...document.querySelectorAll('main *')]
          .filter((one) => one.checkVisibility())
          .map((one) => getComputedStyle(one).color),
      ),
    ],
  }));
  expect(colours).toEqual({ paper: 'rgb(255, 255, 255)', inks: ['rgb(0, 0, 0)'] });
});

test('picked tables are kept in the address and print together on one page', async () => {
  const tab = await visit('/print/tables/');
  await tab.page.locator('#picking [type=search]').fill('ORACLE standard');
  await soon(() => tab.count('.choices input')).toBe(1);
  await tab.click('[value="oracle/standard"]');
  await tab.page.locator('#picking [type=search]').fill('monster roll');
  await tab.click('[value="battlemap/monster"]');
  await soon(() => tab.text('.packed h2')).toBe('Oracle\nMonster Roll');
  expect(await tab.scrollsSideways()).toBe(false);

  await tab.page.reload();
  await soon(() => tab.text('#picking .main')).toBe('Print 2 tables');
  const pages = await printed(tab);
  expect(pages).toHaveLength(1);
  for (const words of [
    ...openings('oracle/standard'),
    ...openings('battlemap/monster'),
    squeezed('Mark the row that you take'),
  ])
    expect(pages[0]).toContain(words);
  expect(pages[0]).not.toContain(squeezed('Find a table'));
});

test('a table in the address that the site lacks is named as text, and the rest still print', async () => {
  const tab = await visit('/print/tables/?t=<b>gone</b>&t=own/weather');
  await soon(() => tab.text('#picking .trouble')).toContain('no table called <b>gone</b>');
  expect(await tab.text('#picking .main')).toBe('Print 1 table');
});

test('the trackers print with the quest’s monsters and marks, a page each', async () => {
  const tab = await visit('/play/battlemap/', { seed: 11 });
  await tab.click('.next .main');
  // Beginning waits for its tables, and would otherwise ask for real dice too.
  await tab.page.waitForSelector('.status');
  await tab.useRealDice();
  await tab.click('.next button::-p-text(Event roll)');
  // Ambush, then a Medium fight: a Leader and a Minion, each placed with a d12.
  await tab.throws(3, 5, 6, 7);
  await soon(() => tab.count('.foes li')).toBe(2);
  await tab.saved();
  await tab.click('summary::-p-text(Trackers)');
  await Promise.all([
    tab.page.waitForNavigation(),
    tab.page.$eval('a[href$="/print/trackers/"]', (link) => link.click()),
  ]);
  await tab.page.waitForSelector('html[data-ready]');

  expect(await tab.page.$$eval('.ticked[data-mark]', (all) => all.map((box) => box.dataset.mark))).toEqual([
    '1–5',
    '4–6',
  ]);
  const [minion, leader] = [await tab.text('[data-blank=Minion]'), await tab.text('[data-blank=Leader]')];
  expect(await tab.text('.blanks:has([data-blank=Leader]) [data-blank=CR]')).toBe('1/8');
  expect((await tab.text('[data-log=enemies] td:nth-child(-n+2)')).trim().split('\n')).toEqual([
    leader,
    'Leader',
    minion,
    'Minion',
  ]);
  for (const paper of ['a4', 'letter']) {
    const pages = await printed(tab, paper);
    expect(pages).toHaveLength(4);
    expect(pages[2]).toContain(squeezed(leader));
    expect(pages[3]).toContain('Hero1');
  }
});

test('a long table prints in a browser that cannot unfold it with a style, and is then folded again', async () => {
  const tab = await visit('/rules/fortune/', { viewport: DESKTOP });
  const folded = await tab.count('details.folded:not([open])');
  await tab.page.addStyleTag({ content: '.folded:not([open])::details-content { content-visibility: hidden }' });
  expect((await printed(tab)).join('')).toContain(openings('fortune/bane').at(-1));
  expect(await tab.count('details.folded:not([open])')).toBe(folded);
});
