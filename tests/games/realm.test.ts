import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { changeOf, ELEMENTS, thrownIn } from '../../src/games/6d12/dice.ts';
import { nodeOn } from '../../src/play/reading.ts';
import { realm } from '../../src/games/realm/rules.ts';
import { faces, playing } from '../support.ts';

const colours = Object.fromEntries(ELEMENTS.map((element) => [element, 'red']));
const QUIET = [1, 1, 1, 1, 1, 1];
const then = (dice) => faces(dice, seededDice(1));
const set = (table, settings) => table.act({ type: 'settings', settings });

/** The first morning is over, and the map shows `mapped`. */
function onTheRoad({ clues = 0, ...settings } = {}) {
  const table = playing(realm, { heroes: 1 }, { ...realm.start, clues });
  set(table, { mapped: 'Hills', ...settings });
  table.act({ type: 'morning' }, faces([1, 30]));
  return table;
}

/** The first die picks the terrain's detail. */
const enter = (table, dice = QUIET, kind = 'standard') => table.act({ type: 'hex', kind, colours }, then([1, ...dice]));

function atStoryPoint(roll, clues, dice = QUIET) {
  const table = onTheRoad({ clues });
  enter(table, dice, 'story point');
  table.act({ type: 'story point' }, then([roll].flat()));
  return table;
}

const shift = (table, roll) => table.overrule({ line: 0, revision: { key: '/', bonus: { roll } } }, seededDice(2));
const story = (table) => table.game.trail[0].hexes[0].story;

function atDusk(settings) {
  const table = onTheRoad({ scale: 30, ...settings });
  enter(table);
  return table;
}

describe('the day', () => {
  test('a morning rolls the weather, then fate for each hero by name', () => {
    const table = playing(realm, { heroes: 2 });
    table.party = ['Odile'];
    table.act({ type: 'morning' }, then([1, 98, 99]));
    expect(table.lines.map(({ title }) => title)).toEqual(['Day 1: weather', 'Fate: Odile', 'Fate: Hero 2']);
    expect(table.game.trail).toEqual([{ number: 1, weather: 'Clear', fates: ['Hero 2'], hexes: [] }]);
  });

  test.each([
    [10, 3],
    [5, 6],
    [30, 1],
  ])('at %i miles to the hex, camp comes after %i', (scale, hexes) => {
    const table = onTheRoad({ scale });
    const steps = Array.from({ length: hexes }, () => enter(table).next);
    expect(steps).toEqual([...Array(hexes - 1).fill('hex'), 'camp']);
  });

  test('a finer scale at dusk leaves more hexes to cross', () => {
    expect(set(atDusk(), { scale: 15 }).next).toBe('hex');
  });

  test('pressing on at dusk gives one more hex', () => {
    const table = atDusk();
    table.act({ type: 'press on' });
    expect(enter(table)).toMatchObject({ next: 'camp', trail: [{ hexes: [{}, {}] }] });
  });

  test('the party can rest early and travel on in the same day', () => {
    const table = onTheRoad();
    enter(table);
    table.act({ type: 'halt' });
    table.act({ type: 'camp', check: 20 }, faces([1]));
    table.act({ type: 'press on' });
    expect(enter(table)).toMatchObject({ day: 1, next: 'hex' });
  });

  test('a step out of turn is refused', () => {
    expect(() => onTheRoad().act({ type: 'morning' })).toThrow('The next step is the hex, not the morning.');
  });

  test('a long journey keeps its count of days, and only the last ten in its trail', () => {
    const table = playing(realm, { level: 7 });
    const dice = seededDice(5);
    while (table.game.day < 40) table.act({ type: table.game.next, kind: 'story point', colours }, dice);
    expect([table.game.trail.length, table.game.storyPoints]).toEqual([10, 39 * 3]);
  });
});

describe('a hex', () => {
  const rolled = (table, dice) => table.act({ type: 'hex', kind: 'standard', colours }, faces([...dice, ...QUIET]));

  test('unmapped terrain is rolled, and then runs on with 1 to 3 on a d6', () => {
    const table = onTheRoad({ mapped: '' });
    rolled(table, [15, 1]);
    rolled(table, [3]);
    rolled(table, [4, 16, 1]);
    expect(table.game.trail[0].hexes.map(({ terrain }) => terrain)).toEqual(['Swamp', 'Swamp', 'Desert']);
  });

  test('monsters come from the journey’s terrain, whatever another screen has set', () => {
    const table = onTheRoad({ mapped: 'Swamp' });
    enter(table);
    set(table, { mapped: '' });
    table.state = { ...table.state, values: { ...table.state.values, environment: 'desert' } };
    enter(table, [10, 1, 1, 1, 1, 1]);
    expect(nodeOn(table.lines.at(-1).roll.result, 'fights/environment').landing.key).toBe('swamp');
  });

  test('a 9 for difficulty is a medium fight, by the Realm Crawl’s own table', () => {
    const table = onTheRoad();
    enter(table, [10, 1, 1, 1, 1, 1, 9]);
    expect(table.lines.at(-1).text).toMatch(/^Difficulty: Medium\. Foes: (?!.*medium)/i);
  });

  test.each([
    ['standard', [], 'hex'],
    ['special', ['Monsters', 'Clues', 'NPC'], 'hex'],
    ['story point', ['Monsters', 'Clues', 'NPC'], 'story point'],
  ])('a %s hex reads the right column', (kind, found, next) => {
    expect(enter(onTheRoad(), [9, 9, 1, 11, 1, 1], kind)).toMatchObject({ next, trail: [{ hexes: [{ found }] }] });
  });

  test('the Clues die earns a Clue Point, which goes when the die is changed', () => {
    const table = onTheRoad();
    expect(enter(table, [1, 10, 1, 1, 1, 1]).clues).toBe(1);
    expect(table.overrule(changeOf(thrownIn(table.lines)[1], 9))).toMatchObject({
      clues: 0,
      trail: [{ hexes: [{ found: [] }] }],
    });
  });
});

