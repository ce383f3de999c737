import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { changeOf, ELEMENTS, thrownIn } from '../../src/games/6d12/dice.ts';
import { sixD12 } from '../../src/games/6d12/rules.ts';
import { nodeOn } from '../../src/play/reading.ts';
import { childrenOf, nodesOf } from '../../src/roll/result.ts';
import { faces, playing } from '../support.ts';

const colours = { Monsters: 'black', Clues: 'blue', Features: 'teal', NPC: 'red', Treasure: 'gold', Event: 'pink' };

function entering(area, dice) {
  const table = playing(sixD12);
  table.act({ type: 'enter', area, colours }, faces(dice, seededDice(1)));
  return table;
}

const dieOf = (table, element) => thrownIn(table.lines).find((die) => die.element === element);
const facesOf = (table) => thrownIn(table.lines).map(({ face }) => face);
const triggered = (table) => thrownIn(table.lines).flatMap((die) => (die.finding ? die.element : []));

const LETTERS = {
  M: /^(fights\/encounter|6d12\/wilderness-fight)$/,
  C: /clue-found/,
  F: /-feature$/,
  T: /^traps/,
  N: /npc$/,
  m: /mundane/,
  i: /individual/,
  H: /hoard/,
  b: /bane/,
  B: /boon/,
  E: /encounters\/here/,
  S: /skill-challenge/,
};

/** One character for each face from 1 to 12: a dot if quiet, and 2 for two features. */
function column(area, element, monsters) {
  const letter = (face) => {
    const dice = ELEMENTS.map((one) => (one === element ? face : one === 'Monsters' ? monsters : 1));
    const result = dieOf(entering(area, dice), element).finding?.roll.result;
    if (!result) return '.';
    const first = nodesOf(result)
      .slice(1)
      .find((node) => node.table);
    const found = Object.keys(LETTERS).find((key) => LETTERS[key].test(first.table));
    return found === 'F' && nodesOf(result).filter((node) => node.table === first.table).length === 2 ? '2' : found;
  };
  return Array.from({ length: 12 }, (_, at) => letter(at + 1)).join('');
}

describe.each`
  area                     | Monsters          | Clues             | Features          | NPC               | Event             | guarded           | unguarded
  ${'standard wilderness'} | ${'.........MMM'} | ${'.........CCC'} | ${'......FFFF2T'} | ${'...........N'} | ${'......bBEESS'} | ${'........mmii'} | ${'........mm..'}
  ${'special wilderness'}  | ${'........MMMM'} | ${'........CCCC'} | ${'....FFFFFFTT'} | ${'..........NN'} | ${'.....bBEESSS'} | ${'.....mmmiiiH'} | ${'.....mmm....'}
  ${'standard room'}       | ${'........MMMM'} | ${'........CCCC'} | ${'.........F2T'} | ${'...........N'} | ${'......bBEESS'} | ${'.........iiH'} | ${'...........H'}
  ${'special room'}        | ${'........MMMM'} | ${'......CCCCCC'} | ${'.......FF2TT'} | ${'..........NN'} | ${'.....bBEESSS'} | ${'........iiHH'} | ${'............'}
  ${'passage'}             | ${'..........MM'} | ${'..........CC'} | ${'........FF2T'} | ${'...........N'} | ${'..........ES'} | ${'..........ii'} | ${'............'}
`('$area', ({ area, guarded, unguarded, ...book }) => {
  test.each(Object.keys(book))('every face of the %s die gives what the book says', (element) => {
    expect(column(area, element, 1)).toBe(book[element]);
  });

  test('the Treasure die gives what the book says, with monsters and without', () => {
    expect([column(area, 'Treasure', 12), column(area, 'Treasure', 1)]).toEqual([guarded, unguarded]);
  });
});

