import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eveningOf } from '../../src/games/battlemap/ready/evening.ts';
import { rollbook } from '../command.ts';
import { folderWith } from '../support.ts';
import { MM, offBy, POINTS, project, readBack, squeezed } from './pdf.ts';
import { next, players, soon } from './player.ts';

const visit = players();
const isTile = ({ text }) => text.includes('Printat100%');

/** Checks a quest's PDF against what its seed gives. */
function expectWhole(pages, order, paper) {
  const { setup, entries, tables } = eveningOf(order, project.library, project.compendium);
  const [tiles, reading] = [pages.filter(isTile), pages.filter((page) => !isTile(page))];
  const all = reading.map(({ text }) => text).join('');
  expect(pages.filter(({ size }) => offBy(size, POINTS[paper]) > 1)).toEqual([]);
  expect(pages[0].text).toContain(squeezed(setup.title + setup.ready.story + setup.ready.site.name));
  expect(pages[0].text).toContain('StoryPoint');
  expect(pages.slice(1, 5).map(({ text }) => /^(?:TheQuest|\d\w+?Tracker)/.exec(text)?.[0])).toEqual([
    'TheQuest',
    '1EventTracker',
    '2MonsterTracker',
    '3StandardEncounterTracker',
  ]);

  const cited = new Set([...all.matchAll(/\(table(\d+)/g)].map(([, number]) => Number(number)));
  expect(cited.size).toBeGreaterThan(12);
  expect(
    [...cited].filter((number) => number > 3 && !all.includes(number + squeezed(tables[number - 1].title))),
  ).toEqual([]);
  const headings = reading.flatMap(({ items }) => items.filter(({ size }) => Math.abs(size - 11) < 0.1));
  const headed = headings.map(({ text }) => text).join('');
  expect(entries.filter(({ name }) => !headed.includes(squeezed(name)))).toEqual([]);
  expect(all).toContain('SystemReferenceDocument5.1');

  // The map has its own margins, and the ending and the standees' backs are upside down.
  const upright = reading.flatMap((page) => page.items.filter(({ size }) => size > 0).map((item) => ({ item, page })));
  const outside = ({ item, page }) =>
    Math.min(item.x, item.y, page.right - item.x - item.width, page.top - item.y - item.size * 0.7) < 12 * MM;
  expect(upright.filter(outside).map(({ item }) => item.text)).toEqual([]);
  expect(upright.filter(({ item }) => item.size < 8.9).map(({ item }) => item.text)).toEqual([]);

  expect(all).toContain(`Themapfollowson${tiles.length}pages`);
  expect(pages.slice(-tiles.length)).toEqual(tiles);
  // A tile's two captions stand 4 px above its squares and 11 px below, which are 7 or 10 inches apart.
  for (const { items } of tiles) {
    const [top, bottom] = [/^[A-Z]\d/, /^Print/].map((words) => items.find(({ text }) => words.test(text)));
    expect(['7.00', '10.00']).toContain(((Math.hypot(top.x - bottom.x, top.y - bottom.y) - 15 * 0.75) / 72).toFixed(2));
  }
  return { all, reading };
}

test.each([
  ['letter', { seed: 7, level: 3, heroes: 2 }],
  ['a4', { seed: 17, level: 20, heroes: 1 }],
])('on %s, the site prints the whole of quest %j', async (format, order) => {
  const tab = await visit(`/quest/?${new URLSearchParams(order)}`);
  const { pages } = await readBack(await tab.page.pdf({ format }));
  const { reading } = expectWhole(pages, order, format);
  const spares = reading.at(-1).items.filter(({ text, size }) => text === 'Other' && size > 0);
  expect((spares[1].x - spares[0].x) / 72).toBeCloseTo(1, 1);
});

test('the command prints the same quest, with a code that leads to it', async () => {
  const dir = folderWith({ 'rollbook.yaml': 'address: https://example.org/game/' });
  const { stdout } = rollbook(['quest', '--seed', '16', '--level', '13', '--paper', 'a4'], dir);
  expect(stdout).toContain('printed/quest-16.pdf');
  const { pages } = await readBack(readFileSync(join(dir, 'printed/quest-16.pdf')));
  expectWhole(pages, { seed: 16, level: 13, heroes: 2 }, 'a4');
  expect(pages[0].annotations.map(({ url }) => url)).toEqual([
    'https://example.org/game/play/battlemap/?seed=16&level=13&heroes=2',
  ]);
});

test('a quest is picked, kept by a reload, and played on screen without losing the one in play', async () => {
  const tab = await visit('/play/battlemap/', { seed: 2 });
  await tab.page.type('::-p-aria([name="Title (blank to roll one)"][role="textbox"])', 'First Blood\n');
  await next(tab);
  await tab.saved();
  await tab.go('/quest/');
  const first = await tab.text('.title-page header');
  await tab.page.reload();
  await soon(() => tab.text('.title-page header')).toBe(first);
  await Promise.all([tab.page.waitForNavigation(), tab.page.select('[name=level]', '4')]);
  await soon(() => tab.text('.title-page header')).toContain('two heroes of level 4');
  const [title, room] = [
    await tab.text('.title-page h1'),
    await tab.text('.briefing .column:first-child p:nth-of-type(2) b'),
  ];

  await tab.tap('Play it on screen');
  await tab.page.waitForSelector('dialog[open] h2');
  expect(await tab.text('dialog[open]')).toContain('level will be set to that. First Blood will be kept');
  await tab.tapQuickly('Play this quest');
  await soon(() => tab.text('.outcome')).toContain(title);
  await tab.reach('.map-key > summary');
  await soon(() => tab.text('.map-places li:first-child b')).toBe(room);
  expect([await tab.text('#screen'), new URL(tab.page.url()).search]).toEqual([
    expect.stringContaining('First Blood'),
    '',
  ]);
});

test.each([
  ['/quest/?seed=1&level=0', '[role=status]'],
  ['/play/battlemap/?seed=1&level=0', 'dialog[open] [role=alert]'],
])('%s says what is wrong with the level', async (route, selector) => {
  const tab = await visit(route);
  await soon(() => tab.text(selector)).toBe('"0" will not do for the level. Give a whole number from 1 to 20.');
});
