import { expect, test } from 'vitest';
import { priceWords } from '../../src/compendium/wording.ts';
import { afterPaying } from '../../src/creatures/purse.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { settlement } from '../../src/games/settlement/rules.ts';
import { builtIn } from '../support.ts';
import { Party, ready } from './fight-support.ts';

test.each([
  [{ gp: 10 }, 150, { gp: 8, sp: 5 }],
  [{ gp: 1, sp: 7 }, 50, { gp: 1, sp: 2 }],
  [{ pp: 1, cp: 3 }, 1, { pp: 1, cp: 2 }],
  [{ pp: 1 }, 1, { pp: 0, gp: 9, sp: 9, cp: 9 }],
  [{ ep: 1, sp: 5 }, 100, { ep: 0, sp: 0 }],
  [{ sp: 9 }, 100, undefined],
])('%o less %i cp leaves %o', (purse, price, left) => expect(afterPaying(purse, price)).toEqual(left));

test('every ware that is in the compendium has its price there, and every other has a price', () => {
  const gear = new Map(
    builtIn().compendium.entries.map(({ name, cost }) => [name, typeof cost === 'number' && priceWords(cost)]),
  );
  const wares = [...builtIn().tables.values()]
    .filter(({ id }) => id.startsWith('settlement/wares/'))
    .flatMap(({ rows }) => rows.map(({ cells }) => cells.map((cell) => cell.join(''))));
  expect(wares.filter(([name]) => gear.get(name)).length).toBeGreaterThan(80);
  expect(
    wares.filter(([name, price]) => !/^[\d,]+ [csg]p$/.test(price) || (gear.get(name) || price) !== price),
  ).toEqual([]);
});

/** At a good swordsmith's, with a dagger, a spear, a handaxe, a mace and a longsword. */
function shopping(...purses) {
  const play = new Party([ready('Ilse', 1), ready('Tobrin', 1)], settlement);
  play.act({ type: 'found', size: 3 }, seededDice(1));
  Object.assign(play.game.districts[0], {
    kind: 'smiths',
    shops: [{ trade: 'A swordsmith', row: '1', quality: 'good' }],
  });
  purses.forEach((purse, at) => Object.assign(play.state.cards[at], { purse, pack: [] }));
  play.act({ type: 'stock', district: 0, shop: 0 }, [1, 2, 2, 3, 4, 6]);
  return Object.assign(play, {
    buy: (ware, buyer = 0) => play.act({ type: 'buy', district: 0, shop: 0, ware, buyer }),
  });
}

test('a good smith stocks five different weapons, and buying one moves coins and fills the pack', () => {
  const play = shopping({ gp: 20 }, { gp: 3 });
  expect(play.told.at(-1)).toBe(
    'A swordsmith: For sale: Dagger, 2 gp; Spear, 1 gp; Handaxe, 5 gp; Mace, 5 gp; Longsword, 15 gp.',
  );
  play.buy(4);
  expect(Object.values(play.state.cards)).toMatchObject([
    { purse: { gp: 5 }, pack: [{ name: 'Longsword', count: 1 }] },
    { purse: { gp: 3 }, pack: [] },
  ]);
});

test('the party makes up what the buyer lacks, and nothing changes hands if it cannot', () => {
  const play = shopping({ gp: 4 }, { gp: 3 });
  expect(() => play.buy(4)).toThrow('The party has less than 15 gp.');
  play.buy(2, 1);
  expect(Object.values(play.state.cards).map(({ purse, pack }) => [purse.gp, pack.length])).toEqual([
    [2, 0],
    [0, 1],
  ]);
  expect(play.told.at(-1)).toBe('Bought: Tobrin buys Handaxe for 5 gp, with help from Ilse.');
});
