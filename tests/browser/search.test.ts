import { expect, inject, test } from 'vitest';
import { restore, savedTexts } from '../campaign/keeper.ts';
import { hosted, searchFinds } from './hosting-support.ts';
import { DESKTOP, noWorker, players, soon } from './player.ts';

const visit = players();
const titles = async (tab) => (await tab.text('.search li b')).split('\n');

/** A host that answers nothing that matches `held` until it is released. */
async function slowHost() {
  const waiting = [];
  const host = { held: undefined, waiting };
  const intercept = (request, response) =>
    host.held?.test(request.url) ? waiting.push([request.url, response]) : noWorker(request, response);
  const { url: root } = await hosted(inject('site'), { intercept });
  function release() {
    host.held = undefined;
    for (const [url, response] of waiting) response.writeHead(307, { Location: url }).end();
  }
  return Object.assign(host, { root, release });
}

const isInSight = (tab, selector) =>
  tab.page.$eval(selector, (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= document.querySelector('#tray').getBoundingClientRect().top;
  });

async function open(tab, words, route) {
  const found = await searchFinds(tab, words, route);
  await Promise.all([tab.page.waitForNavigation(), found.click()]);
}

test('on a slow link, Enter rolls the first result for the words in the box, not for the words before', async () => {
  const host = await slowHost();
  const tab = await visit('/credits/', { root: host.root, viewport: DESKTOP });
  await searchFinds(tab, 'trap', '/tables/traps/dungeon/');
  host.held = /search-index/;
  await tab.page.locator('.search input').fill('weather');
  await tab.page.keyboard.press('Enter');
  await soon(() => host.waiting.length).toBeGreaterThan(0);
  expect([await tab.text('.search [role=status]'), await savedTexts(tab)]).toEqual(['Searching…', []]);
  host.release();
  await soon(() => tab.text('.log li small')).toBe('Weather');
});

test('keys typed after / are kept, Enter too, while the script for search is on its way', async () => {
  const host = await slowHost();
  const tab = await visit('/credits/', { root: host.root, viewport: DESKTOP });
  host.held = /\.js$/;
  await tab.page.keyboard.type('/oracle\n');
  expect(await tab.page.$eval('.search input', ({ value }) => value)).toBe('oracle');
  await soon(() => host.waiting.length).toBeGreaterThan(0);
  host.release();
  await soon(() => tab.text('.log li small')).toBe('Oracle: possible');
});

test('typing on after Enter takes it back', async () => {
  const host = await slowHost();
  const tab = await visit('/credits/', { root: host.root, viewport: DESKTOP });
  host.held = /search-index/;
  await tab.page.keyboard.type('/trap\n doors');
  await soon(() => host.waiting.length).toBeGreaterThan(0);
  host.release();
  await soon(async () => (await titles(tab))[0]).toBe('Traps and Secret Doors');
  expect(await savedTexts(tab)).toEqual([]);
});

test('a result opens at its row, marked and in sight', async () => {
  const tab = await visit('/credits/');
  await open(tab, 'owlbear', '/tables/fights/bestiary/');
  expect(await tab.text('tr:target .key')).toMatch(/^owlbear$/i);
  await soon(() => isInSight(tab, 'tr:target')).toBe(true);
});

test('a result opens at its heading, and one on the open page closes the box', async () => {
  const tab = await visit('/rules/battlemap/');
  await open(tab, 'short rest hit dice', '/rules/battlemap/');
  expect([await tab.text(':target'), await tab.count('dialog')]).toEqual(['Staying alive', 0]);
  await soon(() => isInSight(tab, ':target')).toBe(true);
});

test('a kept table opens at its row, and ranks below a title', async () => {
  const tab = await visit('/journal/');
  const rows = [...Array.from({ length: 60 }, (_, at) => `A long stretch of road, mile ${at}`), 'A zebrine oracle'];
  const tables = [{ id: 'my.road', yaml: `title: Road\nrows: ${JSON.stringify(rows)}` }];
  await restore(tab, JSON.stringify({ rollbook: 'backup', format: 1, campaigns: [], tables }));
  await soon(() => tab.text('main')).toContain('Restored 1 table');
  await searchFinds(tab, 'oracle', '/tables/oracle/standard/');
  await soon(() => titles(tab)).toContain('Road');
  expect((await titles(tab))[0]).toBe('Oracle');
  await Promise.all([tab.page.waitForNavigation(), tab.click('.search a[href*="my.road"]')]);
  await soon(() => tab.text('tr:target td[data-column]')).toBe('A zebrine oracle');
  await soon(() => isInSight(tab, 'tr:target')).toBe(true);
});

test.each([
  ['oracle', 'Oracle Table'],
  ['trap', 'Traps Table'],
  ['quest record', 'Quest Record Sheet'],
])('the first result for "%s" is %s', async (words, first) => {
  const tab = await visit('/credits/', { viewport: DESKTOP });
  await tab.page.keyboard.type(`/${words}`);
  await soon(() => tab.text('.search li:first-child a')).toMatch(new RegExp(`^${first} `));
});

test('a play screen is found', async () => {
  const tab = await visit('/credits/');
  await open(tab, 'cavern', '/play/cavern/');
  expect(await tab.page.title()).toMatch(/^Play Cavern/);
});

test('Show more reaches every result, once each', async () => {
  const tab = await visit('/credits/');
  await searchFinds(tab, 'oracle', '/tables/oracle/standard/');
  const links = () => tab.page.$$eval('.search li a', (all) => all.map(({ pathname }) => pathname));
  const total = (await links()).length + Number(/\d+/.exec(await tab.text('.search .more')));
  expect(total).toBeGreaterThan(24);
  while (await tab.count('.search .more')) {
    const shown = (await links()).length;
    await tab.click('.search .more');
    await tab.page.waitForSelector(`.search li:nth-child(${shown + 1}) a:focus`);
  }
  expect([(await links()).length, new Set(await links()).size]).toEqual([total, total]);
});
