import { describe, expect, test } from 'vitest';
import { withEffectEnded } from '../../src/campaign/end-effect.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { ELEMENTS } from '../../src/games/6d12/dice.ts';
import { battlemap } from '../../src/games/battlemap/rules.ts';
import { combat } from '../../src/games/combat/rules.ts';
import { idOf, standing } from '../../src/games/fights/fight.ts';
import { groveRules, nextSteps } from '../../src/games/grove/rules.ts';
import { realm } from '../../src/games/realm/rules.ts';
import { onTable } from '../../src/roll/roll.ts';
import { MOMENTS } from '../../src/table/moment.ts';
import { builtIn, checked, faces, libraryOf } from '../support.ts';
import { Campaign } from './campaign-support.ts';

const colours = Object.fromEntries(ELEMENTS.map((element) => [element, 'red']));
const then = (...list) => faces(list, seededDice(1));
const reroll = (line = 0) => ({ line, revision: { key: '/', afresh: true } });

/** Puts in force the first boon or bane that lasts until these words. */
function gain(play, table, until) {
  const row = builtIn()
    .tables.get(`fortune/${table}`)
    .rows.findIndex((one) => one.until === until);
  play.roll(onTable(`fortune/${table}`, { row }), seededDice(1));
}

const untils = ({ state }) => state.effects.map(({ until }) => until);

describe('a row’s moments', () => {
  const problems = (fields) => checked({ luck: `rows:\n  - Nothing.\n  - text: You limp.\n    ${fields}` }).problems;

  test('are refused if misspelt, with the line and the fix', () => {
    expect(problems('until: you rest\n    ends: [dawn, long rets]')).toMatchObject([
      { file: 'luck.yaml', line: 5, message: '"long rets" is not a moment of play. Did you mean "long rest"?' },
    ]);
  });

  test('need words to print', () => {
    expect(problems('ends: dawn')).toMatchObject([{ line: 4, message: expect.stringContaining('Add until:') }]);
  });

  test('are the same in the schema', async () => {
    expect((await import('../../schemas/table.json')).definitions.moment.enum).toEqual(MOMENTS);
  });
});

describe('a moment that passes', () => {
  const library = libraryOf({ luck: `rows: [{ text: '**Keen.** You see far.', until: sunrise, ends: dawn }]` });
  /** Dawn comes on a 6. */
  const vigil = {
    name: 'vigil',
    start: {},
    reduce(game, _, turn) {
      if (turn.dice('d6', 'The night') === 6) turn.pass('dawn');
      return game;
    },
  };

  function keen(face) {
    const play = Object.assign(new Campaign(vigil), { library });
    play.roll(onTable('luck'));
    play.act('wait', [face]);
    return play;
  }

  test('ends the effect, tells the journal, and can be undone', () => {
    const play = keen(6);
    expect([play.inForce, play.told.at(-1)]).toEqual([[], 'No longer in force: Keen. (The night: 6)']);
    play.undo();
    expect(play.inForce).toEqual(['Keen']);
  });

  test('follows an overruling, either way', () => {
    const play = keen(6);
    const after = [6, 1, 2, 6].map((face) => (play.overrule(reroll(), [face]), play.inForce));
    expect(after).toEqual([[], ['Keen'], ['Keen'], []]);
  });

  test('spares what has come into force since, when its step is played over', () => {
    const play = keen(6);
    play.roll(onTable('luck'));
    play.overrule(reroll(), [6]);
    expect(play.inForce).toEqual(['Keen']);
  });

  test('does not bring back what the player has ended', () => {
    const play = keen(1);
    play.change({ state: withEffectEnded(play.state, play.state.effects[0].id) });
    for (const face of [6, 1]) play.overrule(reroll(), [face]);
    expect(play.inForce).toEqual([]);
  });

  test('leaves an effect of the first release, whatever its words', () => {
    const play = Object.assign(new Campaign(vigil), { library });
    play.state.effects = [{ id: '1@1 /1', title: 'Keen', text: 'You see far.', until: 'dawn' }];
    play.act('wait', [6]);
    expect(play.inForce).toEqual(['Keen']);
  });
});

function quest() {
  const play = new Campaign(battlemap, { level: 3 });
  play.act({ type: 'setup', change: { theme: 'crypt', title: 'The Crypt', goal: '2' } });
  play.act({ type: 'begin' }, [5, 15]);
  return play;
}

function win(play) {
  for (const foe of standing(play.game.fight)) play.act({ type: 'damage', id: idOf(foe), amount: 999 }, seededDice(1));
}

