import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { changeOf, ELEMENTS, thrownIn } from '../../src/games/6d12/dice.ts';
import { sixD12 } from '../../src/games/6d12/rules.ts';
import { mover, TABLES } from '../../src/games/battlemap/game.ts';
import { battlemap } from '../../src/games/battlemap/rules.ts';
import { spendsOn } from '../../src/games/battlemap/spending.ts';
import { combat } from '../../src/games/combat/rules.ts';
import { isWaiting, sourceOf } from '../../src/games/combat/source.ts';
import { latestFight } from '../../src/games/fights/screen/latest.ts';
import { realm } from '../../src/games/realm/rules.ts';
import { nodeOn } from '../../src/play/reading.ts';
import { shiftsOn } from '../../src/play/spends.ts';
import { onTable, withRowRolled } from '../../src/roll/roll.ts';
import { withMark } from '../../src/roll/state.ts';
import { builtIn, faces } from '../support.ts';
import { Campaign } from './campaign-support.ts';

const colours = Object.fromEntries(ELEMENTS.map((element) => [element, 'red']));
const then = (...list) => faces(list, seededDice(1));
const reroll = (line = 0, key = '/') => ({ line, revision: { key, afresh: true } });
const choose = (row, line = 0) => ({ line, revision: { key: '/', row } });
const [NOTHING, HOARD, EARTHQUAKE, SHUFFLE] = [1, 6, 8, 9];

/** Hero 1 has initiative 5, and Hero 2 has 15. */
function quest(clues = 0) {
  const play = new Campaign(battlemap, { level: 3 });
  play.act({ type: 'setup', change: { theme: 'crypt', title: 'The Crypt', goal: '2' } });
  play.act({ type: 'begin' }, [5, 15]);
  play.act({ type: 'tally', name: 'clues', by: clues });
  return play;
}

const offers = (play) => spendsOn(play.game, play.lines[0].roll.result, builtIn(), play.state.marks);
const spend = (play, label, dice = seededDice(2)) =>
  play.overrule({ line: 0, revision: offers(play).find((offer) => offer.label === label).revision }, dice);

function atStoryPoint(roll, clues) {
  const play = new Campaign(realm, { heroes: 1 });
  play.act({ type: 'count', count: 'clues', by: clues });
  play.act({ type: 'morning' }, [1, 30]);
  play.act({ type: 'hex', kind: 'story point', colours }, [15, 1, 1, 1, 1, 1, 1, 1]);
  play.act({ type: 'story point' }, then(roll));
  return play;
}

const shifts = ({ lines, game }) =>
  shiftsOn(lines[0].roll.result, builtIn().tables.get('realm/story-point'), 10, game.spare);

describe('a Clue Point spent on a roll', () => {
  function spentOnWhatFound() {
    const play = quest(1);
    play.act({ type: 'move' }, then(3, 4));
    expect(spend(play, 'What Found +5').clues).toBe(0);
    return play;
  }

  test('is journalled with that roll', () => {
    expect(spentOnWhatFound().told.at(-1)).toMatch(/^Move: Hero 2: A trap.* \(Spent: 1 Clue Point on the roll\)$/);
  });

  test.each([
    ['the roll above it is rerolled', () => reroll(), 12],
    ['it is rerolled', ({ lines }) => reroll(0, nodeOn(lines[0].roll.result, TABLES.found).key), 2],
    ['another row is chosen', () => choose(NOTHING), 1],
  ])('comes back when %s', (_, overruling, face) => {
    const play = spentOnWhatFound();
    expect(play.overrule(overruling(play), then(face)).clues).toBe(1);
    expect(play.told.join()).not.toContain('Spent');
  });

  test('stays spent when a roll beneath it is rerolled', () => {
    const play = spentOnWhatFound();
    const { key } = nodeOn(play.lines[0].roll.result, 'traps/dungeon');
    expect(play.overrule(reroll(0, key), seededDice(3)).clues).toBe(0);
  });

  test('comes back when the roll is moved back', () => {
    expect(spend(spentOnWhatFound(), 'What Found −5').clues).toBe(1);
  });

  test('is journalled and comes back in Realm Crawl too', () => {
    const play = atStoryPoint(72, 1);
    expect(play.overrule({ line: 0, revision: shifts(play)[1] }, seededDice(2)).clues).toBe(0);
    expect(play.told.at(-1)).toMatch(/Boon.* \(Spent: 1 Clue Point on the roll\)$/);
    expect(play.overrule(reroll(), then(10)).clues).toBe(1);
  });
});

