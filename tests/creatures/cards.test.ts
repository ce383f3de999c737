// A hero's card outside a fight.
import { describe, expect, test } from 'vitest';
import { callsIn } from '../../src/creatures/calls.ts';
import { initiativeBonus, saveBonus, skillBonus } from '../../src/creatures/card.ts';
import { checkDice } from '../../src/creatures/checks.ts';
import { raisedTo } from '../../src/creatures/level.ts';
import { READY_MADE } from '../../src/creatures/ready-made.ts';
import { rebasedCards } from '../../src/creatures/rebase.ts';
import { doing, typedDamage } from '../../src/creatures/typed.ts';
import { conditionStatus } from '../../src/creatures/vitals.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { groveRules } from '../../src/games/grove/rules.ts';
import { UNPLANTED } from '../../src/games/grove/grove.ts';
import { isOnCard } from '../../src/games/grove/checks.ts';
import { realm } from '../../src/games/realm/rules.ts';
import { lootIn } from '../../src/play/loot.ts';
import { textOf } from '../../src/roll/result.ts';
import { onTable, roll } from '../../src/roll/roll.ts';
import { FRESH } from '../../src/roll/state.ts';
import { Party, plain, ready } from '../games/fight-support.ts';
import { builtIn, faces } from '../support.ts';

describe('the ready-made heroes', () => {
  test.each([
    // Hit points at levels 1, 3 and 5: the Hit Die's top, then its average, with Con each time.
    ['Ilse', [12, 28, 44], [[], [], []]],
    ['Tobrin', [12, 30, 48], [[2], [4, 2], [4, 3, 2]]],
    ['Pell', [10, 24, 38], [[], [], []]],
    ['Saveth', [7, 17, 27], [[2], [4, 2], [4, 3, 2]]],
    ['Corvane', [12, 28, 44], [[], [3], [4, 2]]],
    ['Ozreth', [11, 25, 39], [[], [3], [4, 2]]],
  ])('%s has hit points %j and slots %j', (name, hp, slots) => {
    const cards = [1, 3, 5].map((level) => ready(name, level).card);
    expect(cards.map((card) => [card.left, card.hp, card.slots])).toEqual(hp.map((one, at) => [one, one, slots[at]]));
  });

  test('at level 5 have a proficiency bonus of 3, doubled by expertise', () => {
    const [pell, saveth] = [ready('Pell', 5).card, ready('Saveth', 5).card];
    expect([
      skillBonus(pell, 'stealth'),
      skillBonus(pell, 'acrobatics'),
      saveBonus(pell, 'dex'),
      initiativeBonus(pell),
    ]).toEqual([10, 7, 7, 4]);
    expect([pell.attacks[0].toHit, pell.xp, saveth.casting]).toEqual([7, 6500, { ability: 'int', dc: 15, toHit: 7 }]);
  });

  test('know only spells that the compendium has, at levels that they can cast', () => {
    const cards = READY_MADE.flatMap(({ card }) => [1, 2, 3, 4, 5].map((level) => raisedTo(card, level)));
    const known = cards.flatMap(({ spells, slots }) => spells.map((spell) => ({ ...spell, top: slots.length })));
    const wrong = known.filter(({ name, level, top }) => {
      const spell = builtIn().compendium.find('spell', name);
      return spell?.name !== name || spell.level !== level || level > top;
    });
    expect([READY_MADE.length, known.length > 100, wrong]).toEqual([6, true, []]);
  });
});

describe('a rest', () => {
  const spent = { 'slot 1': 2, 'Turn Undead': 1, 'hit dice': 5 };
  function after(moment, changes) {
    const party = new Party([ready('Tobrin', 5, { left: 3, temp: 4, exhaustion: 2, spent, ...changes })]);
    party.withHeroes((_, turn) => turn.pass(moment));
    return party.card;
  }

  test('that is short brings back only what comes back on one', () =>
    expect(after('short rest')).toEqual(
      expect.objectContaining({ left: 3, temp: 4, spent: { 'slot 1': 2, 'hit dice': 5 } }),
    ));

  test('that is long restores hit points, slots and half the Hit Dice, and ends temporary hit points', () =>
    expect(after('long rest')).toEqual(
      expect.objectContaining({ left: 48, temp: 0, exhaustion: 1, spent: { 'hit dice': 3 } }),
    ));

  test('with surges gives back a quarter of the Hit Dice, or all', () =>
    expect(['short rest', 'long rest'].map((moment) => after(moment, { surges: true }).spent['hit dice'])).toEqual([
      4, 0,
    ]));

  test('at 0 HP does no more than wake the stable', () =>
    expect(['stable', 'dead'].map((fate) => after('long rest', { left: 0, fate }).left)).toEqual([1, 0]));

  test('in a Realm Crawl camp reaches the party, whose best forager finds the site', () => {
    const party = new Party([ready('Tobrin', 1, { left: 1 }), ready('Corvane')], realm);
    party.act({ type: 'morning' }, seededDice(3));
    party.act({ type: 'halt' });
    party.act({ type: 'camp' }, ({ count, purpose }) => Array(count).fill(purpose === 'Survival check' ? 19 : 1));
    expect([party.lines[0].text, party.card.left]).toEqual(['23', 12]);
  });
});

