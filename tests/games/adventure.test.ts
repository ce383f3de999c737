import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import {
  foesOf,
  lairOf,
  linesKnown,
  minionsOf,
  villainOf,
  visitsOf,
  wordsOf,
} from '../../src/games/adventure/adventure.ts';
import { adventure } from '../../src/games/adventure/rules.ts';
import { cluesWaiting } from '../../src/games/adventure/screen/progress.ts';
import battlemap from '../../src/games/battlemap/index.ts';
import castle from '../../src/games/castle/index.ts';
import dungeon from '../../src/games/dungeon/index.ts';
import { bandOf, LEVELS } from '../../src/games/fights/band.ts';
import { BESTIARY } from '../../src/games/fights/bestiary.ts';
import { foesIn } from '../../src/games/fights/foes.ts';
import { MINIONS } from '../../src/games/fights/villains.ts';
import realm from '../../src/games/realm/index.ts';
import { onTable, roll } from '../../src/roll/roll.ts';
import { FRESH } from '../../src/roll/state.ts';
import { rowText } from '../../src/table/wording.ts';
import { builtIn, faces } from '../support.ts';
import { Campaign } from './campaign-support.ts';
import { Party, ready } from './fight-support.ts';

function offer(seed, play = new Campaign(adventure)) {
  const dice = seededDice(seed);
  play.step = (type, more) => play.act({ type, ...more }, dice);
  play.step('offer');
  return play;
}

function taken(seed, play?) {
  const made = offer(seed, play);
  made.step('accept', { began: made.stored.written });
  return made;
}

/** Another game, begun as the adventure's place. */
function visiting(rules, visit, seed) {
  const play = new Campaign(rules);
  play.library = { ...builtIn(), given: visit.values, compendium: builtIn().compendium };
  const dice = seededDice(seed);
  play.step = (action) => play.act(action, dice);
  rules.arrive(visit, rules.start, false).forEach(play.step);
  return play;
}

test('every villain is a hard or deadly fight for its party, and one who could lead those minions', () => {
  const faults = [];
  for (const heroes of [1, 2]) {
    for (const level of LEVELS) {
      for (const face of [1, 2, 3, 4, 5, 6]) {
        const { roll: made } = roll(builtIn(), onTable('fights/villain', {}, { heroes, level }), FRESH, faces([face]));
        const foes = foesIn(made.result);
        const band = bandOf(
          foes.map(({ monster, count }) => ({ cr: monster.cr, count })),
          { level, heroes },
        );
        const leads = MINIONS[made.sets.sworn_minions].leaders.includes(foes[0].monster.name) && foes[0].count === 1;
        if (!leads || !['hard', 'deadly'].includes(band)) faults.push([heroes, level, face, band]);
      }
    }
  }
  expect(faults).toEqual([]);
  const leaders = Object.values(MINIONS).flatMap((kind) => kind.leaders);
  expect(leaders.filter((name) => !BESTIARY.some((monster) => monster.name === name))).toEqual([]);
});

test('every goal names the villain and the lair, and every patron is met in the town', () => {
  for (let seed = 1; seed <= 40; seed++) {
    const { game, journal } = offer(seed);
    const { goal, meeting, town, patron } = game.parts;
    for (const name of [villainOf(game), lairOf(game)]) expect(wordsOf(goal)).toContain(name);
    for (const part of [town, patron]) expect(wordsOf(meeting)).toContain(wordsOf(part));
    expect(journal).toEqual([]);
  }
});

test('a name that is written by hand or rerolled changes in the parts that speak of it, whose own dice stand', () => {
  const play = offer(1);
  const [goal, was] = [wordsOf(play.game.parts.goal), villainOf(play.game)];
  play.act({ type: 'write', part: 'villain', words: '{roll x} <b>Mab, the Grey' }, []);
  expect(wordsOf(play.game.parts.goal)).toBe(goal.replaceAll(was, '{roll x} <b>Mab'));
  play.act({ type: 'reroll', part: 'villain' }, [20, 1]);
  expect(wordsOf(play.game.parts.goal)).toBe(goal.replaceAll(was, 'Yevane'));
});

test('a clue from any screen counts once, and reveals the next line', () => {
  const play = offer(2);
  play.roll(onTable('clues/urban'), seededDice(1));
  play.step('accept', { began: play.stored.written });
  expect([Object.keys(play.game.parts).slice(9), cluesWaiting(play.game, play.state)]).toEqual([['method'], []]);

  // This roll both gives a Clue Point and lands on a table of clues.
  play.roll(onTable('6d12/clue-found', {}, { realm_crawl: 'yes' }), seededDice(1));
  const [entry, ...others] = cluesWaiting(play.game, play.state);
  expect(others).toEqual([]);
  play.act({ type: 'clue', entry }, [13]);
  expect([wordsOf(play.game.parts.motivation), cluesWaiting(play.game, play.state)]).toEqual([
    'To end magic, one teacher at a time.',
    [],
  ]);
  expect(() => play.step('clue', { entry })).toThrow('counted already');
  play.step('arrive');
  expect([linesKnown(play.game), Boolean(play.game.parts.flaw)]).toEqual([3, true]);
});