describe('a shift that would change nothing', () => {
  test.each([
    [1, [['What Found −5', 1, 'A fight']]],
    [
      2,
      [
        ['What Found −5', 1, 'A fight'],
        ['What Found +10', 2, 'A clue'],
      ],
    ],
  ])('is not offered on a What Found of 2, with %i in hand', (clues, offered) => {
    const play = quest(clues);
    play.act({ type: 'move' }, then(3, 2));
    expect(offers(play).map(({ label, revision, gives }) => [label, revision.points, gives])).toEqual(offered);
  });

  test('is not offered on a story point of 45, where the challenge runs from 35 to 55', () => {
    expect(shifts(atStoryPoint(45, 1))).toEqual([]);
    expect(shifts(atStoryPoint(45, 2))).toMatchObject([
      { spend: -20, points: 2 },
      { spend: 20, points: 2 },
    ]);
  });

  test('is not charged when a d4 leaves an encounter on its row', () => {
    const play = quest(1);
    play.act({ type: 'move' }, then(19, 6));
    expect(() => spend(play, 'Encounter −1d4', [2])).toThrow('same row, so nothing is spent');
    expect(spend(play, 'Encounter −1d4', then(3)).clues).toBe(0);
  });
});

describe('a later quiet action', () => {
  test('goes with the Clue Point that paid for it', () => {
    const play = quest();
    play.act({ type: 'move' }, then(3, 15));
    play.act({ type: 'inspire', at: 0 });
    expect(play.told.at(-1)).toBe('Spent: 1 Clue Point, to inspire Hero 1.');
    expect(play.overrule(choose(NOTHING))).toMatchObject({ clues: 0, heroes: [{ inspired: false }, {}] });
    expect(play.told.at(-1)).toBe('Move: Hero 2: Nothing. The way is clear.');
  });

  test('stands if an earlier Clue Point can pay for it', () => {
    const play = quest(1);
    play.act({ type: 'move' }, then(3, 15));
    play.act({ type: 'inspire', at: 0 });
    expect(play.overrule(choose(NOTHING))).toMatchObject({ clues: 0, heroes: [{ inspired: true }, {}] });
    expect(play.told.at(-1)).toBe('Spent: 1 Clue Point, to inspire Hero 1.');
  });

  test.each([2, 16, 17])('does not hide an initiative rerolled to %i', (face) => {
    const play = quest();
    for (const initiative of [16, 17, 18]) play.act({ type: 'hero', at: 1, change: { initiative } });
    play.act({ type: 'hero', at: 0, change: { initiative: 6 } });
    const game = play.overrule(reroll(3), [face]);
    expect(game.heroes.map(({ initiative }) => initiative)).toEqual([6, face]);
    expect(mover(game, String)).toBe(face > 6 ? '1' : '0');
  });

  test('does not hide the monsters’ rerolled initiative', () => {
    const play = quest();
    play.act({ type: 'last room', guard: 2 }, [20, 2, 11]);
    play.act({ type: 'foe initiative', initiative: 19 });
    expect(play.overrule(reroll(play.lines.length - 1), [1]).foeInitiative).toBe(1);
  });

  test('that added a Clue Point by hand still adds it', () => {
    const play = quest();
    play.act({ type: 'move' }, then(3, 15));
    play.act({ type: 'tally', name: 'clues', by: 1 });
    expect(play.overrule(choose(NOTHING)).clues).toBe(1);
  });
});

describe('corrections by hand', () => {
  const tap = (play, by, name = 'clues') => play.act({ type: 'tally', name, by });

  test('make one entry of ten taps', () => {
    const play = quest();
    const before = play.told;
    for (let taps = 0; taps < 10; taps++) tap(play, 1);
    tap(play, 1, 'reached');
    expect(play.told).toEqual([...before, 'By hand: Clue Points +10; Story Points +1.']);
  });

  test('leave no entry if they cancel', () => {
    const play = quest();
    const before = play.told;
    for (const by of [1, -1, -1]) tap(play, by);
    expect(play.told).toEqual(before);
  });

  test('come back into sight once the journal has been cleared', () => {
    const play = quest(1);
    play.change({ state: { ...play.state, cleared: play.stored.written } });
    tap(play, 1);
    expect(play.journal.filter(({ number }) => number > play.state.cleared)).toHaveLength(1);
  });
});

