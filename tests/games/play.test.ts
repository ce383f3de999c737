import { expect, test } from 'vitest';
import { defineTags, pointsSpentOn } from '../../src/game.ts';
import { faces, playing } from '../support.ts';

const RANKS = defineTags('minion', 'soldier', 'leader');

/** Counts the monsters that Standard Encounters bring, and the points spent. */
const skirmish = {
  start: { monsters: 0, points: 1, distance: 0 },
  reduce(game, action, turn) {
    if (action === 'kill') return { ...game, monsters: game.monsters - 1 };
    const result = turn.table('battlemap/standard-encounter');
    const points = turn.pay(pointsSpentOn(result), game.points, 'point');
    return { points, monsters: game.monsters + RANKS.on(result).length, distance: turn.dice('d12', 'Distance') };
  },
};

function deadlyFight() {
  const table = playing(skirmish);
  table.act('fight', faces([9, 7]));
  return table;
}

test('a reroll redoes the bookkeeping and the marks, and leaves the other dice', () => {
  const table = deadlyFight();
  expect(table.overrule({ line: 0, revision: { key: '/', afresh: true } }, faces([5]))).toEqual({
    monsters: 2,
    points: 1,
    distance: 7,
  });
  expect(table.state.marks).toEqual({ 'battlemap/standard-encounter': ['4–6'] });
});

test('spending pays its cost and adds to the dice that were seen', () => {
  const table = deadlyFight();
  table.overrule({ line: 0, revision: { key: '/', spend: -2 } });
  expect([table.game.points, table.lines[0].text]).toEqual([0, 'Hard. 1 Leader and 1 Soldier.']);
});

test('quiet bookkeeping since the roll survives an overruling', () => {
  const table = deadlyFight();
  table.act('kill');
  expect(table.overrule({ line: 0, revision: { key: '/', row: 0 } }).monsters).toBe(2);
});

test('rerolling one line keeps the mark that another made', () => {
  const table = deadlyFight();
  table.overrule({ line: 1, revision: { key: '/', afresh: true } }, faces([2]));
  expect([table.game.distance, table.state.marks]).toEqual([2, { 'battlemap/standard-encounter': ['9'] }]);
});
