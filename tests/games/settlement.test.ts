import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { settlement } from '../../src/games/settlement/rules.ts';
import { blocksWalked, isDisturbed, settlementName, valuesOf } from '../../src/games/settlement/settlement.ts';
import { atEdge } from '../../src/games/settlement/streets.ts';
import { nodesOf } from '../../src/roll/result.ts';
import { faces, playing } from '../support.ts';

const [CAMP, HAMLET, VILLAGE, TOWN, CITY, METROPOLIS] = [0, 1, 2, 3, 4, 5];
const BASICS = ['commodities', 'hospitality', 'residential'];
const TOWN_ALWAYS = [...BASICS, 'artisan', 'government', 'military'];
const ALL = [
  ...TOWN_ALWAYS,
  'adventurers',
  'arcane',
  'commerce',
  'divine',
  'entertainment',
  'services',
  'scribes',
  'smiths',
];
const SIZES = [
  [HAMLET, BASICS, 3, 3],
  [VILLAGE, BASICS, 3, 5],
  [TOWN, TOWN_ALWAYS, 6, 13],
  [CITY, ALL, 14, 24],
  [METROPOLIS, ALL, 25, 36],
];
const any = () => seededDice(1);
const kinds = (game) => game.districts.map(({ kind }) => kind);
const where = (game, kind) => kinds(game).indexOf(kind);

/** The town of the rules' example, with no district detailed yet: disorder +2, and Arcane and Smiths' Districts. */
function ottergate() {
  const play = playing(settlement);
  play.act({ type: 'found', sketch: true }, faces([51, 33, 90, 4, 40, 3, 4, 3, 2, 8]));
  return play;
}

/** The Smiths' District has DC 13. Its three merchants get 15, 1 and 20 for quality. */
function atTheForges(check = [10]) {
  const play = ottergate();
  const district = where(play.game, 'smiths');
  play.act({ type: 'enter', district }, faces([...check, 1, 2, 3, 15, 1, 20]));
  return { play, district };
}

test("the rules' example gives Ottergate, a town of eight districts", () => {
  const { game } = ottergate();
  expect(settlementName(game)).toBe('Ottergate');
  expect(valuesOf(game)).toEqual({ settlement_size: 'town', disorder: 2 });
  expect(kinds(game).toSorted()).toEqual([...TOWN_ALWAYS, 'arcane', 'smiths'].toSorted());
});

test.each(SIZES)(
  'size %i always has its required districts, each checked and with merchants',
  (size, always, least, most) => {
    const whole = fc.property(fc.integer(), (seed) => {
      const game = playing(settlement).act({ type: 'found', size }, seededDice(seed));
      expect(kinds(game)).toEqual(expect.arrayContaining(always));
      expect(game.districts.length).toBeGreaterThanOrEqual(least);
      expect(game.districts.length).toBeLessThanOrEqual(most);
      expect(new Set(kinds(game)).size).toBe(Math.min(14, game.districts.length));
      for (const { check, shops } of game.districts) {
        expect(check.text).toMatch(/Disturbance DC \d+/);
        expect(new Set(shops.map(({ trade }) => trade)).size).toBe(3);
      }
    });
    fc.assert(whole, { seed: 1, numRuns: 8 });
  },
);

test('an encampment has merchants, but no disturbance check and no edge', () => {
  const play = playing(settlement);
  play.act({ type: 'found', size: CAMP }, any());
  play.act({ type: 'enter' });
  play.act({ type: 'street' }, faces([2], any()));
  expect(play.game.districts.map(({ check, shops }) => [check, shops.length])).toEqual([[undefined, 3]]);
  expect(atEdge(play.game)).toBe(false);
});

test.each([
  [[10], false],
  [[11, 2], true],
])('with disorder +2 against DC 13, dice of %j give a disturbance: %s', (dice, disturbed) => {
  const play = ottergate();
  const district = where(play.game, 'smiths');
  play.act({ type: 'detail', district }, faces(dice, any()));
  expect(isDisturbed(play.game.districts[district])).toBe(disturbed);
});

