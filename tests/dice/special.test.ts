import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oddsOf } from '../../src/dice/odds.ts';
import { parseFormula } from '../../src/dice/parse.ts';
import { rollFormula, withTotal } from '../../src/dice/roll.ts';
import { replayedDice } from '../../src/dice/source.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { handfulName, typedFaces } from '../../src/dice/typed.ts';
import { faces } from '../support.ts';

const FATE = { count: 4, sides: 6, read: 'fate', purpose: '' };

test.each([
  ['1d6!', '4', '1d6! [4]'],
  ['1d6!', '6 6 2', '1d6! [6 + 6 + 2] = 14'],
  ['2d6! + 1', '6 3 4', '2d6! [6 + 4, 3] + 1 = 14'],
  ['d2!', '2 2 2 2 2 2 2 2 2 2', 'd2! [2 + 2 + 2 + 2 + 2 + 2 + 2 + 2 + 2 + 2] = 20'],
  ['4dF', '+ 0 - +', '4dF [+ 0 − +] = 1'],
  ['4dF + d6', '--0-,5', '4dF [− − 0 −] + d6 [5] = 2'],
  ['2d6 + 4dF', '3+4,+,+,+,+', '2d6 [3, 4] + 4dF [+ + + +] = 11'],
  ['6dF', '1,2,3,4,5,6', '6dF [− − 0 0 + +] = 0'],
  ['(d4)dF', '2 + +', '(d4 [2]) → 2dF [+ +] = 2'],
  ['4d6 drop lowest', '1 4 5 6', '4d6kh3 [1, 4, 5, 6] = 15'],
  ['d20 with disadvantage', '17 3', '2d20kl1 [17, 3] = 3'],
])('%s showing %s is worked as %s', (written, list, working) => {
  expect(withTotal(rollFormula(parseFormula(written), faces(list)))).toBe(working);
});

test('a player is asked for each die of the first throw, and then for each further throw', () => {
  const [asked, dice] = [[], faces('6 6 1 6 2')];
  const asking = (handful) => (asked.push([handfulName(handful), handful.read, handful.purpose]), dice(handful));
  expect(rollFormula(parseFormula('2d6!'), asking, undefined, 'Loot').total).toBe(21);
  const again = ['d6', 'sum', 'Loot: the 6 explodes'];
  expect(asked).toEqual([['2d6', 'faces', 'Loot'], again, again, again]);
});

test('its throws play a roll over', () => {
  const formula = parseFormula('3d2! + 4dF + d4!');
  const property = fc.property(fc.integer(), (seed) => {
    const first = rollFormula(formula, seededDice(seed));
    expect(rollFormula(formula, replayedDice(first.throws, faces([])))).toEqual(first);
  });
  fc.assert(property, { seed: 3 });
});

test('d6! gives 5 once in 6, 7 once in 36, never 6, and at most 60', () => {
  const { counts, outOf } = oddsOf(parseFormula('d6!'), Number);
  expect([outOf / counts.get(5), outOf / counts.get(7), counts.get(6)]).toEqual([6n, 36n, undefined]);
  expect([[...counts].at(-1), outOf]).toEqual([[60, 1n], 6n ** 10n]);
});

test('4dF gives -4 to 4 in 1, 4, 10, 16, 19, 16, 10, 4 and 1 of 81 ways', () => {
  const { counts, outOf } = oddsOf(parseFormula('4dF'), Number);
  expect([...counts].map(([total, ways]) => [total, Number((ways * 81n) / outOf)])).toEqual(
    [1, 4, 10, 16, 19, 16, 10, 4, 1].map((ways, at) => [at - 4, ways]),
  );
});

test.each(['+0-+', '+ 0 − +', '+,0,-,+', '6415', '5 3 2 6'])('Fate dice may be typed as %s', (typed) => {
  expect(rollFormula(parseFormula('4dF'), (handful) => typedFaces(typed, handful)).working).toBe('4dF [+ 0 − +]');
});

test.each([
  ['2', 'Give all 4 dice of the 4dF.'],
  ['+2', 'Give Fate dice all as +, 0 and -, or all as d6 faces'],
  ['1 0 0 1', 'Give Fate dice all as +, 0 and -, or all as d6 faces'],
  ['1 2 3 7', 'Give Fate dice all as +, 0 and -, or all as d6 faces'],
])('Fate dice typed as %s are refused', (typed, message) => {
  expect(() => typedFaces(typed, FATE)).toThrow(message);
});

test('listed Fate dice as -1, 0 and 1 are refused, not read as d6 faces', () => {
  expect(() => faces('-1,0,1,1')(FATE)).toThrow('Give Fate dice all as');
});