test('the grove’s caretaker is the first hero, unless the player has put in other figures', () => {
  const { card } = ready('Corvane');
  const party = new Party([{ name: 'Wren' }], groveRules);
  party.act({ type: 'modifier', check: 'nature', by: 3 });
  expect([
    isOnCard(UNPLANTED, 'nature', card),
    isOnCard(UNPLANTED, 'herbalism', card),
    isOnCard(party.game, 'nature', card),
  ]).toEqual([true, false, false]);
});

describe('from the card', () => {
  test('a Hit Die heals its roll and Con, until none is left', () => {
    const party = new Party([ready('Ilse', 1, { left: 1 })]);
    party.withHeroes((heroes) => heroes.spendHitDie(0), [6]);
    expect(party.told).toEqual(['Ilse: Hit Die: Heals 8. Ilse is on 9 of 12 HP.']);
    expect(() => party.withHeroes((heroes) => heroes.spendHitDie(0))).toThrow('No Hit Die is left');
  });

  test('a trap’s damage meets a save, a resistance and concentration', () => {
    const party = new Party([ready('Tobrin'), ready('Ilse')]);
    party.withHeroes((heroes) => heroes.use(0, { move: 'Bless', targets: ['#0', '#1'] }));
    party.withHeroes((heroes) => heroes.damage(0, '3d6', { type: 'poison', isHalved: true }), [6, 6, 3, 2, 4]);
    expect(party.lastTold).toBe(
      'Tobrin: damage: Takes 3 poison (resisted). Concentration, DC 10: 9 fails, and Bless ends. Tobrin is on 9 of 12 HP.',
    );
    expect(party.state.cards[1].statuses).toEqual([]);
  });

  test('an attack is rolled against nobody, and a potion is used up', () => {
    const party = new Party([ready('Ilse', 1, { left: 1, pack: [{ name: 'potion of greater healing', count: 1 }] })]);
    party.withHeroes((heroes) => heroes.use(0, { move: 'Longsword', edge: 'advantage' }), [3, 12, 4]);
    party.withHeroes((heroes) => heroes.use(0, { move: 'potion of greater healing', targets: ['#0'] }), [1, 1, 1, 1]);
    expect(party.told[0]).toBe('Ilse: Longsword: 17 to hit, 9 slashing.');
    expect([party.card.left, party.card.pack]).toEqual([9, []]);
  });

  test.each([
    [{ skill: 'stealth' }, {}, 'normal', 'd20 + 7'],
    [{ skill: 'stealth' }, {}, 'advantage', '2d20kh1 + 7'],
    [{ ability: 'str' }, { statuses: [conditionStatus('poisoned')] }, 'normal', '2d20kl1 - 1'],
    [{ ability: 'str' }, { exhaustion: 1 }, 'advantage', 'd20 - 1'],
    [
      { save: 'dex' },
      { exhaustion: 2, statuses: [{ name: 'Bless', conditions: [], bonus: '1d4' }] },
      'normal',
      'd20 + 1d4 + 5',
    ],
  ])('%j, under %j and asked for as %s, is %s', (check, state, edge, dice) =>
    expect(checkDice(ready('Pell', 1, state).card, check, edge).dice).toBe(dice),
  );
});

describe('typed damage', () => {
  test.each([
    ['1d8+3 Slashing', '1d8 + 3 slashing'],
    ['D8 − 1 piercing damage.', '1d8 - 1 piercing'],
    ['  2d6  +  3 ', '2d6 + 3 cold'],
    ['１d６ fire', '1d6 fire'],
    ['1d8 + 3 slashing + 1d6 fire', '1d8 + 3 slashing;1d6 fire'],
    ['1d8+3 slashing, 2 fire', '1d8 + 3 slashing;2 fire'],
    ['1d8+1d6+3', '1d8 cold;1d6 + 3 cold'],
  ])('%j is %s', (typed, read) =>
    expect(
      typedDamage(typed, 'cold')
        .map(({ dice, type }) => `${dice} ${type}`)
        .join(';'),
    ).toBe(read),
  );

  test.each(['', '1d8 + Str', '1d6 sharp', '9999d6'])('%j is refused, with the way to write it', (typed) =>
    expect(() => typedDamage(typed)).toThrow('Write it like 1d8 + 3 slashing'),
  );

  test('that a feature adds may have a type, and healing may not', () => {
    expect(doing({ name: 'Hex' }, 'adds to a hit', '1d6 necrotic')).toMatchObject({
      damage: [{ dice: '1d6', type: 'necrotic' }],
      extra: undefined,
    });
    expect(() => doing({ name: 'Mend' }, 'heals you', '1d6 fire')).toThrow('is not dice');
  });
});

