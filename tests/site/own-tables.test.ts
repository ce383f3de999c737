import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup } from '../../src/campaign/backup.ts';
import { repointed } from '../../src/campaign/own-tables.ts';
import { compiled } from '../../src/app/my-tables/compile.ts';
import { named, readPaste, toKeep } from '../../src/app/my-tables/paste.ts';
import { reviewer } from '../../src/app/my-tables/review.ts';
import { findOwn } from '../../src/app/my-tables/search.ts';
import { onTable, roll } from '../../src/roll/roll.ts';
import { FRESH } from '../../src/roll/state.ts';
import { rowOdds } from '../../src/table/landing.ts';
import { builtIn, faces, libraryOf } from '../support.ts';

const base = libraryOf({
  'road/find': 'rows: ["{roll gear/tool}"]',
  'gear/tool': 'rows: [Awl, Saw]',
  'road/event': 'dice: d6\nmarks: reroll\nrows:\n  1-4: {text: Calm, tags: [calm]}\n  5+: {text: Raid, tags: [fight]}',
  'road/inn': 'columns: [Name, Host]\nrows:\n  - [Bell, Oda]',
  'road/size': 'variables:\n  size: {range: 1-2}\nrows: ["{set size = 1}", "{set size = 2}"]',
});

function keep(text, { titles = [], taken = [], name } = {}) {
  const paste = readPaste(text, name, base);
  return toKeep(paste, named(paste, titles, new Set(taken)));
}
const listing = (kept, id) => compiled(kept, base).listed.find((one) => one.id === id);
const sample = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

test('a spreadsheet paste is kept as YAML beside its original text', () => {
  const original = 'd6\tOmens\n1-4\tCrows\n5-6\tSmoke';
  const yaml = 'title: Omens\ndice: d6\nrows:\n  1-4: Crows\n  5-6: Smoke\n';
  expect(keep(original)).toEqual([{ id: 'my.omens', yaml, original }]);
});

test.each(['catch.txt', 'ferry.csv', 'harbour.json', 'omens.txt', 'pockets.json', 'sky.md', 'well.tsv'])(
  'what is previewed of %s is what is kept',
  (name) => {
    const text = sample(`samples/${name}`);
    const { tables, isSound } = reviewer([], base)(text, name);
    const words = (all) => JSON.stringify(all, (key, value) => (/^(?:line|needs)$/.test(key) ? undefined : value));
    expect(isSound).toBe(true);
    expect(words(compiled(keep(text, { name }), base).tables)).toBe(words(tables.map(({ table }) => table)));
  },
);

test('tables pasted together still call each other after one is retitled and its id is found taken', () => {
  const text =
    '!import-table --Sky --show\n!import-table-item --Sky --[[1t[Wind]]] --1 --\n' +
    '!import-table --Wind --show\n!import-table-item --Wind --Gale --1 --';
  const [sky, wind] = keep(text, { titles: [undefined, 'Gusts'], taken: ['my.gusts'] });
  expect(wind.id).toBe('my.gusts-2');
  expect(sky.yaml).toContain('{roll my.gusts-2');
});

test('only real references are repointed', () => {
  const text = '{roll d4 x a, +1} {link a | a} {roll ab} \\{roll a\\} a';
  expect(repointed(text, new Map([['a', 'b']]))).toBe('{roll d4 x b, +1} {link b | a} {roll ab} \\{roll a\\} a');
});

test('YAML keeps its comments and variables when it is retitled', () => {
  const kept = keep('# From the attic\nvariables:\n  depth: {range: 1-3}\nrows: ["{depth} down"]', { titles: ['Pit'] });
  expect(kept[0].yaml).toContain('# From the attic');
  expect(compiled(kept, base)).toMatchObject({ listed: [{ title: 'Pit' }], variables: { depth: {} } });
});

test('a gap cannot be kept, and is told by its line in the pasted text', () => {
  const { isSound, tables } = reviewer([], base)('Omens\n\nd6 Omen\n1-2 Crows\n5-6 Smoke');
  expect(isSound).toBe(false);
  expect(tables[0].problems).toMatchObject([{ line: 5, message: expect.stringMatching(/3.4/) }]);
});

test('YAML over the size limit is refused before it is parsed', () => {
  expect(() => keep(`rows:\n${'  - a\n'.repeat(400_000)}`)).toThrow('over 2 MB');
});

test('a table brings the folders of all that it may roll', () => {
  const [table] = compiled([{ id: 'my.a', yaml: 'rows: ["{roll road/find}"]' }], base).tables;
  expect(table.needs).toEqual(expect.arrayContaining(['road', 'gear']));
});

test('faulty and damaged tables stay listed with their problems, and the sound ones still roll', () => {
  const { listed } = compiled(
    [
      { id: 'my.a', yaml: 'rows: ["{roll my.b}"]' },
      { id: 'my.b', yaml: 'rows: ["{roll gone/away}"]' },
      { id: 'my.c', yaml: 7 },
      { id: 'my.d', yaml: 'rows: ["{roll my.d}"]' },
      { id: 'my.e', yaml: 'rows: [Fine]' },
    ],
    base,
  );
  expect(listed.map(({ rolls, problems }) => rolls ?? problems[0].message)).toEqual([
    expect.stringContaining('"my.b", which has a problem'),
    expect.stringContaining('no table "gone/away"'),
    expect.stringContaining('damaged'),
    expect.stringContaining('never end'),
    'my.e',
  ]);
});

