import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadCompendium } from '../../src/library/compendium.ts';
import { loadTables } from '../../src/library/tables.ts';
import { rowText } from '../../src/table/wording.ts';
import { rollbook } from '../command.ts';
import { folderWith } from '../support.ts';

const manual = readFileSync(new URL('../../docs/compendium.md', import.meta.url), 'utf8').replaceAll('\r\n', '\n');
const HOUND = /```yaml\n#.*\n([^`]*)```/.exec(manual)[1];
const FILE = 'compendium/monsters/hound.yaml';

function load(files, systems = ['toolbox']) {
  const problems = [];
  return { compendium: loadCompendium(folderWith(files), systems, problems), problems };
}

test.each([
  ['as it stands', HOUND],
  ['saved on Windows', `\uFEFF${HOUND.replaceAll('\n', '\r\n')}`],
  ['typed loosely', HOUND.replace('medium', 'Medium').replace('to_hit: 4', 'to_hit: +4').replace('1d8 + 2', 'D8+2')],
])('the manual’s example is read, %s', (_, source) => {
  const { compendium, problems } = load({ [FILE]: source });
  expect(problems).toEqual([]);
  expect(compendium.find('monster', 'bog hound')).toMatchObject({
    size: 'medium',
    hp: 19,
    traits: [{ name: 'Pack Tactics', text: expect.stringContaining('Advantage') }],
    actions: [{ to_hit: 4, damage: [{ dice: '1d8 + 2', type: 'piercing' }], save: { dc: 12, conditions: ['prone'] } }],
  });
});

test('an entry with the name of one of ours takes its place', () => {
  const { compendium } = load({ [FILE]: HOUND.replace('Bog Hound', 'wolf') });
  expect(compendium.all('monster').filter(({ name }) => /^wolf$/i.test(name))).toMatchObject([{ hp: 19 }]);
});

test('with no system that uses the SRD, there are only the user’s', () => {
  const { compendium } = load({ 'compendium/conditions/a.yaml': 'name: Soaked\ntext: No fires.' }, ['mini-quests']);
  expect(compendium.entries.map(({ name }) => name)).toEqual(['Soaked']);
});

test.each([
  ['type: beast', 'type: baest', 3, /"baest".*beast/],
  ['ac: 12', 'ac: high', 6, /"high".*whole number/],
  ['ac: 12', 'ac: 12\nac: 13', 7, /"ac" is given twice/],
  ['ac: 12\n', '', 1, /"ac" is missing/],
  ['hp: 19', 'hp: 25', 7, /3d8 \+ 6 comes to 19 hit points, not 25/],
  ['Pack Tactics', 'Bog Breath', 11, /"Bog Breath" does not say what it does/],
  ['reach: 5', 'raech: 5', 16, /"raech".*reach/],
  ['piercing', 'pointy', 17, /Give dice and a type/],
  ['reach: 5', 'text: Casts {spell firebal}.', 16, /no spell "firebal".*fireball/],
])('"%s" written as "%s" gets its file, line and fix', (from, to, line, message) => {
  expect(load({ [FILE]: HOUND.replace(from, to) }).problems).toEqual([
    { file: expect.stringContaining('hound.yaml'), line, message: expect.stringMatching(message) },
  ]);
});

async function fightRows(source) {
  const { library, problems } = await loadTables(folderWith({ [FILE]: source }));
  expect(problems).toEqual([]);
  return (id) =>
    library.tables
      .get(`fights/${id}`)
      .rows.map((row) => rowText(row, library))
      .join('\n')
      .toLowerCase();
}

test.each([
  ['Bog Hound', 'bog hound'],
  ['"Old Nan’s Dog, {the} *Worst*: #1 | 2"', 'old nan’s dog the worst 1 2'],
  ['3-Headed Dog', '3-headed dog'],
])('%s joins the fights of its environment and CR', async (name, printed) => {
  const rows = await fightRows(HOUND.replace('Bog Hound', name));
  expect(rows('creatures/swamp')).toContain(printed);
  expect(rows('creatures/desert')).not.toContain(printed);
});

test('a replaced monster leaves its old place in the fights, even if it was the last of its CR', async () => {
  const rows = await fightRows(HOUND.replace('Bog Hound', 'Balor'));
  expect(rows('creatures/dungeon')).toContain('use cr 18');
  expect(rows('creatures/dungeon')).not.toContain('balor');
  expect(rows('creatures/swamp')).toContain('balor');
});

test('a rolled fight gives a replaced monster’s figures', () => {
  const dir = folderWith({ [FILE]: HOUND.replace('Bog Hound', 'Goblin') });
  expect(rollbook(['roll', 'fights/bestiary'], dir).stdout).toMatch(/goblin \(CR 1\/2, AC 12, 19 HP\)/);
}, 60_000);

test('lookup prints an entry, and suggests a name for one that it lacks', () => {
  const dir = folderWith({ [FILE]: HOUND });
  expect(rollbook(['lookup', 'bog', 'hound'], dir).stdout).toContain('+4, 5 ft.: 1d8 + 2 piercing; DC 12 Str or prone');
  const { status, stderr } = rollbook(['lookup', 'gobiln'], dir);
  expect([status, stderr]).toEqual([1, expect.stringContaining('goblin')]);
}, 60_000);