describe('a step that is played over', () => {
  const turn = (play, element, face) =>
    play.overrule(changeOf(thrownIn(play.lines)[ELEMENTS.indexOf(element)], face), seededDice(9));
  const found = ({ told }) => told.filter((entry) => /^(Monsters|Features)/.test(entry));

  /** It holds monsters and a trap. */
  function room() {
    const play = new Campaign(sixD12, { level: 1 });
    play.act({ type: 'enter', area: 'standard room', colours }, then(12, 1, 12, 1, 1, 1));
    return play;
  }

  test('has the level that it began with, and leaves the new one', () => {
    const play = room();
    const before = found(play);
    play.pick({ level: 17, heroes: 1 });
    turn(play, 'Clues', 12);
    expect([before.length, found(play)]).toEqual([2, before]);
    expect(play.state.values).toMatchObject({ level: 17, heroes: 1 });
  });

  test('leaves a value that was picked since, however often the step sets it anew', () => {
    const play = new Campaign(realm, { heroes: 1 });
    play.act({ type: 'morning' }, [1, 30]);
    play.act({ type: 'hex', kind: 'standard', colours }, [15, 1, 1, 1, 1, 1, 1, 1]);
    play.pick({ environment: 'desert' });
    play.overrule(reroll(), [16, 1]);
    play.overrule(reroll(), [15, 1]);
    expect([play.game.here.environment, play.state.values.environment]).toEqual(['swamp', 'desert']);
  });

  test('has the marks that it began with, and leaves those made since', () => {
    const play = quest();
    play.act({ type: 'event' }, [38]);
    play.change({ state: { ...play.state, marks: withMark(play.state.marks, TABLES.event, '81–85', true) } });
    play.roll(onTable(TABLES.event), faces([47]));
    play.overrule(reroll(), [83]);
    expect(play.lines[0].text).toMatch(/^Lost Merchant/);
    expect(play.state.marks[TABLES.event].toSorted()).toEqual(['46–50', '81–85']);
  });

  test('frees the encounter under a row that is given up, before the new row rolls its own', () => {
    const play = quest();
    play.act({ type: 'room' }, [55, 2, 1, 1, 1]);
    play.overrule(choose(HOARD), [3]);
    expect(play.lines[0].text).toMatch(/^Monsters on a hoard. Easy/);
    expect(play.state.marks).toEqual({ [TABLES.encounter]: ['1–3'] });
    play.overrule(choose(HOARD));
    expect(play.state.marks).toEqual({ [TABLES.encounter]: ['1–3'] });
  });

  test('stays before its fight in the journal, even if it grows, and the fight is not offered again', () => {
    const play = room();
    const { kinds } = latestFight(play.journal);
    const { seen } = play.act({ type: 'take', kinds, seen: play.stored.written }, [], combat);
    turn(play, 'Clues', 12);
    expect(play.journal.map(({ title }) => title)).toEqual([
      'Area',
      'Monsters',
      'Clues',
      'Features: a trap',
      'A fight',
    ]);
    expect(latestFight(play.journal.filter(({ number }) => number > seen))).toBeUndefined();
    turn(play, 'Features', 1);
    expect(play.journal.map(({ title }) => title)).toEqual(['Area', 'Monsters', 'Clues', 'A fight']);
  });

  test('offers its fight again only if the monsters have changed', () => {
    const play = room();
    const { kinds, result } = latestFight(play.journal);
    const source = sourceOf(result, play.screen.entries[0]);
    const taken = play.act({ type: 'take', kinds, seen: play.stored.written, source }, [], combat);
    const isOffered = () => isWaiting(taken, latestFight(play.journal), play.state);
    turn(play, 'Clues', 12);
    expect(isOffered()).toBe(false);
    play.overrule(reroll(play.lines.findIndex(({ title }) => title === 'Monsters')), seededDice(4));
    expect(isOffered()).toBe(true);
  });

  test('comes back into sight once the journal has been cleared', () => {
    const play = room();
    play.change({ state: { ...play.state, cleared: play.stored.written } });
    turn(play, 'Clues', 2);
    expect(play.journal.map(({ number }) => number > play.state.cleared)).toEqual([true, true, true]);
  });
});

describe('a chosen Shuffle', () => {
  function shuffled() {
    const play = quest(1);
    play.act({ type: 'event' }, [47]);
    play.act({ type: 'event' }, [83]);
    play.overrule(choose(SHUFFLE), [47]);
    return play;
  }

  test('erases the marks and rolls again', () => {
    const play = shuffled();
    expect(play.lines[0].text).toMatch(/^Cursed Fog/);
    expect(play.state.marks[TABLES.event]).toEqual(['46–50']);
  });

  test('has still erased them when a point moves the new roll', () => {
    const play = shuffled();
    spend(play, 'Event +10', []);
    expect(play.state.marks[TABLES.event]).toEqual(['56–60']);
  });

  test('gives them back when another row is chosen', () => {
    const play = shuffled();
    play.overrule(choose(EARTHQUAKE));
    expect(play.state.marks[TABLES.event]).toEqual(['46–50', '37–40']);
  });

  test('rolls again outside a game too', () => {
    const play = new Campaign(battlemap);
    play.roll(onTable(TABLES.event), faces([47]));
    play.roll(onTable(TABLES.event, { row: SHUFFLE }), faces([38]));
    expect(play.told.at(-1)).toMatch(/^Event Roll: Earthquake/);
    expect(play.state.marks[TABLES.event]).toEqual(['37–40']);
  });
});

test('a row that is tapped is logged as chosen, and rolling again throws the die', () => {
  const play = new Campaign(battlemap);
  play.roll(onTable(TABLES.event, { row: EARTHQUAKE }));
  play.roll(withRowRolled(play.journal[0].roll.request, builtIn()), faces([83]));
  expect(play.told.map((entry) => entry.split('.')[0])).toEqual([
    'Event Roll (chosen): Earthquake',
    'Event Roll: Lost Merchant',
  ]);
});