test('a rewording of a built-in table keeps its tags and marks', () => {
  const yaml = 'dice: d6\nrows:\n  1-4: Hush\n  5-6: Ambush';
  const { tables } = compiled([{ id: 'my.a', yaml, replaces: 'road/event' }], base);
  expect(tables.find(({ id }) => id === 'road/event')).toMatchObject({
    marks: 'reroll',
    rows: [
      { cells: [['Hush']], tags: ['calm'] },
      { cells: [['Ambush']], tags: ['fight'] },
    ],
  });
});

test.each([
  ['road/event', 'rows: [A, B, C]', 'tag your rows: calm, fight'],
  ['road/inn', 'rows: [A]', 'the columns Name, Host'],
  ['road/size', 'rows: [A, B]', 'set "size"'],
  ['gear/tool', 'rows: ["{roll road/find}"]', 'never end'],
])('a table that would break what rolls %s cannot replace it', (replaces, yaml, why) => {
  const { rolls, problems } = listing([{ id: 'my.a', yaml, replaces }], 'my.a');
  expect(rolls).toBeUndefined();
  expect(problems[0].message).toContain(why);
});

test.each([
  ['Zombies shuffle in', [10], 'Zombies shuffle in'],
  ['A troll', [10], 'A troll'],
  ['**Shuffle.** Start afresh.', [10, 1], 'Rats'],
  ['Clear all marks and roll again', [10, 1], 'Rats'],
])('a row "%s" in the place of a Shuffle row shuffles only if it says so', (last, dice, text) => {
  const yaml = `dice: d10\nrows:\n  1-3: Rats\n  4-6: Bats\n  7-8: Orcs\n  9: Ogres\n  10: "${last}"`;
  const replaces = 'battlemap/standard-encounter';
  const { tables } = compiled([{ id: 'my.a', yaml, replaces }], builtIn());
  const library = { ...builtIn(), tables: new Map(tables.map((table) => [table.id, table])) };
  expect(roll(library, onTable(replaces), FRESH, faces(dice)).roll.result.pieces).toEqual([text]);
});

test.each([
  'Sky\tChance\nSun\t50%\nRain\t30%\nHail\t20%',
  'Chance,Result\n50%,Sun\n30%,Rain\n20%,Hail',
  '| Sky | Wind | Chance |\n|-|-|-|\n| Sun | None | 50% |\n| Rain | West | 30% |\n| Hail | North | 20% |',
  '#\tResult\tChance\n1\tSun\t50%\n2\tRain\t30%\n3\tHail\t20%',
  'Roll,Chance,Sky\n1,50%,Sun\n2,30%,Rain\n3,20%,Hail',
  'Sky  Chance\nSun  50%\nRain  30%\nHail  20%',
  'Chance\tSky\n50\tSun\n30\tRain\n20\tHail',
])('the Chance column of %j gives the kept table its odds', (text) => {
  const [table] = compiled(keep(text), base).tables;
  expect(rowOdds(table, Number)).toEqual([0.5, 0.3, 0.2]);
  expect(table.rows.map(({ cells }) => cells[0][0])).toEqual(['Sun', 'Rain', 'Hail']);
});

test.each([
  ['1-4\tCrows\n5-6\tSmoke', 'Omens'],
  ['Crows\nSmoke\nA red moon', 'Omens'],
  ['d6\tSign\n1-4\tCrows\n5-6\tSmoke', 'Omens'],
  ['rows: [Crows, Smoke]', 'Omens'],
  ['title: Portents\nrows: [Crows, Smoke]', 'Portents'],
])('%j pasted over a kept table leaves it the title %s', (text, title) => {
  const editing = { id: 'my.omens', yaml: 'title: Omens\nrows: [Owls, Fog]' };
  const { paste, tables } = reviewer([editing], base, editing)(text);
  const saved = toKeep(paste, named(paste, [], new Set(), editing.id));
  expect([tables[0].table.title, listing(saved, editing.id).title]).toEqual([title, title]);
});

test('a kept look-up that rolls nothing has no Roll button in search', () => {
  const yaml = (fee) => `title: Tolls\nby: level\nrows:\n  1-10: "${fee} gp"\n  11-20: 5 gp`;
  const found = (fee) => findOwn(compiled([{ id: 'my.a', yaml: yaml(fee) }], base).listed, 'tolls')[0].table;
  expect([found('2'), found('{d4}')]).toEqual([undefined, 'my.a']);
});

test('the table in the format 1 backup still compiles', () => {
  expect(listing(readBackup(sample('backup-1.json')).tables, 'my.ferry-tolls')).toMatchObject({
    title: 'Ferry Tolls',
    rows: ['Two coppers and your name.', 'A turn at the oars.'],
  });
});

test('search matches the starts of words in any case or accent, and its excerpt holds no markup but marks', () => {
  const { listed } = compiled([{ id: 'my.a', yaml: 'title: Inns\nrows: [Ale, <b>Café</b> & bar]' }], base);
  expect(findOwn(listed, 'inn CAFE')).toMatchObject([
    { url: '/my-tables/?t=my.a#row-2', excerpt: '&lt;b><mark>Café</mark>&lt;/b> &amp; bar' },
  ]);
  expect([findOwn(listed, 'afe'), findOwn(listed, ' ')]).toEqual([[], []]);
});
