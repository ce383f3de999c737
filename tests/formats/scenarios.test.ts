import { expect, test } from 'vitest';
import { textOf } from '../../src/roll/result.ts';
import { onTable, roll } from '../../src/roll/roll.ts';
import { FRESH } from '../../src/roll/state.ts';
import { rowFor } from '../../src/table/landing.ts';
import { faces } from '../support.ts';
import { foundryWith, oddsIn, read, tablesOf } from './reading.ts';

const rolled = (text, dice, name = 't.txt', id = 't') =>
  textOf(roll(read(text, name).library, onTable(id), FRESH, faces(dice)).roll.result);

test('a d100 that ends in 97-00 or a lone 00 gives its last row on 100', () => {
  expect(rolled('d100\n01-96 Mud\n97-00 Gold', [100])).toBe('Gold');
  expect(rolled('d100\n01-99 Mud\n00 Gold', [100])).toBe('Gold');
});

test('a d100 that starts at 00 runs from 0 to 99', () => {
  expect(tablesOf('d100\n00-09 Gold\n10-99 Mud')).toEqual([['d00', '0–9 Gold', '10–99 Mud']]);
  expect(tablesOf('d100\n00 Gold\n01-99 Mud')).toEqual([['d00', '0 Gold', '1–99 Mud']]);
});

test('any dash, leading zeros, non-breaking spaces and empty lines read as a clean table', () => {
  expect(tablesOf('d12\n\n01–04\u00a0Rats\n\n05—08 Bats\n\n09\u00a0-\u00a012 Cats\n')).toEqual([
    ['d12', '1–4 Rats', '5–8 Bats', '9–12 Cats'],
  ]);
});

test('a range and its text may stand on separate lines', () => {
  expect(tablesOf('d12\n01–04\nRats\n\n05—08\n\n3 bats\n09 - 12\nCats')).toEqual([
    ['d12', '1–4 Rats', '5–8 3 bats', '9–12 Cats'],
  ]);
});

test('a pasted row that wraps onto a number stays one row', () => {
  const text = 'Omens\nd4 Omen\n1 Crows.\n2 A hare stops\n10 feet away.\n3 Fog.\n4 Bells.';
  expect(tablesOf(text)).toEqual([['d4', '1 Crows.', '2 A hare stops 10 feet away.', '3 Fog.', '4 Bells.']]);
  expect(read(text).drafts[0].settings.title.text).toBe('Omens');
  expect(read(text).notices).toEqual(['Pasted text:5: Lines with no range are joined to the row above: 5.']);
});

test("a row that wraps onto the next row's number stays one row", () => {
  expect(tablesOf('d3\n1 You meet\n2 drovers.\n2 Fog.\n3 Bells.')).toEqual([
    ['d3', '1 You meet 2 drovers.', '2 Fog.', '3 Bells.'],
  ]);
});

test('rows from 11 to 66 are a d66, a third each, on which 17 cannot be typed', () => {
  const text = '11-26 Low\n31-46 Middle\n51-66 High';
  expect(read(text).problems).toEqual([]);
  expect(oddsIn(text)).toEqual([1 / 3, 1 / 3, 1 / 3]);
  expect(() => rolled(text, [17])).toThrow('A d6 cannot show 7');
});

test('66 rows numbered from 1 are not a d66', () => {
  const text = Array.from({ length: 66 }, (_, at) => `${at + 1} Row`).join('\n');
  expect(oddsIn(text)).toEqual(Array(66).fill(1 / 66));
});

test.each(['-', '−'])('zero and negative totals find their rows, written with %s', (minus) => {
  for (const [gap, name] of [
    [' ', 't.txt'],
    [',', 't.csv'],
  ]) {
    const text = [`d6${minus}3${gap}Mood`, `${minus}2 - ${minus}1${gap}Sour`, `0${gap}Flat`, `1-3${gap}Sweet`].join(
      '\n',
    );
    expect([1, 2, 3, 4, 6].map((face) => rolled(text, [face], name))).toEqual([
      'Sour',
      'Sour',
      'Flat',
      'Sweet',
      'Sweet',
    ]);
  }
});

