import { expect, test } from 'vitest';
import { splitAtDice } from '../../src/dice/find.ts';
import { parseFormula } from '../../src/dice/parse.ts';
import { rollFormula, withTotal } from '../../src/dice/roll.ts';
import { randomDice } from '../../src/dice/source.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { typedFaces } from '../../src/dice/typed.ts';
import { faces } from '../support.ts';

const rolled = (written, dice, level = 1) => rollFormula(parseFormula(written), faces(dice), () => level);
const handful = (count, sides, read = 'sum') => ({ count, sides, read, purpose: '' });

test.each([
  ['d8 + d12', [3, 6], 9],
  ['2D6 x 10', [3, 4], 70],
  ['d6 − 3', [1], -2],
  ['d66', [3, 5], 35],
  ['d8 with d100', [3, 42], 342],
  ['d8 with d100', [8, 42], 42],
  ['d8 with d100', [7, '00'], 800],
  ['(d6 + 1)d6', [1, 5, 6], 11],
  ['4d6kh3', [1, 4, 5, 6], 15],
  ['4d6kl3', [6, 1, 6, 2], 9],
  ['4d6kh2', [5, 1, 6, 4], 11],
  ['4d6kl1', [5, 2, 6, 4], 2],
  ['2d6kh3', [5, 2], 7],
  ['d6 / 2', [5], 2],
  ['1 / 3 * 3', [], 1],
  ['2 + 3 * 4', [], 14],
])('%s showing %j totals %i', (written, dice, total) => {
  expect(rolled(written, dice).total).toBe(total);
});

test('a minimum keeps one die at level 1', () => {
  expect(rolled('(level - 3, min 1)d6', [4]).total).toBe(4);
});

test('level 3 times 1.5 rounds up to five dice', () => {
  expect(rolled('(level * 1.5, round up)d6', [1, 1, 1, 1, 1], 3).total).toBe(5);
});

test('the working shows each die and variable', () => {
  expect(withTotal(rolled('2d6 + level', [3, 4], 2))).toBe('2d6 [3, 4] + level [2] = 9');
});

test.each([
  ['2d', '"2d" is not a formula: +, -, * or / is needed at "d". Write it like 2d6 + 1.'],
  ['d6 +', '"d6 +" is not a formula: a number, a die or a variable is needed at the end. Write it like 2d6 + 1.'],
  ['d0', 'There is no d0. Use a die with 1 to 1000000 sides.'],
  ['999999d999999', '999999 dice is too many. Roll at most 1000 at once.'],
])('%s is refused', (written, message) => {
  expect(() => parseFormula(written)).toThrow(message);
});

test('a seed always gives the same dice, and another seed others', () => {
  const thrown = (seed) => seededDice(seed)(handful(20, 20));
  expect(thrown(7)).toEqual(thrown(7));
  expect(thrown(7)).not.toEqual(thrown(8));
});

test('seeded dice are fair', () => {
  const thrown = seededDice(1)(handful(60_000, 6));
  const chiSquared = [1, 2, 3, 4, 5, 6].reduce(
    (sum, face) => sum + (thrown.filter((one) => one === face).length - 1e4) ** 2 / 1e4,
    0,
  );
  // The 99.9th percentile for five degrees of freedom.
  expect(chiSquared).toBeLessThan(20.5);
});

test('random dice show every face and no other', () => {
  expect(new Set(randomDice()(handful(1000, 6)))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

test.each([
  ['7', handful(2, 6), [7]],
  ['3 4', handful(2, 6), [3, 4]],
  ['00', handful(1, 100), [100]],
  ['0', handful(1, 10), [10]],
  ['35', handful(2, 6, 'digits'), [3, 5]],
])('a player may type %s', (typed, dice, wanted) => {
  expect(typedFaces(typed, dice)).toEqual(wanted);
});

test.each([
  ['13', handful(2, 6), '2d6 cannot total 13. Give a number from 2 to 12.'],
  ['17', handful(2, 6, 'digits'), 'A d6 cannot show 7. Give a number from 1 to 6.'],
  ['25', handful(2, 20, 'faces'), 'Give all 2 dice of the 2d20.'],
  ['', handful(1, 8), 'Give one number for the d8.'],
])('typing "%s" is refused', (typed, dice, message) => {
  expect(() => typedFaces(typed, dice)).toThrow(message);
});

test('dice are found in prose, and look-alikes are not', () => {
  const found = splitAtDice('Take 2d6 + 3 from the d20, then 1d4 × 1,000 gp. Add6 and two d12s stay.');
  expect(found.filter((run) => run.formula).map((run) => run.text)).toEqual(['2d6 + 3', 'd20', '1d4 × 1,000']);
});
