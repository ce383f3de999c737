import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { ELEMENTS } from '../../src/games/6d12/dice.ts';
import { sixD12 } from '../../src/games/6d12/rules.ts';
import { battlemap } from '../../src/games/battlemap/rules.ts';
import { settlement } from '../../src/games/settlement/rules.ts';
import { builtIn, faces, playing } from '../support.ts';

const colours = Object.fromEntries(ELEMENTS.map((element) => [element, 'red']));
const told = ({ journal }) => journal.map(({ title, text }) => `${title}: ${text}`);

function thrown(dice) {
  const table = playing(sixD12);
  table.act({ type: 'enter', area: 'standard room', colours }, faces(dice, seededDice(1)));
  return table;
}

test('six quiet dice share one entry with their area', () => {
  expect(told(thrown([1, 2, 3, 4, 5, 6]))).toEqual([
    'Area: Standard room. (Monsters 1; Clues 2; Features 3; NPC 4; Treasure 5; Event 6)',
  ]);
});

test('a trap is called a trap, and stands when another die is rerolled', () => {
  const table = thrown([1, 1, 12, 1, 1, 1]);
  const trap = told(table)[1];
  expect(trap).toMatch(/^Features: a trap: /);
  table.overrule({ line: 1, revision: { key: '/', afresh: true } }, faces([2]));
  expect(told(table)[1]).toBe(trap);
});

test('a metropolis takes one entry for each district, and every roll is in it', () => {
  const table = playing(settlement);
  const { districts } = table.act({ type: 'found', size: 5 }, seededDice(1));
  expect(table.journal).toHaveLength(5 + districts.length);
  const story = told(table).join('\n');
  expect(table.lines.filter(({ text }) => !story.includes(text.replace(/^Districts: |\.$/g, '')))).toEqual([]);
});

test('another merchant is of a new trade until the district has them all', () => {
  const [table, dice] = [playing(settlement), seededDice(1)];
  table.act({ type: 'found', size: 0 }, dice);
  const { length } = builtIn().tables.get('settlement/merchants/commodities').rows;
  for (let shops = 3; shops < length; shops++) table.act({ type: 'add shop', district: 0 }, dice);
  expect(new Set(table.game.districts[0].shops.map(({ trade }) => trade)).size).toBe(length);
});

test('renaming a hero does not throw their dice again when another roll is overruled', () => {
  const table = playing(battlemap);
  table.act({ type: 'begin' }, seededDice(1));
  const { heroes } = table.game;
  table.party = ['Wren'];
  expect(table.overrule({ line: 1, revision: { key: '/', row: 1 } }, seededDice(5)).heroes).toEqual(heroes);
});
