import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { thrownIn } from '../../src/games/6d12/dice.ts';
import { latestFight } from '../../src/games/fights/screen/latest.ts';
import { nodesOf } from '../../src/roll/result.ts';
import { builtIn, GAMES, playing } from '../support.ts';

const DATABASE = JSON.parse(readFileSync(new URL('../fixtures/format-1/database.json', import.meta.url), 'utf8'));
const [{ state }] = DATABASE.campaigns.values;

function resumed(name) {
  const { game, last } = structuredClone(state[`play/${name}`]);
  const rules = GAMES.find((one) => one.name === name);
  return Object.assign(playing(rules, state.values, game), {
    last,
    state: { values: state.values, marks: state.marks },
  });
}

const diceOf = (lines) => lines.map(({ roll }) => roll && nodesOf(roll.result).flatMap(({ throws }) => throws));

/** A step that is played over now draws its map too, and reads a village's street in the village's column. */
const MAP_FIELDS = {
  castle: ['from', 'has'],
  realm: ['land', 'course'],
  settlement: ['streets', 'isMapped', 'street'],
};
const RELEASED = GAMES.map(({ name }) => name).filter((name) => !['dungeon', 'adventure'].includes(name));

test.each(RELEASED)('the last step of %s plays over on its stored dice', (name) => {
  const table = resumed(name);
  const { lines } = table.last;
  table.party = ['Wren', 'Ysolde'];
  // No node has this key, so nothing changes, and any die thrown anew fails the test.
  table.overrule({ line: lines.findIndex(({ roll }) => roll), revision: { key: 'none', afresh: true } });
  expect(diceOf(table.lines)).toEqual(diceOf(lines));
  expect(JSON.parse(JSON.stringify(table.game, withoutNewFields(name)))).toEqual(
    JSON.parse(JSON.stringify(state[`play/${name}`].game, withoutNewFields(name))),
  );
});

/** A game may keep a roll, which is made afresh when its step is played over. */
function withoutNewFields(name) {
  const added = ['roll', 'key', ...(MAP_FIELDS[name] ?? [])];
  return (field, value) => (added.includes(field) ? undefined : value);
}

test('the six dice show their stored faces', () => {
  expect(thrownIn(state['play/6d12'].last.lines).map(({ face }) => face)).toEqual([6, 4, 7, 10, 7, 10]);
});

test('a fight in the journal has as many monsters as it says', () => {
  const entry = DATABASE.journal.values.findLast(({ text }) => text.includes('5 bats'));
  expect(latestFight([entry]).kinds.map(({ name }) => name)).toEqual(Array(5).fill('bat'));
});

test('a stored district gets no second merchant of a trade that it has', () => {
  const [table, dice] = [resumed('settlement'), seededDice(1)];
  const { kind, shops } = table.game.districts[0];
  const trades = builtIn().tables.get(`settlement/merchants/${kind}`).rows.length;
  for (let count = shops.length; count < trades; count++) table.act({ type: 'add shop', district: 0 }, dice);
  expect(new Set(table.game.districts[0].shops.map(({ trade }) => trade)).size).toBe(trades);
});