describe('Clue Points', () => {
  test.each([
    [23, 0],
    [24, 1],
    [29, 1],
    [30, 0],
    [[56, 3], 1],
    [[56, 5], 0],
    [60, 1],
    [79, 1],
    [80, 0],
  ])('a story point roll of %s earns %i', (roll, clues) => {
    expect(atStoryPoint(roll, 0).game.clues).toBe(clues);
  });

  test('an insight of 1 or 2 gives inspiration', () => {
    expect(atStoryPoint([59, 2], 0).game).toMatchObject({ clues: 0, inspiration: 1 });
  });

  test('a point moves 72 to a boon, and the encounter’s own point is lost', () => {
    const table = atStoryPoint(72, 1);
    expect([shift(table, 10).clues, story(table)]).toEqual([0, 'Boon']);
  });

  test('two points move 45 down to a feature, which earns one', () => {
    const table = atStoryPoint(45, 2);
    expect([shift(table, -20).clues, story(table)]).toEqual([1, 'Feature']);
  });

  test('the point that a roll earns cannot move that roll', () => {
    expect(() => shift(atStoryPoint(72, 0), 10)).toThrow('no Clue Point left');
  });

  test('a point from the same hex’s Clues die can move its story point', () => {
    const table = atStoryPoint(90, 0, [1, 9, 1, 1, 1, 1]);
    expect([shift(table, 10).clues, story(table)]).toEqual([0, 'Ally']);
  });

  test('rerolling the story point gives back what was spent on it', () => {
    const table = atStoryPoint(72, 1);
    shift(table, 10);
    expect(table.overrule({ line: 0, revision: { key: '/', afresh: true } }, then([10])).clues).toBe(1);
  });

  test('a point buys one inspiration, and cannot then move the roll', () => {
    const table = atStoryPoint(90, 1);
    expect(table.act({ type: 'inspire' })).toMatchObject({ clues: 0, spare: 0, inspiration: 1 });
    expect(table.act({ type: 'inspire' }).inspiration).toBe(1);
  });
});

describe('camp', () => {
  const night = (table) => table.lines.at(-1).roll.result.landing.total;

  test.each([
    ['Forest', 6],
    ['Hills', 6],
    ['Plains', 7],
    ['Coast', 8],
    ['Ocean', 8],
    ['Desert', 8],
    ['Mountains', 14],
    ['Frozen land', 14],
    ['Swamp', 14],
  ])('a campsite in %s is DC %i', (mapped, dc) => {
    const table = playing(realm);
    set(table, { mapped, scale: 30 });
    for (const type of ['morning', 'hex']) table.act({ type, kind: 'standard', colours }, seededDice(1));
    table.act({ type: 'camp', check: dc }, faces([1]));
    expect(table.lines[0].text).toBe(`${dc} meets DC ${dc}: +3 to the night’s roll.`);
  });

  test.each([
    [-1, 5],
    [0, 3],
    [2, 3],
    [3, 1],
    [5, 1],
    [6, 0],
  ])('a margin of %i adds %i to the night’s d20', (margin, modifier) => {
    const table = atDusk();
    table.act({ type: 'camp', check: 6 + margin }, faces([2]));
    expect(night(table)).toBe(2 + modifier);
  });

  test.each([
    [9, 'Undisturbed'],
    [10, 'Indifferent animal'],
  ])('with +1, a d20 of %i is "%s"', (d20, outcome) => {
    const game = atDusk().act({ type: 'camp', check: 10 }, then([d20, 27]));
    expect(game).toMatchObject({ next: 'morning', trail: [{ night: outcome }] });
  });

  test.each([
    [3, '12 beats DC 6 by 6'],
    [-4, '5 fails DC 6'],
  ])('a rolled check adds a Survival bonus of %i', (by, verdict) => {
    const table = atDusk();
    table.act({ type: 'survival', by });
    table.act({ type: 'camp' }, faces([9, 1]));
    expect(table.lines[1].text).toContain(verdict);
  });

  test('rerolling the check changes the modifier, and the night’s d20 stands', () => {
    const table = atDusk();
    table.act({ type: 'camp' }, then([1, 8]));
    table.overrule({ line: 0, revision: { key: '/', afresh: true } }, faces([20]));
    expect([night(table), table.game.trail[0].night]).toEqual([8, 'Undisturbed']);
  });
});