test('a change of rule reads the same d20 against the new disorder', () => {
  const { play, district } = atTheForges([10]);
  play.act({ type: 'revise', part: 'rule', revision: { key: '/', row: 0 }, sketch: true }, any());
  expect(isDisturbed(play.game.districts[district])).toBe(true);
});

test("a merchant's quality comes from the settlement's column", () => {
  const { play, district } = atTheForges();
  expect(play.game.districts[district].shops.map(({ quality }) => quality)).toEqual(['good', 'atrocious', 'excellent']);
});

test.each([
  ['common', 8, 'In stock.'],
  ['uncommon', 12, 'Not in stock.'],
  ['uncommon', 13, 'In stock.'],
])('a good merchant asked for something %s, on a %i: %s', (rarity, d20, answer) => {
  const { play, district } = atTheForges();
  expect(play.act({ type: 'ask', district, shop: 0, rarity }, faces([d20])).asked.answer.text).toBe(answer);
});

test('a change of size brings the districts that the new size needs, and keeps the name', () => {
  const { play } = atTheForges();
  const game = play.act({ type: 'revise', part: 'size', revision: { key: '/', row: HAMLET } }, any());
  expect(kinds(game)).toEqual(BASICS);
  expect(settlementName(game)).toBe('Ottergate');
  expect(game.walk).toBeUndefined();
});

test('a chosen size can be rerolled', () => {
  const play = playing(settlement);
  play.act({ type: 'found', size: VILLAGE }, any());
  const game = play.act({ type: 'revise', part: 'size', revision: { key: '/', afresh: true } }, faces([5], any()));
  expect(valuesOf(game).settlement_size).toBe('city');
  expect(kinds(game)).toEqual(expect.arrayContaining(ALL));
});

test('coming back to a district checks it again, and keeps its wealth and merchants', () => {
  const play = ottergate();
  const district = where(play.game, 'residential');
  const { shops } = play.act({ type: 'enter', district }, faces([4, 13], any())).districts[district];
  const again = play.act({ type: 'enter', district }, faces([14], any())).districts[district];
  expect(again.check.text).toContain('DC 16');
  expect(isDisturbed(again)).toBe(true);
  expect(again.shops).toEqual(shops);
});

test("two junctions end a town's district, and a straight street ends no block", () => {
  const { play, district } = atTheForges();
  const edges = [2, 1, 5].map((d10) => atEdge(play.act({ type: 'street' }, faces([d10], any()))));
  expect(edges).toEqual([false, false, true]);
  const { walk } = play.act({ type: 'enter' }, any());
  expect(walk.district).not.toBe(district);
  expect(blocksWalked(walk)).toBe(0);
});

test('rerolling a junction into a bend gives its block back', () => {
  const { play } = atTheForges();
  play.act({ type: 'street' }, faces([2], any()));
  const revision = { key: '/', afresh: true };
  expect(blocksWalked(play.act({ type: 'revise scene', scene: 'street', revision }, faces([6], any())).walk)).toBe(0);
});

test('no street has two events or two encounters, even when every chance comes up', () => {
  const { play } = atTheForges();
  for (let d10 = 1; d10 <= 10; d10++) {
    const eager = ({ count, sides, purpose }) =>
      Array(count).fill(purpose === 'Street Activity' && sides === 20 ? 20 : 1);
    const nodes = nodesOf(play.act({ type: 'street' }, faces([d10], eager)).walk.street.roll.result);
    const times = (table) => nodes.filter((node) => node.table === table && node.landing).length;
    expect([d10, times('settlement/street-event'), times('encounters/urban')]).toEqual([d10, 1, 1]);
  }
});

test("a settlement goes by its own size and disorder, whatever the campaign's have become", () => {
  const play = playing(settlement, { disorder: -5, settlement_size: 'encampment' }, ottergate().game);
  const district = where(play.game, 'smiths');
  expect(isDisturbed(play.act({ type: 'detail', district }, faces([11], any())).districts[district])).toBe(true);
});
