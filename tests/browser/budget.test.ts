import { expect, inject, test } from 'vitest';
import { BUDGET, scriptFetchedBy } from '../../scripts/bench/page-script.ts';
import { downloaded, fillDisk, front, note, savedTexts } from '../campaign/keeper.ts';
import { hosted } from './hosting-support.ts';
import { DESKTOP, noWorker, PHONE, players, soon } from './player.ts';

const visit = players();
const CLUES = '/tables/own/clues/';

/** A host that has lost every script but those that a table page fetches unasked, until it is mended. */
async function bareHost() {
  const { urls } = await scriptFetchedBy((await visit(CLUES)).page);
  const kept = urls.map((url) => new URL(url).pathname);
  const host = { mended: false };
  const intercept = (request, response) =>
    host.mended
      ? noWorker(request, response)
      : /\.js\b(?!on)/.test(request.url) && !kept.includes(request.url) && response.writeHead(404).end();
  return Object.assign(host, { root: (await hosted(inject('site'), { intercept })).url });
}

test.each([
  ['a phone', '/tables/people/npc/', PHONE],
  ['a desktop', '/tables/battlemap/event/', DESKTOP],
])('on %s, %s fetches at most 35 kB of gzipped script, a roll included', async (_, route, viewport) => {
  const tab = await visit(route, { viewport });
  await tab.click('.controls .main');
  await soon(() => savedTexts(tab)).toHaveLength(1);
  const { urls, bytes } = await scriptFetchedBy(tab.page);
  expect(urls).toContain(await tab.page.$eval('script[src]', ({ src }) => src));
  expect(bytes).toBeLessThanOrEqual(BUDGET);
});

test('what the pages share comes as one file, which compresses better than several', async () => {
  const { page } = await visit(CLUES);
  const { urls } = await scriptFetchedBy(page);
  const entry = await page.$eval('script[src]', ({ src }) => src);
  expect(urls.filter((url) => url !== entry).length).toBeLessThanOrEqual(1);
});

test('with no other script, a tap rolls, lights its row, shows its working, saves and can be rerolled', async () => {
  const tab = await visit(CLUES, await bareHost());
  await tab.tap('Roll d4');
  await soon(() => tab.text('.latest .result')).toMatch(/^(Ash|Bone|Coin|Dye)$/);
  expect(await tab.text('tr.lit td[data-column]')).toBe(await tab.text('.latest .result'));
  expect(await tab.text('.working')).toMatch(/d4 \[[1-4]\]/);
  await tab.click('[data-take="0"]');
  await soon(() => savedTexts(tab)).toEqual([expect.any(String), 'Ash']);

  await tab.go('/tables/own/weather/');
  await tab.page.evaluate(() => (crypto.getRandomValues = (array) => array.fill(0).fill(5, -2)));
  await tab.tap('Roll d66');
  await tab.click('.working .reroll');
  await soon(() => tab.text('.working')).toContain('d66 [1, 1]');
  await soon(async () => (await savedTexts(tab)).slice(2)).toEqual(['Rain']);
  expect(await tab.count('.log li')).toBe(3);
});

test('search, typed dice and real dice each say so if their script is missing', async () => {
  const tab = await visit(CLUES, await bareHost());
  async function expectMissing() {
    await soon(() => tab.text('#tray [role=alert]')).toContain('Part of this page did not load');
    await tab.click('#tray .close');
    await soon(() => tab.count('#tray [role=alert]')).toBe(0);
  }
  await tab.tap('Search');
  await expectMissing();
  await tab.click('[data-tool=dice]');
  await tab.page.type('.pad input', '2d6\n');
  await expectMissing();
  await tab.useRealDice();
  await tab.tap('Roll d4');
  await expectMissing();
  expect(await savedTexts(tab)).toEqual([]);
});

test("with no other script, a failed save is told, can be backed up, and later joins another tab's play", async () => {
  const host = await bareHost();
  const full = await visit(CLUES, host);
  await fillDisk(full);
  await full.click('[data-take="0"]');
  await soon(() => full.text('.unsaved')).toContain('out of storage');
  const { campaigns } = JSON.parse(await downloaded(full, 'Download a backup'));
  expect(campaigns[0].journal.map(({ text }) => text)).toEqual(['Ash']);
  host.mended = true;
  await note(await full.anotherTab('/journal/'), 'Elsewhere');
  await fillDisk(await front(full), false);
  await full.page.$$eval('.unsaved button', ([again]) => again?.click());
  await soon(() => savedTexts(full)).toEqual(['Elsewhere', 'Ash']);
});

test('once a page is idle, its links and the tray roll with no more help from the host', async () => {
  const server = await hosted(inject('site'), { intercept: noWorker });
  const tab = await visit('/', { root: server.url });
  await tab.page.waitForNetworkIdle();
  server.close();
  await tab.tap('Keywords');
  await soon(() => tab.text('.latest .result')).toMatch(/^\w+, \w+ and \w+$/);
  await tab.tap('Oracle');
  await tab.tap('A certainty +8');
  await soon(() => tab.text('.working')).toContain('+ 8');
  await tab.page.$$eval('.openers a', (links) => links.forEach((link) => link.click()));
  const openers = await tab.count('.openers a');
  await soon(() => tab.count('.log li')).toBe(2 + openers);
});