test('the six d12s are asked for first, by element and colour', () => {
  const asked = [];
  const dice = faces([12, 12, 12, 12, 12, 12], seededDice(1));
  playing(sixD12).act({ type: 'enter', area: 'special room', colours }, (handful) => {
    asked.push(`${handful.count}d${handful.sides} ${handful.purpose}`);
    return dice(handful);
  });
  expect(asked.slice(0, 6)).toEqual(ELEMENTS.map((element) => `1d12 ${element} die (${colours[element]})`));
  expect(asked.length).toBeGreaterThan(6);
});

test.each([
  ['room', 4, [1, 7, 1, 1, 1, 1], []],
  ['room', 5, [1, 7, 1, 1, 1, 1], ['Clues']],
  ['wilderness', 4, [1, 1, 5, 1, 1, 1], []],
  ['wilderness', 5, [1, 1, 5, 1, 1, 1], ['Features']],
])('a %s with %i on the d6 is special only on 5 or 6', (area, d6, dice, found) => {
  expect(triggered(entering(area, [d6, ...dice]))).toEqual(found);
});

test('monsters in one room guard no treasure in the next', () => {
  const table = entering('standard room', [12, 1, 1, 1, 1, 1]);
  table.act({ type: 'enter', area: 'standard room', colours }, faces([1, 1, 1, 1, 11, 1]));
  expect(triggered(table)).toEqual([]);
});

test('rerolling one die leaves the other five, and what they found', () => {
  const table = entering('standard room', [1, 9, 10, 12, 12, 1]);
  const found = () =>
    thrownIn(table.lines)
      .slice(1, 5)
      .map(({ finding }) => finding.text);
  const before = found();
  table.overrule(changeOf(dieOf(table, 'Event')), faces([8], seededDice(2)));
  expect(facesOf(table)).toEqual([1, 9, 10, 12, 12, 8]);
  expect(found()).toEqual(before);
  expect(nodeOn(dieOf(table, 'Event').finding.roll.result, 'fortune/boon')).toBeDefined();
});

test('treasure comes and goes with the Monsters die', () => {
  const table = entering('standard room', [4, 1, 1, 1, 11, 1]);
  table.overrule(changeOf(dieOf(table, 'Monsters'), 9), seededDice(3));
  expect(triggered(table)).toEqual(['Monsters', 'Treasure']);
  table.overrule(changeOf(dieOf(table, 'Monsters'), 8));
  expect(triggered(table)).toEqual([]);
});

test('a die that was set by hand stays set through other changes, until it is rerolled', () => {
  const table = entering('passage', [1, 1, 1, 1, 1, 1]);
  table.overrule(changeOf(dieOf(table, 'NPC'), 5));
  table.overrule(changeOf(dieOf(table, 'Clues')), faces([3]));
  expect(facesOf(table)).toEqual([1, 3, 1, 5, 1, 1]);
  table.overrule(changeOf(dieOf(table, 'NPC')), faces([2]));
  table.overrule(changeOf(dieOf(table, 'Event'), 4));
  expect(facesOf(table)).toEqual([1, 3, 1, 2, 1, 4]);
});

test('a die that was set by hand is thrown as usual in the next area', () => {
  const table = entering('passage', [1, 1, 1, 1, 1, 1]);
  table.overrule(changeOf(dieOf(table, 'NPC'), 5));
  table.act({ type: 'enter', area: 'passage', colours }, faces([2, 2, 2, 2, 2, 2]));
  expect(facesOf(table)).toEqual([2, 2, 2, 2, 2, 2]);
});

test('rerolling what a die found leaves the die alone', () => {
  const table = entering('standard room', [1, 1, 10, 1, 1, 1, 1]);
  const feature = () => childrenOf(dieOf(table, 'Features').finding.roll.result)[0];
  const line = table.lines.indexOf(dieOf(table, 'Features').finding);
  table.overrule({ line, revision: { key: feature().key, afresh: true } }, faces([94], seededDice(1)));
  expect([feature().landing.total, facesOf(table)]).toEqual([94, [1, 1, 10, 1, 1, 1]]);
});