describe('Battlemap', () => {
  test('Noticed lasts until a fight begins, and is back if that fight is rerolled away', () => {
    const play = quest();
    play.act({ type: 'story' }, [25]);
    expect(play.inForce).toEqual(['Noticed']);
    play.act({ type: 'move' }, then(19));
    expect(play.inForce).toEqual([]);
    play.overrule(reroll(), [12]);
    expect(play.inForce).toEqual(['Noticed']);
  });

  test('a rest, a fight, a quest and a level each end their own', () => {
    const play = quest();
    const words = ['your next short or long rest', 'the end of your next fight', 'this quest ends', 'you gain a level'];
    words.forEach((until, at) => gain(play, at < 2 ? 'bane' : 'boon', until));
    play.act({ type: 'rest', rested: true });
    play.act({ type: 'last room' }, seededDice(1));
    expect(untils(play)).toEqual(words.slice(1));
    win(play);
    expect(untils(play)).toEqual(words.slice(2));
    play.act({ type: 'reward' }, seededDice(1));
    expect(untils(play)).toEqual(words.slice(3));
    play.act({ type: 'level up' });
    expect(untils(play)).toEqual([]);
  });

  test('giving up ends the quest too', () => {
    const play = quest();
    play.act({ type: 'story' }, [25]);
    play.act({ type: 'abandon' });
    expect(play.inForce).toEqual([]);
  });
});

describe('a room that promises treasure', () => {
  const treasures = ({ journal }) => journal.flatMap(({ roll }) => roll?.result.table?.match(/^treasure.*/) ?? []);

  test.each([
    [62, []],
    [63, ['treasure/individual']],
    [75, ['treasure/individual']],
    [76, ['treasure/hoard']],
    [87, ['treasure/hoard']],
  ])('on %i gives %j with the win, and not with the next', (face, promised) => {
    const play = quest();
    play.act({ type: 'room' }, then(face));
    play.act({ type: 'event' }, [38]);
    expect(treasures(play)).toEqual([]);
    win(play);
    expect(treasures(play)).toEqual(promised);
    play.act({ type: 'fight' }, seededDice(1));
    win(play);
    expect(treasures(play)).toEqual(promised);
  });

  test('promises nothing once it is rerolled', () => {
    const play = quest();
    play.act({ type: 'room' }, then(80));
    play.overrule(reroll(), then(55));
    win(play);
    expect(treasures(play)).toEqual([]);
  });

  test('gives nothing if its monsters are struck off the list', () => {
    const play = quest();
    play.act({ type: 'room' }, then(80));
    for (const foe of play.game.fight.foes) play.act({ type: 'remove', id: idOf(foe) });
    play.act({ type: 'fight' }, seededDice(1));
    win(play);
    expect(treasures(play)).toEqual([]);
  });
});

describe('Realm Crawl', () => {
  function atDusk() {
    const play = new Campaign(realm, { heroes: 1 });
    play.act({ type: 'settings', settings: { scale: 30 } });
    play.act({ type: 'morning' }, [1, 30]);
    play.act({ type: 'hex', kind: 'standard', colours }, [15, 1, 1, 1, 1, 1, 1, 1]);
    for (const until of ['your next long rest', 'you next see a sunrise', 'the third dawn from now'])
      gain(play, 'bane', until);
    return play;
  }

  test('camp is a long rest, and the morning brings the dawn', () => {
    const play = atDusk();
    play.act({ type: 'camp', check: 20 }, [1]);
    expect(untils(play)).toEqual(['you next see a sunrise', 'the third dawn from now']);
    play.act({ type: 'morning' }, [1, 30]);
    expect(untils(play)).toEqual(['the third dawn from now']);
  });

  test('a rest that is lost ends nothing', () => {
    const play = atDusk();
    play.act({ type: 'camp', check: 20 }, then(20, 91));
    expect(untils(play)).toHaveLength(3);
  });
});

test('Combat and the Grove end what lasts for a fight, a rest or a night', () => {
  const play = new Campaign(combat);
  for (const until of ['the end of your next fight', 'your next long rest', 'the next dawn']) gain(play, 'bane', until);
  play.act({ type: 'roll' }, seededDice(1));
  expect(untils(play)).toHaveLength(3);
  win(play);
  expect(untils(play)).toEqual(['your next long rest', 'the next dawn']);
  let grove = groveRules.start;
  while (grove.day < 2) grove = play.act({ type: nextSteps(grove)[0], how: 'leave' }, seededDice(1), groveRules);
  expect(untils(play)).toEqual([]);
});
