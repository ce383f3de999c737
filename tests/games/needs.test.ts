import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readYaml } from '../../src/formats/yaml.ts';
import { checkedProject } from '../../src/library/project.ts';
import { checkedForGames } from '../../src/play/check-needs.ts';
import { checkedLibrary } from '../../src/table/check.ts';
import { problemText, reporter } from '../../src/table/problem.ts';
import { builtIn, checked, folderWith, GAMES } from '../support.ts';

/** What the games find wrong with these tables of a player's. */
function problemsWith(sources, games = GAMES) {
  const drafts = Object.entries(sources).flatMap(
    ([id, source]) => readYaml(source, id, `${id}.yaml`, reporter(id, [])).tables,
  );
  const { library } = checkedLibrary({ tables: drafts, variables: [] }, builtIn());
  return checkedForGames(library, games, drafts).problems.map(problemText);
}

const tagged = (...tags) => `rows:\n  - Plain.\n  - text: Tagged.\n    tags: [${tags.join(', ')}]`;

describe('tags', () => {
  test.each([
    ['mini-quests/chamber', 'chambre', 'No game reads the tag "chambre" on this table. Did you mean "chamber"?'],
    ['cavern/tunnel', 'foward 30', 'No game reads the tag "foward 30" on this table. Did you mean "forward 30"?'],
    ['cavern/tunnel', 'forward', 'The tag "forward" needs a number after "forward". Write it like "forward 2".'],
    ['cavern/tunnel', 'turn left', 'The tag "turn left" needs a number after "turn". Write it like "turn 2".'],
    ['grove/encounter', 'gp lots', 'The tag "gp lots" needs dice or a number after "gp". Write it like "gp d6".'],
    [
      'castle/entrance',
      'to antechambre',
      'No game reads the tag "to antechambre" on this table. Did you mean "to antechamber"?',
    ],
    ['settlement/district', 'arcaen', 'No game reads the tag "arcaen" on this table. Did you mean "arcane"?'],
    [
      'grove/corpse',
      'movement',
      'No game reads the tag "movement" on this table. The nearest is "rises". Remove it, or use one of: rises.',
    ],
  ])('on %s, "%s" is refused at its row', (id, tag, message) => {
    expect(problemsWith({ [id]: tagged(tag) })).toEqual([`${id}.yaml:3: ${message}`]);
  });

  test.each([
    ['none at all', { 'mini-quests/chamber': 'rows: [Here, Not here]' }],
    ['any, on a table that no game reads', { 'my/own': tagged('chambre'), 'villain/whole': tagged('mine') }],
    ['with or without an optional figure', { 'grove/chore': tagged('strength', 'nature 12', 'success 2d4 + 1') }],
    ['those of another game that shares the table', { '6d12/features': tagged('clue') }],
    ['a new set room and its door', { 'castle/size-1/tier-1': tagged('crypt'), 'castle/entrance': tagged('to crypt') }],
    [
      'a new kind of district',
      { 'settlement/district': tagged('docks'), 'settlement/merchants/docks': 'rows: [Nets]' },
    ],
  ])('a player may have %s', (_, sources) => {
    expect(problemsWith(sources)).toEqual([]);
  });

  test('every built-in table that has tags has them declared by a game', () => {
    const undeclared = [...builtIn().tables.values()].filter(
      ({ rows, gameNeeds }) => rows.some(({ tags }) => tags) && !gameNeeds?.some(({ tags }) => tags),
    );
    expect(undeclared.map(({ id }) => id)).toEqual([]);
  });

  test('the built-in tables meet the needs of the built-in games', () => {
    const drafts = [...builtIn().tables.keys()].map((id) => ({ id, file: id, line: 1 }));
    expect(checkedForGames(builtIn(), GAMES, drafts).problems).toEqual([]);
  });

  test('a game reads tags only through defineTags, whose type refuses one that it does not list', () => {
    const folder = new URL('../../src/games/', import.meta.url);
    const sources = readdirSync(folder, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
    const readsDirectly = (file) => /\.tags\b|[{,] tags(?:,| \})/.test(readFileSync(new URL(file, folder), 'utf8'));
    expect(sources.length).toBeGreaterThan(100);
    expect(sources.filter(readsDirectly)).toEqual([]);
  });

  test('every tag that a game lists is in its needs', () => {
    const modules = import.meta.glob('../../src/games/*/{needs,tables,rows}.ts', { eager: true });
    const listed = Object.values(modules).flatMap((one) => Object.values(one).flatMap(({ forms }) => forms ?? []));
    const needed = [...builtIn().tables.values()].flatMap(({ gameNeeds = [] }) =>
      gameNeeds.flatMap(({ tags = [] }) => tags),
    );
    expect(listed).toContain('lost NUMBER');
    // A castle's doors are declared room by room, and a merchant's wares table by table.
    expect(listed.filter((form) => !needed.includes(form))).toEqual(['to WORDS', 'sells WORDS']);
  });
});

test.each([
  [
    'battlemap/quest-type',
    'columns: [Quest, last room, Prize]\nrows:\n  - [a, b, c]',
    'the column "Reward", which this table lacks',
  ],
  ['mini-quests/shop', 'columns: [Item, Cost]\nrows:\n  - [Rope, 1]', '3 columns of this table, which has 2'],
  ['battlemap/boss', 'columns: [1-2, 3-4]\ncolumn_by: d4\nrows:\n  - [a, b]', 'columns as a number'],
])('%s is refused at its columns if a game cannot read them', (id, source, message) => {
  const problems = problemsWith({ [id]: `title: Mine\n${source}` });
  expect(problems).toEqual([expect.stringMatching(`^${id}.yaml:2: .*${message}`)]);
});

test('a game is told of a table of the wrong kind, and of one that is not there', () => {
  const game = { file: 'ferry/index.ts', tables: [], needs: { fare: { kind: 'lookup' }, far: {} } };
  expect(problemsWith({ fare: 'rows: [a, b]' }, [game])).toEqual([
    'ferry/index.ts:1: There is no table "far". Did you mean "fare"?',
    'fare.yaml:1: A game needs this table to be a look-up. Give it "by" and "rows".',
  ]);
});

test('a folder is refused for a misspelt tag, with the file and line of the replacement', async () => {
  const dir = folderWith({ 'tables/mini-quests/morale.yaml': tagged('rout') });
  await expect(checkedProject(dir)).rejects.toThrow(/morale\.yaml:3: .*"rout".*Did you mean "routs"\?\n\n1 problem/);
});

test.each(['rows: ["{roll gone}"]', 'likelihood: gone\nrows: [a, b]'])('a missing table has a code: %j', (source) => {
  expect(checked({ t: source }).problems).toMatchObject([{ code: 'unknown-table', missing: 'gone', table: 't' }]);
});
