import { expect, test } from 'vitest';
import { parseFormula } from '../../src/dice/parse.ts';
import { rowOdds } from '../../src/table/landing.ts';
import { rowText } from '../../src/table/wording.ts';
import { builtIn, libraryOf } from '../support.ts';
import { rolled } from './support.ts';

const OTHERS = {
  gem: 'title: Gems\nrows: [a ruby, an opal, a pearl, a jet bead]',
  boon: 'title: Boons\nrows:\n  - {text: "**Luck.** Reroll a die.", until: dawn}',
  folk: 'columns: [Name, Job]\nrows:\n  - [Ana, smith]\n  - [Bo, cook]',
};
const withRow = (text, more = {}) => libraryOf({ t: `- ${JSON.stringify(text)}`, ...OTHERS, ...more });

test.each([
  ['Make a DC {13 + tier} save.', 'Make a DC 13 + tier save.', [], 'Make a DC 15 save.'],
  ['Wait {d4} day(s).', 'Wait d4 days.', [1], 'Wait 1 day.'],
  ['**Gift.** {roll boon}', 'Gift. Roll on Boons.', [], 'Gift. Luck. Reroll a die. Lasts until dawn.'],
  ['{roll gem | a gem} lies here.', 'A gem lies here.', [2], 'An opal lies here.'],
  ['Save or {link boon}.', 'Save or roll on Boons.', [], 'Save or roll on Boons.'],
  ['Find {roll d4 x gem, different | gems}.', 'Find gems.', [3, 1, 1, 2, 3], 'Find a ruby, an opal and a pearl.'],
  ['A {d4: 1-3 saint | 4 devil}.', 'A (d4: 1–3\u00a0saint; 4\u00a0devil).', [4], 'A devil.'],
  ['{25%: Rain. | Sun.}', '25% chance: Rain. Otherwise: Sun.', [25], 'Rain.'],
  ['{25%: Rain. | Sun.}', '25% chance: Rain. Otherwise: Sun.', [26], 'Sun.'],
  ['{if d20 + tier >= 15: Riot.}', 'If d20 + tier is 15 or more: Riot.', [12], 'Nothing'],
  ['{d6 as n} wolves, {n * 4} legs', 'd6 wolves, n × 4 legs', [3], '3 wolves, 12 legs'],
  ['Take {dice (tier)d6} a round.', 'Take (tier)d6 a round.', [], 'Take 2d6 a round.'],
  ['A {roll folk, column Job | worker}.', 'A worker.', [2], 'A cook.'],
  ['2 * 3 * 4 \\{sic\\}', '2 * 3 * 4 {sic}', [], '2 * 3 * 4 {sic}'],
])('%s prints as "%s", and rolls', (text, printed, dice, result) => {
  const library = withRow(text);
  expect(rowText(library.tables.get('t').rows[0], library)).toBe(printed);
  expect(rolled(library, 't', dice, { values: { level: 5 } }).text).toBe(result);
});

test('three references in one cell roll apart', () => {
  expect(rolled(withRow('See {roll gem}, {roll gem}, {roll folk, column Name}.'), 't', [1, 3, 2]).text).toBe(
    'See a ruby, a pearl, Bo.',
  );
});

test('forty sibling references all resolve', () => {
  expect(rolled(withRow(`See ${'{roll gem}, '.repeat(40)}`), 't', () => [1]).text.match(/ruby/g)).toHaveLength(40);
});

test('a chain that the dice keep going ends in a button', () => {
  const outcome = rolled(libraryOf({ t: 'title: Loop\nrows:\n  - a\n  - "{roll 2 x t}"' }), 't', () => [2]);
  expect(outcome.text).toContain('Roll twice on Loop');
  expect(outcome.nodes.length).toBeLessThan(1100);
});

test('columns are read across, or rolled apart and joined', () => {
  expect(rolled(withRow('a'), 'folk', [1]).text).toBe('Ana. Job: Smith');
  const apart = withRow('a', { folk: `read: apart\njoin: "{Name} the {Job}"\n${OTHERS.folk}` });
  expect(rolled(apart, 'folk', [1, 2]).text).toBe('Ana the cook');
});