test('rows past the die are named with their file and line', () => {
  expect(read('d8,Find\n1-8,Moss\n9-10,Bone\n11-12,Ring', 'finds.csv').problems).toEqual([
    'finds.csv:3: The row 9–10 can never come up: d8 gives 1–8. Change the row or the dice.',
    'finds.csv:4: The row 11–12 can never come up: d8 gives 1–8. Change the row or the dice.',
  ]);
});

test('an empty formula over rows 1 to 20 becomes a d20, and that is said', () => {
  const text = foundryWith('', [
    { range: [1, 15], text: 'Dust' },
    { range: [16, 20], text: 'Coin' },
  ]);
  expect(tablesOf(text)).toEqual([['d20', '1–15 Dust', '16–20 Coin']]);
  expect(read(text).notices.join()).toContain('No dice are named: d20 is used');
});

test('a d100 list of 99 entries is refused', () => {
  const text = ['d100 Names', ...Array(99).fill('Ada')].join('\n');
  expect(read(text).problems).toEqual(['Pasted text:100: No row covers 100 on d100. Add one, or widen its neighbour.']);
});

test('a row with no text keeps its place and is reported', () => {
  const text = 'd3,Find\n1,Moss\n2,\n3,Bone';
  expect(tablesOf(text, 't.csv')).toEqual([['d3', '1 Moss', '2 (blank)', '3 Bone']]);
  expect(read(text, 't.csv').notices).toEqual(['t.csv:3: The row 2 has no text, so it reads "(blank)".']);
});

test.each(['| By day | |', '| | By day |'])('the caption row %s heads the rows and shifts none of them', (caption) => {
  const [table] = read(`| d6 | Sight |\n|-|-|\n${caption}\n| 1-3 | Smoke |\n| 4-6 | Riders |`).library.tables.values();
  expect(table.rows[0].group).toBe('By day');
  expect(table.rows[rowFor(table, 4, 0)].cells).toEqual([['Riders']]);
});

test('ranges decide the odds, whatever the weights say', () => {
  const results = [
    { range: [1, 9], weight: 1, text: 'Dust' },
    { range: [10, 10], weight: null, text: 'Coin' },
  ];
  expect(oddsIn(foundryWith('1d10', results))).toEqual([0.9, 0.1]);
});

test('Foundry results that overlap are all given', () => {
  const text = foundryWith('1d4', [
    { range: [1, 4], text: 'Coins' },
    { range: [3, 4], text: 'Gem' },
  ]);
  expect(tablesOf(text)).toEqual([['1d4', '1–2 Coins', '3–4 Coins; Gem']]);
  expect(read(text).notices.join()).toContain('overlap, first at 3');
});

test('rows that overlap in any other format are refused', () => {
  expect(read('d4\n1-4 Coins\n3-4 Gem').problems).toEqual([
    'Pasted text:3: The rows 1–4 (line 2) and 3–4 both cover 3–4. Narrow one of them.',
  ]);
});

test('an escaped bar survives two tables deep', () => {
  const table = (name, cell) => `## ${name}\n\n| dice: d1 | Text |\n|-|-|\n| 1 | ${cell} |\n^${name}\n`;
  const text =
    table('a', 'A sign: `dice: [[t^b]]\\|nodice`') + table('b', '`dice: [[#^c]]`') + table('c', 'In \\| Out');
  expect(rolled(text, [], 't.md', 't/a')).toBe('A sign: In | Out.');
});

test('seven bare lines are a d7', () => {
  expect(tablesOf('Ash\nElm\nFir\n2 oaks\nYew\nBox\nBay')).toEqual([
    ['d7', '1 Ash', '2 Elm', '3 Fir', '4 2 oaks', '5 Yew', '6 Box', '7 Bay'],
  ]);
});
