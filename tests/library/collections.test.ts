import { expect, test } from 'vitest';
import { gameCreditsOf } from '../../src/library/game-credits.ts';
import { checkedProject } from '../../src/library/project.ts';
import { planBook, tablesIn } from '../../src/site/book/plan.ts';
import { openersOf } from '../../src/site/openers.ts';
import { Reach } from '../../src/table/reach.ts';
import { folderWith } from '../support.ts';
import { BY, BY_NC, SALT_ROAD, WHOLE_GAME } from '../whole-game.ts';

const project = (files = {}) => checkedProject(folderWith({ ...WHOLE_GAME, ...files }));
const outline = ({ title, tables, collections }) => [
  title,
  ...tables.map(({ name }) => name),
  ...collections.map(outline),
];

test("games keep their files' names, nesting and order, a ruleset before its expansion, and folders follow", async () => {
  const { collections } = await project();
  expect(collections.map(outline)).toEqual([
    [
      'The Salt Road',
      ['Wind & <Tide>', 'Wind', 'Fog', ['Great Storms', 'Omen']],
      ['Questions', 'Even Odds'],
      ['Truths', 'The Sea'],
    ],
    ['Brine Wells', ['Air Below', 'Draught']],
    ['Camp', 'Meals', ['Night', 'Noises']],
  ]);
  expect(collections[0].collections[0]).toMatchObject({ id: 'salt/weather', summary: 'Roll at dawn.' });
});

test("a table in a folder of the game's name joins that collection", async () => {
  const joined = await project({ 'tables/salt/ask/mine.yaml': '[a, b]' });
  expect(outline(joined.collections[0].collections[1])).toEqual(['Questions', 'Even Odds', 'Mine']);
});

test.each([
  ['the ruleset', {}, 'The Salt Road'],
  ['the setting', { 'rollbook.yaml': 'systems: []\ntitle: Rollbook' }, 'Rollbook'],
  ['no game beside one of our systems', { 'rollbook.yaml': 'systems: [mini-quests]' }, 'Rollbook'],
  ['neither of two rulesets', { 'tables/two.json': JSON.stringify({ ...SALT_ROAD, title: 'Two' }) }, 'Rollbook'],
])('the site is named by %s', async (_, files, title) => {
  expect((await project(files)).config.title).toBe(title);
});

test("the credits have the file's licence, and say what has another", async () => {
  const { collections } = await project();
  expect(gameCreditsOf(collections)).toMatchObject([
    {
      title: 'The Salt Road',
      credit: { authors: ['The Saltmarsh Press'], licence: BY },
      others: [{ credit: { licence: BY_NC }, covers: ['Truths'] }],
    },
    { title: 'Brine Wells', others: [] },
  ]);
});

test('the home page offers an even question, and then the longest table of each collection', async () => {
  const { library, collections } = await project();
  expect(openersOf(collections, library, 4).map(({ id }) => id)).toEqual([
    'salt/ask/even',
    'salt/weather/fog',
    'salt/truths/sea',
    'brine',
  ]);
});

test.each([
  ['{level} eels', true],
  ['{tier} eels', true],
  ['A level of eels', false],
])('with the row "%s", that the level is read is %s', async (row, isRead) => {
  const { library } = await project({ 'tables/catch.yaml': `- "${row}"` });
  expect(new Reach(library).offers('level')).toBe(isRead);
});

test('the book has a part for each game, a chapter for each collection, and every table once', async () => {
  const { library, collections } = await project();
  const book = planBook([], library, collections);
  expect(book.map((part) => [part.title, ...part.collections.map(({ title }) => title)])).toEqual([
    ['The Salt Road', 'Wind & <Tide>', 'Questions', 'Truths'],
    ['Brine Wells', 'Air Below'],
    ['More Tables', 'Camp'],
  ]);
  expect(tablesIn(book).toSorted()).toEqual([...library.tables.keys()].toSorted());
});
