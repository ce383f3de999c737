import { describe, expect, test } from 'vitest';
import { orderOf } from '../../src/games/grove/day.ts';
import { nextSteps } from '../../src/games/grove/rules.ts';
import { faces } from '../support.ts';
import { after, morning, thrown } from './grove-support.ts';

describe('the start and the throw', () => {
  test('d100, d6 and d4 give the Structural points, tea and graves', () => {
    expect(morning({ day: 0, structure: 0 }).act({ type: 'begin' }, faces([41, 2, 3]))).toMatchObject({
      day: 1,
      structure: 41,
      tea: 2,
      graves: 3,
    });
  });

  test.each([
    [[3, 2, 6], 'encounter,chores,tea'],
    [[3, 2, 3], 'encounter,tea,chores'],
    [[4, 4, 9], 'encounter,chores,tea'],
    [[1, 7, 7], 'chores,tea,encounter'],
  ])('a throw of %j orders the day %s', (dice, order) => {
    expect(String(orderOf(thrown(dice).game.today))).toBe(order);
  });

  test('a triple lets the player choose each activity in turn', () => {
    const play = thrown([7, 7, 7]);
    expect(nextSteps(play.game).toSorted()).toEqual(['chores', 'encounter', 'tea']);
    expect(nextSteps(play.act({ type: 'encounter' })).toSorted()).toEqual(['chores', 'tea']);
  });

  test('an activity out of turn is refused', () => {
    expect(() => thrown([3, 2, 6]).act({ type: 'tea' })).toThrow('not the next step');
  });

  test('rerolling the d8 changes the order, the chore and the encounter, and throws no other die', () => {
    const play = thrown([3, 2, 6]);
    play.overrule({ line: 0, revision: { key: '/', afresh: true } }, faces([8]));
    expect(play.lines.at(-1).text).toBe('Encounter (nobody comes), then Tea, then Tea Harvest.');
    play.act({ type: 'encounter' });
    expect(play.lines[0].text).toBe('Nobody comes.');
  });

  test('turning the d12 to another face changes the order and the encounter', () => {
    const play = thrown([3, 2, 6]);
    play.act({ type: 'face', activity: 'tea', face: 1 });
    expect(play.lines[0].text).toBe('Tea, then Encounter (ghast), then Making Graves.');
  });
});

describe('chores', () => {
  const chore = (d8, dice, figures?, inspired?) =>
    thrown([d8, 10, 12], figures).act({ type: 'chores', inspired }, faces(dice));

  test.each([
    [11, 0],
    [12, 1],
    [15, 1],
    [16, 2],
    [20, 3],
  ])('a harvest of %i gives %i cups', (d20, cups) => {
    expect(chore(7, [d20]).tea).toBe(cups);
  });

  test("a harvest adds the caretaker's modifier, and guidance if it is cast", () => {
    expect(chore(8, [17, 2], { modifiers: { herbalism: 5 }, guidance: true }).tea).toBe(4);
  });

  test.each([
    [[10, 10, 1], 1],
    [[9, 10, 15], 1],
    [[10, 9, 14], 0],
    [[20, 20, 20], 1],
  ])('gardening checks of %j promise %i more cups', (dice, cups) => {
    expect(chore(1, dice).tended).toBe(cups);
  });

  test('gardening adds a cup to the next harvest that succeeds, and no later one', () => {
    expect(chore(7, [11], { tended: 1 })).toMatchObject({ tea: 0, tended: 1 });
    expect(chore(7, [12], { tended: 1 })).toMatchObject({ tea: 2, tended: 0 });
  });

  test('a grave needs an average of 12', () => {
    expect([chore(3, [4, 20]).graves, chore(4, [11, 12]).graves]).toEqual([1, 0]);
  });

  test('a new grave takes an unburied corpse', () => {
    expect(chore(3, [12, 12], { corpses: 2 })).toMatchObject({ graves: 0, corpses: 1, buried: 1 });
  });

  test('maintenance restores d4 + 1 points on a 12, and 1 below it', () => {
    expect([chore(5, [12, 15, 3]).structure, chore(6, [11, 15]).structure]).toEqual([54, 51]);
  });

  test('a save under 15 costs a level of exhaustion', () => {
    expect([chore(5, [1, 14]).exhaustion, chore(5, [1, 15]).exhaustion]).toEqual([1, 0]);
  });

  test('Structural points stop at 100', () => {
    expect(chore(5, [20, 20, 4], { structure: 98 }).structure).toBe(100);
  });

  test('at 0 Structural points the check has disadvantage and the save does not', () => {
    expect(chore(5, [20, 11, 15], { structure: 0 })).toMatchObject({ structure: 1, exhaustion: 0 });
  });

  test("the wanderers' help gives advantage on one chore", () => {
    expect(chore(3, [1, 12, 12, 1], { helped: true })).toMatchObject({ graves: 1, helped: false });
  });

  test('inspiration is spent on one check, where it cancels disadvantage', () => {
    expect(chore(3, [12, 20, 12], { structure: 0, inspiration: true }, 'strength')).toMatchObject({
      graves: 1,
      inspiration: false,
    });
  });

  test('choosing another chore takes back what the first one gave', () => {
    const play = thrown([7, 10, 12]);
    play.act({ type: 'chores' }, faces([20]));
    expect(play.overrule({ line: 0, revision: { key: '/', row: 1 } }, faces([12, 12]))).toMatchObject({
      tea: 0,
      graves: 1,
    });
  });
});

describe('tea and night', () => {
  const tea = (figures) => thrown([8, 10, 1], figures).act({ type: 'tea' });

  test('a cup gives inspiration', () => {
    expect(tea({ tea: 2 })).toMatchObject({ tea: 1, inspiration: true, extraSlot: false });
  });

  test('a cup gives an inspired caretaker an extra slot', () => {
    expect(tea({ tea: 1, inspiration: true })).toMatchObject({ tea: 0, inspiration: true, extraSlot: true });
  });

  test('with no tea nothing is gained, and the extra slot ends', () => {
    expect(tea({ extraSlot: true })).toMatchObject({ tea: 0, inspiration: false, extraSlot: false });
  });

  test('night takes a Structural point and a level of exhaustion, and is charted', () => {
    const grove = after({ exhaustion: 2, tea: 3 }).act({ type: 'sleep' });
    expect(grove).toMatchObject({ day: 2, structure: 49, exhaustion: 1 });
    expect(grove.nights.at(-1)).toEqual({ day: 1, structure: 49, tea: 3 });
  });

  test.each([
    [1, 3],
    [3, 3],
    [20, 20],
    [0, 0],
  ])('on day 3, asking for a last day of %i gives %i', (day, lastDay) => {
    const grove = morning({ day: 3 }).act({ type: 'lastDay', day });
    expect([grove.lastDay, nextSteps(grove)]).toEqual([lastDay, ['throw']]);
  });

  test('the game ends after the last day, unless the player stays on', () => {
    const play = after({ day: 20, lastDay: 20 });
    expect(nextSteps(play.act({ type: 'sleep' }))).toEqual([]);
    expect(nextSteps(play.act({ type: 'lastDay', day: 0 }))).toEqual(['throw']);
  });
});
