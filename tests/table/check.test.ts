import { expect, test } from 'vitest';
import { problemText } from '../../src/table/problem.ts';
import { checked } from '../support.ts';

const problems = (source, others = {}) => checked({ t: source, ...others }).problems.map(problemText);
const row = (text) => `rows:\n  - ${JSON.stringify(text)}`;
const SEASON = 'variables:\n  season: {values: [spring, winter]}\n';

test.each([
  ['a gap', 'dice: d6\nrows:\n  1-2: a\n  5-6: b', '4: No row covers 3–4 on d6. Add one, or widen its neighbour.'],
  ['a missing end', 'dice: d6\nrows:\n  1-5: a', '3: No row covers 6 on d6. Add one, or widen its neighbour.'],
  ['a short list', 'dice: d4\nrows: [a, b, c]', '2: No row covers 4 on d4. Add one, or widen its neighbour.'],
  [
    'an overlap',
    'dice: d6\nrows:\n  1-4: a\n  4-6: b',
    '4: The rows 1–4 (line 3) and 4–6 both cover 4. Narrow one of them.',
  ],
  [
    'an unreachable row',
    'dice: d8\nrows:\n  1-8: a\n  9-12: b',
    '4: The row 9–12 can never come up: d8 gives 1–8. Change the row or the dice.',
  ],
  [
    'a row past the die',
    'dice: d8\nrows:\n  0-8: a',
    '3: The row 0–8 runs past d8, which gives 1–8. Change the row or the dice.',
  ],
  [
    'a gap that tier reaches',
    'dice: d4 + tier\nrows:\n  1-7: a',
    '3: No row covers 8 on d4 + tier. Add one, or widen its neighbour.',
  ],
  [
    'an empty row',
    'dice: d2\nrows:\n  1: a\n  2:',
    '4: This row is empty. Give it some text, or remove it and close the gap.',
  ],
  ['no rows', 'title: T', '1: This table has no rows. List them under "rows:", one to a line.'],
  ['no dice', 'rows:\n  1-6: a', '1: These rows have no dice. Add a line like dice: d6, or "by" to make a look-up.'],
  ['a backward range', 'dice: d4\nrows:\n  4-1: a', '3: The range "4-1" runs backwards. Write 1-4.'],
  [
    'a key that is no range',
    'dice: d4\nrows:\n  1-4: a\n  five: b',
    '4: "five" is not a range. Write it like 4, 1-3, 20+ or natural 20.',
  ],
  [
    'two natural rows',
    'dice: d4\nrows:\n  1-4: a\n  natural 4: b\n  nat 4: c',
    '5: Two rows take a natural 4. Remove one of them.',
  ],
  ['a bad weight', 'rows:\n  - a\n  - {text: b, weight: 0}', '3: "0" is not a weight. Use 1 to 9999.'],
  [
    'a shuffle with no marks',
    'rows:\n  - a\n  - {text: b, shuffle: yes}',
    '3: This row shuffles, but nothing is marked. Add marks: skip or reroll.',
  ],
  ['an unknown marking rule', 'marks: tick\nrows: [a]', '1: "marks" cannot be "tick". Use skip, reroll or scene.'],
  [
    'dice and a look-up',
    'dice: d1\nby: level\nrows: [a]',
    '2: A table has "dice" or "by", not both. Keep "dice" to roll it, or "by" to look it up.',
  ],
  [
    'reading with no columns',
    'read: apart\nrows: [a]',
    '1: "read" needs columns. Add a line like columns: [Name, Job].',
  ],
  [
    'too few cells',
    'columns: [A, B]\nrows:\n  - [a]',
    '3: This row has 1 cell, not 2. Quote any cell that holds a comma, and write "-" for a blank one.',
  ],
  ['a missing level', 'by: level\nrows:\n  1-19: a', '1: No row covers level 20. Add one, or widen its neighbour.'],
  [
    'a missing word',
    `${SEASON}by: season\nrows:\n  spring: a`,
    '3: No row covers season "winter". Add one, or widen its neighbour.',
  ],
  [
    'a word taken twice',
    `${SEASON}by: season\nrows:\n  spring, winter: a\n  winter: b`,
    '6: Two rows take season "winter". Remove it from one of them.',
  ],
  [
    'a misspelt word',
    `${SEASON}by: season\nrows:\n  spring, winter: a\n  wintr: b`,
    '6: The row "wintr" can never come up: season is never that. Did you mean "winter"?',
  ],
  [
    'a missing column',
    'by: tier\ncolumn_by: d4\ncolumns: [1-3]\nrows:\n  1-4: [a]',
    '3: No column covers 4 on d4. Add one, or widen its neighbour.',
  ],
  ['an unknown variable', row('DC {11 + teir}'), '2: There is no variable "teir". Did you mean "tier"?'],
  [
    'a name from a branch',
    row('{50%: {d4 as wolves}} {wolves}'),
    '2: There is no variable "wolves". The nearest is "level". Declare it under "variables" if it is new.',
  ],
  [
    'words in arithmetic',
    SEASON + row('{season + 1}'),
    '4: season can be "spring", which is not a number. Take it out of this formula.',
  ],
  ['a value out of range', row('a{set level = 30}'), '2: level cannot be "30". Use 1–20.'],
  [
    'a comparison with no such value',
    SEASON + row('{if season = summer: a | b}'),
    '4: season cannot be "summer". Use one of: spring, winter.',
  ],
  [
    'a built-in variable declared',
    'variables:\n  level: {range: 1-3}\nrows: [a]',
    '2: The variable "level" is built in. Remove this one, or rename it.',
  ],
  ['an inline gap', row('{d4: 1-2 a | 4 b}'), '2: No option covers 3 on d4. Add one, or widen its neighbour.'],
  [
    'an inline option with no range',
    row('{d2: gold | lead}'),
    '2: "gold" has no range. Start it with one, as in 1-3, or write {one of: this | that}.',
  ],
  ['an impossible chance', row('{120%: a}'), '2: 120% is more than certain. Use 100% or less.'],
  ['an open brace', row('a {2d6 b'), '2: "{2d6 b" is never closed. Add a }, or write \\{ to print it.'],
  ['a stray brace', row('a } b'), '2: A } closes nothing. Remove it, or write \\} to print it.'],
  [
    'deep nesting',
    row(`${'{50%: '.repeat(11)}a${'}'.repeat(11)}`),
    '2: Braces nest more than 10 deep. Move some into another table.',
  ],
  [
    'an unknown option',
    row('{link t, twice}'),
    '2: "twice" is not an option of a reference. Use +2, with d6, different, column NAME, without NAME or name = value.',
  ],
  [
    'an unknown column',
    'columns: [Name]\nrows:\n  - "{link t, column Nmae}"',
    '3: "t" has no column "Nmae". Did you mean "Name"?',
  ],
  [
    'a likelihood with no numbers',
    'likelihood: t\nrows: [a]',
    '1: The row "1" of "t" is no modifier. End each of its rows with a number like +3.',
  ],
])('%s is reported with its line and fix', (_, source, message) => {
  expect(problems(source)).toEqual([`t.yaml:${message}`]);
});