test('a modifier from the calling row goes on every column', () => {
  const trap = rolled(builtIn(), 'traps/dungeon', [1, 1, 90, 1, 3], { modifier: 20 });
  expect(trap.text).toMatch(/hidden pit.*Notice: DC 11.*DC 20.*Damage: 3/);
});

test.each([
  [9, 3, '10', 'd10 [9] + 3 = 12, read as 10'],
  [1, -3, '1', 'd10 [1] − 3 = −2, read as 1'],
])('a d10 showing %i at %i clamps, and shows the arithmetic', (face, modifier, key, working) => {
  const { result } = rolled(libraryOf({ t: 'rows: [a, b, c, d, e, f, g, h, i, j]' }), 't', [face], { modifier });
  expect([result.landing.key, result.working]).toEqual([key, [working]]);
});

test('a table can be rolled with another die', () => {
  const sides = [];
  rolled(builtIn(), 'oracle/standard', (handful) => (sides.push(handful.sides), [6]), { dice: parseFormula('d6') });
  expect(sides).toEqual([6]);
});

test('a natural 20 interrupts at any modifier, and a total of 20 does not', () => {
  const key = (face, modifier) =>
    rolled(builtIn(), 'oracle/alternate', ({ sides }) => [Math.min(face, sides)], { modifier }).result.landing.key;
  expect([key(20, -6), key(17, 3), key(1, 7)]).toEqual(['Natural 20', '18–20', 'Natural 1']);
});

test('odds follow the modifier and the natural rows', () => {
  const odds = rowOdds(builtIn().tables.get('oracle/alternate'), Number, 3);
  expect(odds.map((chance) => Math.round(chance * 20))).toEqual([1, 0, 3, 2, 1, 2, 5, 5, 1]);
});

test('a look-up on two axes takes its row by level and its column by dice', () => {
  expect(rolled(builtIn(), 'battlemap/boss', [3], { values: { level: 6 } }).text).toBe('3 × CR 2 (very deadly)');
});

test.each([
  [4, 1],
  [5, 2],
  [10, 2],
  [11, 3],
  [16, 3],
  [17, 4],
])('level %i is tier %i', (level, tier) => {
  expect(rolled(withRow('{tier}'), 't', [], { values: { level } }).text).toBe(String(tier));
});

const SIZE = 'variables:\n  size: {range: 1-4}\nrows:\n  - "small{set size = 1}"\n  - "large{set size = level + 8}"';

test('a row sets a variable for later rolls, within its range', () => {
  expect(rolled(withRow('a', { size: SIZE }), 'size', [2]).values).toEqual({ size: 4 });
});

test('a value passed by a reference holds for that roll alone', () => {
  const outcome = rolled(withRow('A: {roll basics, level = 17}, {tier}', { basics: '- "{tier}"' }), 't', []);
  expect([outcome.text, outcome.values]).toEqual(['A: 4, 1', {}]);
});

test('one branch is rerolled and the rest stand', () => {
  const first = rolled(withRow('See {roll gem}, {roll gem} and {d6} rats.'), 't', [1, 2, 5]);
  const { key } = first.nodes.filter((node) => node.table === 'gem')[1];
  expect(first.revised({ key, afresh: true }, [3]).text).toBe('See a ruby, a pearl and 5 rats.');
});

test('what depends on a rerolled branch follows it, with its own dice standing', () => {
  const first = rolled(withRow('A {roll size} keep of {size + d6} rooms.', { size: SIZE }), 't', [1, 5]);
  const second = first.revised({ key: first.nodes[1].key, afresh: true }, [2]);
  expect([first.text, second.text, second.values]).toEqual([
    'A small keep of 6 rooms.',
    'A large keep of 9 rooms.',
    { size: 4 },
  ]);
});

test('a chosen row replaces a rolled one', () => {
  expect(rolled(withRow('a'), 'gem', [1]).revised({ key: '/', row: 3 }).text).toBe('A jet bead');
});
