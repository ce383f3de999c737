import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { planOf } from '../../src/games/settlement/map/plan.ts';
import { endOf } from '../../src/games/settlement/map/stretches.ts';
import { settlement } from '../../src/games/settlement/rules.ts';
import { waysOn } from '../../src/games/settlement/streets.ts';
import { between, isInside } from '../../src/maps/geometry.ts';
import { step } from '../../src/maps/grid.ts';
import { holds } from '../../src/maps/plan.ts';
import { faces, playing } from '../support.ts';
import { aTown, repeats, seeds, strayLabels } from './support.ts';

const CITY = 4;
const streetsOf = ({ districts, walk }) => districts[walk.district].streets;
const walk = (play, dice, way?) => play.act({ type: 'street', way }, faces(dice, seededDice(1)));
const inCity = () => playing(settlement, {}, aTown(CITY, 2));

test.each([
  ['crossroads', [2, 1], 90, [-90, 0, 90]],
  ['side street on the left', [3, 4], 150, [-90, 0]],
  ['T-junction', [5, 6], 240, [-90, 90]],
  ['right bend', [7, 2], 60, [90]],
])('a %s is drawn to its length, with its ways on', (_, dice, feet, turns) => {
  const game = walk(inCity(), dice);
  expect([
    streetsOf(game)[0].length * 30,
    waysOn(game)
      .map(({ turn }) => turn)
      .toSorted((a, b) => a - b),
  ]).toEqual([feet, turns]);
});

test('an alley opens on the side that its row says', () => {
  expect(streetsOf(walk(inCity(), [1, 1, 30, 4]))[0].alley).toBe(90);
});

test('a dead end is drawn with the wall, the home or the merchant that it stops at', () => {
  const [wall, home, merchant] = [1, 3, 5].map((face) => planOf(walk(inCity(), [9, 100, face])));
  const street = ({ places }) => places.at(-1);
  expect([wall, home].map((plan) => street(plan).ink().above.length > 0)).toEqual([true, true]);
  expect(street(wall).text).toMatch(/the outer wall[^]*first wall/);
  expect(merchant.spots.filter(({ place }) => place === street(merchant).id)).toMatchObject([{ kind: 'shop' }]);
});

test('the way that is chosen is taken, and a reroll redraws that street in place', () => {
  const play = inCity();
  walk(play, [2, 1]);
  walk(play, [2, 1], '1a');
  const game = play.act({ type: 'revise scene', scene: 'street', revision: { key: '/', row: 8 } }, seededDice(1));
  expect(streetsOf(game).map(({ heading, ends }) => [heading, ends])).toEqual([
    [0, undefined],
    [270, 'dead end'],
  ]);
});

test('a walk of the first release keeps its street, and its map starts with the next', () => {
  const game = walk(inCity(), [2, 1]);
  const old = {
    ...game,
    districts: game.districts.map((one) => ({ ...one, streets: undefined })),
    walk: { ...game.walk, isMapped: undefined },
  };
  expect(planOf(old).here).toBe(String(old.walk.district));
  expect(streetsOf(walk(playing(settlement, {}, old), [7, 2]))).toHaveLength(1);
});

test('in any settlement, streets join up, keep to their district, and are as long as they say', () => {
  const faults = [];
  for (const seed of seeds()) {
    const game = aTown(seed);
    const plan = planOf(game);
    const fault = (words) => faults.push(`${seed}: ${words}`);
    game.districts.forEach(({ streets = [], shops, visited }, at) => {
      const ward = plan.places[at];
      const inner = ward.outlines()[0].map((corner) => between(corner, ward.heart, 0.02));
      if (plan.places.slice(0, at).some((other) => inner.some((corner) => isInside(corner, other.outlines()[0]))))
        fault('districts overlap');
      const paces = streets.flatMap((street) =>
        Array.from({ length: street.length }, (_, count) => step(street.at, street.heading, count + 0.5)),
      );
      if (repeats(paces).length > 0) fault('a street lies on another');
      streets.forEach((street, number) => {
        const before = streets
          .slice(0, number)
          .flatMap((one) =>
            Array.from({ length: one.length + 1 }, (_, count) => String(step(one.at, one.heading, count))),
          );
        const isOnLane = street.at[0] === 0 && street.at[1] >= streets[0].at[1];
        if (!isOnLane && !before.includes(String(street.at))) fault(`street ${number} joins nothing`);
        if (!holds(ward, plan.places.find(({ id }) => id === `${at} ${number}`).heart))
          fault(`street ${number} ends at ${endOf(street)}`);
        const [, feet] =
          /only (\d+) ft/.exec(street.shortened ?? '') ?? /^[^.]*?(?:for|after) (\d+) ft/.exec(street.text) ?? [];
        if (feet && Number(feet) !== street.length * 30) fault(street.text);
      });
      const drawn = plan.spots.filter((spot) => spot.kind === 'shop' && spot.place === ward.id && holds(ward, spot.at));
      if (drawn.length !== (visited ? shops.length : 0)) fault('a shop is missing');
    });
    strayLabels(plan).forEach(fault);
  }
  expect(faults).toEqual([]);
});

test("a city's close-ups hold each street that was walked, once, with its own district", () => {
  for (const seed of [4, 5, 10, 11]) {
    const game = aTown(seed);
    const walked = game.districts.flatMap(({ streets = [] }, at) =>
      streets.length > 0 ? [[String(at), ...streets.map((_, number) => `${at} ${number}`)]] : [],
    );
    const closeUps = planOf(game).closeUps();
    expect(walked).not.toEqual([]);
    expect(closeUps.map(({ places }) => places.map(({ id }) => id))).toEqual(walked);
    expect(closeUps.flatMap(strayLabels)).toEqual([]);
  }
});