test('the end pays the party, settles its thread and leaves another', () => {
  const play = offer(3, new Party([ready('Ilse', 3), ready('Tobrin', 3)], adventure));
  play.act({ type: 'reroll', part: 'reward' }, [1]);
  const [, promised] = /^(\d+) gp/.exec(wordsOf(play.game.parts.reward));
  const gold = () => play.state.cards[0].purse.gp + play.state.cards[1].purse.gp;
  const before = gold();
  for (const type of ['accept', 'arrive', 'confront', 'win']) play.step(type, { began: 0 });
  const threads = play.journal.flatMap(({ pin }) => (pin?.kind === 'thread' ? [[pin.key, Boolean(pin.isClosed)]] : []));
  expect(gold() - before).toBe(Number(promised));
  expect(threads).toEqual([
    ['adventure 0', false],
    ['adventure 0', true],
    [undefined, false],
  ]);
  expect(() => play.step('win')).toThrow('moved on');
});

test('the road is as many hexes as it says, in the direction that it says', () => {
  for (let seed = 1; seed <= 12; seed++) {
    const { game } = taken(seed);
    const [, hexes, heading] = /(\d) hexes to the ([\w-]+)/.exec(wordsOf(game.parts.road));
    const { road } = visitsOf(game);
    const play = visiting(realm, road, seed);
    while (realm.left(play.game, road) > 0) play.step({ type: play.game.next, kind: 'standard', colours: {} });
    const way = ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'].indexOf(heading);
    expect([play.game.land.hexes.length, play.game.land.hexes.at(-1).ways]).toEqual([Number(hexes), [way]]);
  }
});

test('a lair of the dead holds only its minions, and ends as deep as it says, in the villain’s room', () => {
  const met = new Set();
  for (let seed = 1; seed <= 25; seed++) {
    const made = taken(seed);
    made.step('choose', { choices: { minions: 'undead', site: 'dungeon' } });
    const { lair } = visitsOf(made.game);
    const play = visiting(dungeon, lair, seed);
    while (dungeon.left(play.game, lair) > 0)
      play.step({ type: play.game.exits.length > 0 ? 'explore' : 'search', colours: {} });
    expect(play.lines.find((line) => line.roll).roll.result.table).toBe('dungeon/villains-room');
    expect(play.game.areas.filter(({ kind }) => /room/.test(kind))).toHaveLength(
      Number(/(\d+) (rooms|areas)/.exec(wordsOf(made.game.parts.lair))[1]),
    );
    for (const { roll: rolled } of play.journal)
      for (const { monster } of rolled ? foesIn(rolled.result) : []) met.add(monster.name);
  }
  expect(met.size).toBeGreaterThan(3);
  expect(
    [...met].filter(
      (name) => !['rat', 'bat', 'giant rat', 'skeleton', 'zombie', 'shadow', 'ghoul', 'specter'].includes(name),
    ),
  ).toEqual([]);
});

test('a castle that is a lair has a garrison, and its keep is entered after two places in the bailey', () => {
  const play = visiting(castle, visitsOf(taken(1).game).lair, 1);
  for (let count = 0; count < 3; count++) play.step({ type: 'go' });
  expect(play.game.rooms.map(({ zone }) => zone === 'bailey')).toEqual([true, true, false]);
  expect(play.lines.some((line) => line.roll?.result.table === 'castle/garrison')).toBe(true);
});

test('on a battlemap, the quest has the lair’s name and its boss is the villain', () => {
  const { game } = taken(4);
  const play = visiting(battlemap, visitsOf(game).battlemap, 1);
  play.step({ type: 'begin', seed: 1 });
  play.step({ type: 'last room' });
  expect([play.game.title.toLowerCase(), play.game.setup.theme]).toEqual([
    lairOf(game).toLowerCase(),
    MINIONS[minionsOf(game)].theme,
  ]);
  expect(play.game.fight.foes.map(({ name, called }) => [name, called])).toEqual(
    foesOf(game).map(({ name, called }) => [name, called]),
  );
  expect(play.game.fight.foes[0].called).toBe(villainOf(game));
});

test('a night on another screen ends the journey’s day, and no dawn comes twice', () => {
  const [play, dice] = [new Campaign(realm), seededDice(1)];
  play.act({ type: 'morning' }, dice);
  play.act({ type: 'hex', kind: 'standard', colours: {} }, dice);
  for (const _ of [1, 2]) play.withHeroes((heroes, turn) => turn.pass('dawn'));
  expect(() => play.act({ type: 'hex', kind: 'standard', colours: {} }, dice)).toThrow('The next step is the morning');
  play.act({ type: 'morning' }, dice);
  expect([play.game.day, play.state.values['campaign day'], play.game.trail.map(({ number }) => number)]).toEqual([
    3,
    3,
    [1, 3],
  ]);
});

test('on paper, a row names the adventure’s parts in plain words', () => {
  expect(rowText(builtIn().tables.get('adventure/goal').rows[2], builtIn())).toMatch(
    /the town sends a cartload to the villain at the lair\..* · No cart goes out at the new moon\. The patron has/,
  );
});
