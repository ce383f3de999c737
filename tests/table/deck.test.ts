import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawingRule, oddsNotes, oddsSummary } from '../../src/table/deck-words.ts';
import { deckOf, isExact, whyNoDeck } from '../../src/table/deck.ts';
import { builtIn, libraryOf } from '../support.ts';

function dealt(yaml, size?) {
  const library = libraryOf({ t: yaml });
  const deck = deckOf(library.tables.get('t'), library.variables, size);
  const cards = deck.shares.map((share) => share.cards);
  return { cards, size: deck.size, summary: oddsSummary(deck, library), notes: oddsNotes(deck) };
}
const byTotal = (dice, from, to) =>
  `dice: ${dice}\nrows:\n${Array.from({ length: to - from + 1 }, (_, at) => `  ${from + at}: Row`).join('\n')}`;
const weighted = (weights) => `rows:\n${weights.map((weight) => `  - { text: Row, weight: ${weight} }`).join('\n')}`;
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

describe('with no size, a deck is the smallest that has the odds of its dice', () => {
  test.each([
    ['2d6', byTotal('2d6', 2, 12), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]],
    ['wide rows', 'dice: d100\nrows: {1-50: A, 51-75: B, 76-100: C}', [2, 1, 1]],
    ['advantage', byTotal('2d4kh1', 1, 4), [1, 3, 5, 7]],
    ['a natural row', 'dice: d20\nmodifier: 5\nrows: {1-15: A, 16+: B, natural 20: C}', [10, 9, 1]],
    ['dice that explode', 'dice: 1d6!\nrows: {1-5: A, 7+: B}', [5, 1]],
  ])('%s', (_, yaml, cards) => {
    expect(dealt(yaml)).toMatchObject({ cards, notes: [], summary: expect.stringContaining('the same odds') });
  });

  test('so it is for every built-in table that has dice', () => {
    const { tables, variables } = builtIn();
    const decks = [...tables.values()].filter((table) => !whyNoDeck(table)).map((table) => deckOf(table, variables));
    expect(decks.length).toBeGreaterThan(200);
    const inexact = decks.filter(({ shares, size }) => !shares.every((share) => isExact(share, size)));
    expect(inexact.map(({ table }) => table.id)).toEqual([]);
  });

  test('4d6 would take 1,296 cards, so it gets 100 and keeps its rarest rows', () => {
    const { cards, summary, notes } = dealt(byTotal('4d6', 4, 24));
    expect([sum(cards), cards[0], cards.at(-1)]).toEqual([100, 1, 1]);
    expect(summary).toBe('100 cards, as near as that many can come to the odds of 4d6.');
    expect(notes[0]).toBe('Each row in 4 and 24: 1%, not 0.08%.');
  });
});

describe('a deck of a stated size', () => {
  test('tells of each row whose odds differ, and of no other', () => {
    expect(dealt('dice: d10\nrows: {1-5: A, 6-8: B, 9-10: C}', 4)).toEqual({
      size: 4,
      cards: [2, 1, 1],
      summary: '4 cards, as near as that many can come to the odds of d10. A deck of 10 would match them.',
      notes: ['Row 6–8: 25%, not 30%.', 'Row 9–10: 25%, not 20%.'],
    });
  });

  test('spreads its spare cards along the table', () => {
    const { cards, notes } = dealt(byTotal('d6', 1, 6), 8);
    expect(cards).toEqual([1, 2, 1, 1, 2, 1]);
    expect(notes).toEqual(['Each row in 1, 3–4 and 6: 12.5%, not 16.7%.', 'Each row in 2 and 5: 25%, not 16.7%.']);
  });

  test('is as near as any other way to give each row a card', () => {
    const ways = (rows, size) =>
      rows === 1
        ? [[size]]
        : Array.from({ length: size - rows + 1 }, (_, at) =>
            ways(rows - 1, size - at - 1).map((rest) => [at + 1, ...rest]),
          ).flat();
    const tables = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 2, maxLength: 4 });
    fc.assert(
      fc.property(tables, fc.integer({ min: 4, max: 14 }), (weights, size) => {
        const error = (cards) => sum(cards.map((count, at) => (count * sum(weights) - weights[at] * size) ** 2));
        const { cards } = dealt(weighted(weights), size);
        expect(ways(weights.length, size)).toContainEqual(cards);
        expect(error(cards)).toBe(Math.min(...ways(weights.length, size).map(error)));
      }),
      { seed: 1, numRuns: 80 },
    );
  });

  test.each([5, 0, -1, 6.5, 1001, 1e12, NaN])('cannot be %s for six rows', (size) => {
    expect(() => dealt(byTotal('d6', 1, 6), size)).toThrow('Give a whole number from 6 to 1000.');
  });
});

test('a deck says what it takes as fixed, and which rows it leaves out', () => {
  const { cards, summary, notes } = dealt(
    'dice: d4\nmodifier: tier\nrows: {1-3: A, 4-5: B, 6+: C}\npicks: {Always: [D]}',
  );
  expect([cards, summary]).toEqual([[1, 1], '2 cards, with the same odds as d4 + tier, with tier at 1.']);
  expect(notes).toEqual([
    'Row 6+: no card, as only a modifier reaches it.',
    'Rows that are chosen, and never rolled, have no cards.',
  ]);
});

test.each([
  ['by: level\nrows: {1-10: A, 11-20: B}', 'it is looked up, not rolled'],
  ['steps: {First: A, Then: B}', 'all its steps happen'],
  [byTotal('d1001', 1, 1001), 'it has 1001 rows, and a deck holds at most 1000 cards'],
])('a table that cannot be a deck is told why: %#', (yaml, why) => {
  expect(() => dealt(yaml)).toThrow(`"t" cannot be a deck: ${why}`);
});

test('a card is discarded only where its table is marked', () => {
  const ruleOf = (id) => drawingRule(builtIn().tables.get(id));
  expect(ruleOf('battlemap/monster')).toMatch(/discard it.*when a card says so/);
  expect(ruleOf('fortune/boon')).toMatch(/Put it back before the next draw\.$/);
  expect(ruleOf('people/npc')).toContain('Draw once for each heading');
});
