// The Battlemap Crawl with cards: its own rules say who acts, and the fight's engine does the rest.
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { nextStep } from '../../src/games/battlemap/game.ts';
import { battlemap } from '../../src/games/battlemap/rules.ts';
import { kind, Party, plain, ready } from './fight-support.ts';

/** Cursed Fog, which calls for no more dice. */
const FOG = 48;
const RANKED = [
  ['goblin', 'minion'],
  ['goblin', 'minion'],
  ['orc', 'soldier'],
  ['bugbear', 'leader'],
];

function quest(heroes = [plain('A'), plain('B')], setup = {}) {
  const party = new Party(heroes, battlemap);
  party.act({ type: 'setup', change: setup });
  party.act({ type: 'begin' }, seededDice(1));
  party.act({ type: 'hero', at: 0, change: { initiative: 30 } });
  return party;
}

function inFight(foes = RANKED, heroes) {
  const party = quest(heroes);
  party.act(
    { type: 'add', kinds: foes.map(([name, rank]) => ({ ...kind(name), rank })) },
    foes.map(() => 1),
  );
  return party;
}

const queued = ({ game }) => game.fight.turns.queue.map(({ who }) => who);
const acting = ({ game }) =>
  game.fight.turns.queue.filter(({ tactic }) => tactic?.options.length).map(({ who }) => who);

function afterMonsterRoll(party, dice) {
  party.act({ type: 'event' }, [FOG]);
  party.act({ type: 'monsters' }, dice);
  return party;
}

test('a round is the heroes, the Event roll, the Monster roll, those whom it names, and the heroes again', () => {
  const party = inFight();
  expect(queued(party)).toEqual(['#0', '#1']);
  party.uses('Sword', [19, 3]).does('end turn').does('end turn');
  expect([queued(party), nextStep(party.game), party.foe.left]).toEqual([[], 'event', 4]);
  afterMonsterRoll(party, [10]);
  expect(queued(party)).toEqual(['bugbear 1', '#0', '#1']);
  // The d2 chooses its attack, and the d4 its target.
  expect(party.does('act', [1, 3, 10, 1, 1]).offered).toBe('Morningstar on B: 14 hits, 4 piercing.');
  party.does('apply');
  expect([party.state.cards[1].left, party.slot.who, party.game.round]).toEqual([46, '#0', 2]);
});

test('initiative takes the bonus on a card', () => {
  const party = new Party([ready('Pell'), { name: 'Wren' }], battlemap);
  party.act({ type: 'begin' }, ({ count }) => Array(count).fill(4));
  expect(party.game.heroes.map(({ initiative }) => initiative)).toEqual([7, 4]);
});

test('with no cards, nobody’s turn is kept', () => {
  const party = afterMonsterRoll(inFight(RANKED, [{ name: 'A' }, { name: 'B' }]), [5]);
  expect([party.game.fight.turns, nextStep(party.game)]).toEqual([undefined, 'event']);
});

describe('the Monster roll', () => {
  const ALL = ['goblin 1', 'goblin 2', 'orc 1', 'bugbear 1'];

  test.each([
    ['Hold', [1], []],
    ['Berserker', [2, 6], ['orc 1', 'orc 1']],
    ['Berserker', [2, 1, 2], ['goblin 2', 'goblin 2']],
    ['Move', [4], ALL],
    ['Random', [5, 4, 1], ['goblin 1', 'bugbear 1']],
    ['Rally', [6], ALL],
    ['Enforcers', [8], ['orc 1']],
    ['Stoush', [9], ALL],
    ['Boss', [10], ['bugbear 1']],
  ])('%s, on %j, sends %j', (_, dice, who) => expect(acting(afterMonsterRoll(inFight(), dice))).toEqual(who));

  test.each([
    ['Enforcers with no Soldier', 8, [RANKED[0], RANKED[3]], ['goblin 1']],
    ['Enforcers with a lone Minion', 8, [RANKED[0]], ['goblin 1']],
    ['Boss with no Leader', 10, RANKED.slice(0, 3), ['goblin 1', 'orc 1']],
    ['Boss with only Minions', 10, RANKED.slice(0, 2), ['goblin 1', 'goblin 2']],
  ])('%s', (_, face, foes, who) => expect(acting(afterMonsterRoll(inFight(foes), [face]))).toEqual(who));

  test('Rally has the wounded take their one surge, of half their Hit Dice', () => {
    const party = inFight(RANKED.slice(2));
    party.act({ type: 'damage', id: 'orc 1', amount: 12 });
    expect(afterMonsterRoll(party, [6]).does('act', [5]).offered).toBe('Healing surge: heals 8.');
    expect(party.does('apply').foe).toMatchObject({ left: 11, surged: true });
    party.act({ type: 'erase', table: 'battlemap/event' });
    expect(afterMonsterRoll(party, [1]).does('act').offered).toBe('Does nothing.');
  });

  test('Defense rolls a d4 for each, and next round they all attack with no roll', () => {
    const party = afterMonsterRoll(inFight(RANKED.slice(0, 2)), [3, 3, 2]);
    expect(party.does('act').slot.offer.move).toBe('Dodge');
    expect(party.does('apply').does('act', [1, 1, 20]).slot.offer.move).toBe('Shove');
    party.act({ type: 'event' }, [58]);
    expect(queued(party)).toEqual(['goblin 1', 'goblin 2', '#0', '#1']);
  });
});

test('an Ambush in a fight has every enemy attack before the Monster roll', () => {
  const party = inFight(RANKED.slice(0, 2));
  party.act({ type: 'event' }, [3]);
  expect([queued(party), nextStep(party.game)]).toEqual([['goblin 1', 'goblin 2'], 'monsters']);
});

test('a hero has one surge in a quest, and the short rest gives back a Hit Die', () => {
  const party = inFight(RANKED, [ready('Ilse', 5, { left: 10 }), plain('B')]).uses('Healing surge', [4, 6]);
  expect([party.card.left, party.card.spent['hit dice'], party.game.heroes[0].surged]).toEqual([24, 2, true]);
  expect(() => party.uses('Healing surge', [1, 1])).toThrow('cannot use Healing surge');
  party.act({ type: 'rest', rested: true });
  expect(party.card.spent['hit dice']).toBe(1);
});

test('the boss takes ordinary turns by the tactics table, and the Event roll ends each round', () => {
  const party = quest();
  party.act({ type: 'last room', guard: 1 }, [20, 1, 10]);
  const boss = `${party.foe.name} 1`;
  expect(queued(party)).toEqual(['#0', boss, '#1']);
  party.does('end turn', seededDice(2));
  expect(party.lines[0].roll.result.table).toBe('combat/monster-ai');
  party.does('end turn').does('end turn');
  party.act({ type: 'event' }, [FOG]);
  expect([queued(party), party.game.round]).toEqual([['#0', boss, '#1'], 2]);
});

test('the end of a quest rests the heroes and raises their cards a level', () => {
  const party = quest([ready('Ilse', 1, { left: 2 }), ready('Saveth', 1, { spent: { 'slot 1': 2 } })]);
  party.act({ type: 'last room', guard: 1 }, [20, 1, 10]);
  party.act({ type: 'damage', id: `${party.foe.name} 1`, amount: 999 });
  party.act({ type: 'reward' }, seededDice(1));
  party.act({ type: 'level up' });
  const [ilse, saveth] = Object.values(party.state.cards);
  expect([ilse.level, ilse.left, ilse.hp, saveth.slots, saveth.spent]).toEqual([2, 20, 20, [3], {}]);
});