test('a renamed table is reported with the nearest name', () => {
  expect(problems(row('{roll loot/gems}'), { 'treasure/gems': '- a' })).toEqual([
    't.yaml:2: There is no table "loot/gems". Did you mean "treasure/gems"?',
  ]);
});

test('a ring of automatic rolls is reported once, with its path', () => {
  expect(problems(row('{roll a}'), { a: row('{roll b}'), b: row('{d2: 1 {roll a} | 2 {roll b}}') })).toEqual([
    'a.yaml:2: These rolls never end: a → b → a. Add a row that stops, or change a {roll} to a {link}.',
  ]);
});

test('every problem is reported at once', () => {
  expect(problems('dice: d6\nrows:\n  1-2: "{nope}"\n  2-3: "{roll gone}"\n  5-6:')).toHaveLength(5);
});

test.each([
  ['roll twice on a 20', 'dice: d20\nrows:\n  1-19: a\n  20: "{roll 2 x t}"'],
  ['a ring of links', row('On you go: {link t}')],
  ['a ring with a chance of stopping', row('a {90%: {roll t}}')],
  ['d66 in thirds', 'dice: d66\nrows:\n  11-26: a\n  31-46: b\n  51-66: c'],
  ['negative totals', 'dice: d6-3\nrows:\n  -2 - -1: a\n  0: b\n  1–3: c'],
  ['00 as 100', 'dice: d100\nrows:\n  01-96: a\n  97-00: b'],
  ['a table that starts at 00', 'dice: d100\nrows:\n  00-09: a\n  10-99: b'],
  ['rows that only its modifier reaches', 'dice: d4\nmodifier: tier\nrows:\n  1-4: a\n  5-6: b'],
])('%s is sound', (_, source) => {
  expect(problems(source)).toEqual([]);
});
