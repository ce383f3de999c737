import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { hexesBetween, standingIn } from '../../src/games/realm/land.ts';
import { planOf } from '../../src/games/realm/plan.ts';
import { realm } from '../../src/games/realm/rules.ts';
import { placeAt } from '../../src/maps/plan.ts';
import { builtIn, faces, playing } from '../support.ts';
import { aJourney, repeats, seeds, strayLabels } from './support.ts';

const QUIET = [1, 1, 1, 1, 1, 1];
const [NORTH, SOUTH] = [0, 3];
const enter = (play, dice, direction?) =>
  play.act({ type: 'hex', kind: 'standard', colours: {}, direction }, faces(dice, seededDice(1)));

/** In a forest, with thirty hexes to the day. */
function setOut() {
  const play = playing(realm);
  play.act({ type: 'settings', settings: { scale: 1 } });
  play.act({ type: 'morning' }, seededDice(1));
  enter(play, [1, 1, ...QUIET]);
  return play;
}

test('a hex that is entered again keeps its terrain, and only the six dice are thrown', () => {
  const play = setOut();
  expect(enter(play, [4, 16, 1, ...QUIET], NORTH).here.terrain).toBe('Desert');
  const game = enter(play, QUIET, SOUTH);
  expect([game.here.terrain, game.land.hexes.length, play.state.values.environment]).toEqual(['Forest', 2, 'forest']);
  expect(play.lines[0].text).toMatch(/^Forest, where you have been before\. Beeches/);
});

test('the party reaches a destination by the shortest way, and then holds its direction', () => {
  const play = setOut();
  play.act({ type: 'course', course: { direction: NORTH, goal: [3, 1] } });
  for (let count = 0; count < 4; count++) enter(play, [1, ...QUIET]);
  expect([standingIn(play.game.land).at, play.game.course.goal, play.lines.at(-1).title]).toEqual([
    [3, 1],
    undefined,
    'You arrive',
  ]);
});

test('a castle that the Features die finds is drawn as one', () => {
  const { land } = enter(setOut(), [1, 1, 1, 7, 1, 1, 1, 6, 1]);
  expect(planOf(land, undefined, 1, true, builtIn()).spots).toMatchObject([
    { kind: 'castle', label: 'Small castle', place: '0,-1' },
  ]);
});

test('a journey of the first release starts its map where it stands', () => {
  const { land: _, course: __, ...old } = setOut().game;
  const { land } = enter(playing(realm, {}, old), [4, 16, 1, ...QUIET]);
  expect(land.hexes.map(({ terrain, at }) => [terrain, at])).toEqual([
    ['Forest', [0, 0]],
    ['Desert', [0, -1]],
  ]);
});

test('a tap on blank country finds the hex under it', () => {
  const plan = planOf(setOut().game.land, undefined, 1, true, builtIn());
  expect(
    [
      [0, -39],
      [35, 20],
      [-70, 1],
      [10, -23],
    ].map((at) => placeAt(plan, at).id),
  ).toEqual(['0,-1', '1,0', '-2,1', '0,-1']);
});

test('on any journey each step is to a neighbour, no hex is mapped twice, and finds lie in their own hex', () => {
  const faults = [];
  for (const seed of seeds()) {
    const { land, course } = aJourney(seed, 30, ({ game }, before) => {
      if (before.next !== 'hex' || !before.land) return;
      const now = standingIn(game.land);
      if (hexesBetween(now.at, standingIn(before.land).at) !== 1) faults.push(`${seed}: a leap`);
      if (now.terrain !== game.here.terrain || now.terrain !== (before.land.hexes[game.land.here] ?? now).terrain)
        faults.push(`${seed}: terrain`);
    });
    const plan = planOf(land, course, 10, true, builtIn());
    const lost = plan.spots.filter(({ at, place }) => placeAt(plan, at).id !== place).map(({ label }) => label);
    faults.push(
      ...[...repeats(land.hexes.map(({ at }) => at)), ...lost, ...strayLabels(plan)].map(
        (fault) => `${seed}: ${fault}`,
      ),
    );
  }
  expect(faults).toEqual([]);
});