describe('a result’s words', () => {
  const read = (words) => callsIn(words).map(({ dc, checks, dice, type }) => ({ dc, checks, dice, type }));

  test.each([
    ['Make a DC 12 Acrobatics check.', [{ dc: 12, checks: [{ skill: 'acrobatics' }] }]],
    ['a DC 15 Constitution or Wisdom save', [{ dc: 15, checks: [{ save: 'con' }, { save: 'wis' }] }]],
    ['a DC 14 Strength check', [{ dc: 14, checks: [{ ability: 'str' }] }]],
    ['DC 10 Wisdom (Medicine) check', [{ dc: 10, checks: [{ skill: 'medicine' }] }]],
    [
      'DC 13 Intimidation or Investigation',
      [{ dc: 13, checks: [{ skill: 'intimidation' }, { skill: 'investigation' }] }],
    ],
    ['The lock is DC 15, considering.', [{ dc: 15, checks: [] }]],
    [
      'Take 2d6 + 1 fire damage, or 4 damage.',
      [
        { dice: '2d6 + 1', type: 'fire' },
        { dice: '4', type: undefined },
      ],
    ],
    ['You regain 1d8 hit points, and regain 2 slots.', [{ dice: '1d8' }]],
    ['Your hits deal +2 damage. 3 fire beetles come.', []],
  ])('%j call for %j', (words, calls) => expect(read(words)).toEqual(calls));

  test('of a dungeon trap give its two checks and its damage', () => {
    const { result } = roll(builtIn(), onTable('traps/dungeon'), FRESH, faces([1, 100, 100, 34, 5])).roll;
    expect(read(textOf(result))).toEqual([
      { dc: 18, checks: [{ skill: 'perception' }] },
      { dc: 20, checks: [{ save: 'dex' }] },
      { dice: '5', type: undefined },
    ]);
  });
});

describe('loot', () => {
  const rolled = (id, dice, cr = '1') => roll(builtIn(), onTable(id, {}, { cr }), FRESH, dice).roll.result;

  test('is the coins and the things, and not a gem’s price', () =>
    expect(lootIn([rolled('treasure/individual', faces([19, 4, 1]))])).toEqual({
      purse: { gp: 4 },
      things: [{ name: 'Thumb-worn carnelian (5 gp)', count: 1 }],
    }));

  test('includes the fee for a rescue, at 200 gp a level', () => {
    const reward = onTable('battlemap/quest-type', { row: 2, column: 'Reward' }, { level: 3 });
    expect(lootIn([roll(builtIn(), reward, FRESH, faces([])).roll.result])).toEqual({ purse: { gp: 600 }, things: [] });
  });

  test('is never what some other table only mentions', () =>
    expect(
      Array.from({ length: 200 }, (_, seed) => rolled('people/rumour', seededDice(seed))).filter((one) =>
        lootIn([one]),
      ),
    ).toEqual([]));

  test('of any hoard has every coin that its words give, outside a price', () => {
    for (let seed = 0; seed < 300; seed++) {
      const result = rolled(
        ['treasure/hoard', 'treasure/individual'][seed % 2],
        seededDice(seed),
        ['1', '8', '20'][seed % 3],
      );
      const { purse, things } = lootIn([result]);
      const loose = things.reduce((words, { name }) => words.replace(name.slice(1), ''), textOf(result));
      const coins = {};
      for (const [, amount, coin] of loose.matchAll(/([\d,]+) ([pgesc]p)\b/g))
        coins[coin] = (coins[coin] ?? 0) + Number(amount.replaceAll(',', ''));
      expect([textOf(result), purse]).toEqual([textOf(result), coins]);
    }
  });
});

test('a change to a card is made again on another outcome', () => {
  const { card } = plain('A', { hp: 12, left: 5, statuses: [conditionStatus('prone')] });
  const changed = { ...card, left: 9, ac: 12, statuses: [...card.statuses, conditionStatus('poisoned')] };
  expect(rebasedCards({ 0: card }, { 0: changed, 1: card }, { 0: { ...card, left: 10, statuses: [] } })).toEqual({
    0: { ...card, left: 12, ac: 12, statuses: [conditionStatus('poisoned')] },
    1: card,
  });
});
