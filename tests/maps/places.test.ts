import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { layoutOf } from '../../src/games/castle/map/keep.ts';
import { plansOf as castlePlans } from '../../src/games/castle/map/plans.ts';
import { stairsIn } from '../../src/games/castle/routes.ts';
import { plansOf as cavernPlans } from '../../src/games/cavern/plan.ts';
import { plansOf as levelPlans } from '../../src/games/mini-quests/plan.ts';
import { miniQuests } from '../../src/games/mini-quests/rules.ts';
import { FURNITURE_NAMES } from '../../src/maps/furniture.ts';
import { crowds, laneOf } from '../../src/maps/grid.ts';
import { holds } from '../../src/maps/plan.ts';
import { builtIn, playing } from '../support.ts';
import { aCastle, aCavern, aLevel, cutOff, overlapping, repeats, seeds, strayLabels, strayThings } from './support.ts';

test('in any cavern, every area and exit is drawn, and each label is its own', () => {
  for (const seed of seeds()) {
    const game = aCavern(seed);
    const plans = cavernPlans(game);
    const places = plans.flatMap((plan) => plan.places);
    const unjoined = game.areas.flatMap(({ from, path }, at) =>
      from === undefined ||
      places
        .find(({ id }) => id === String(from))
        .outlines()
        .flat()
        .some(([x, y]) => Math.hypot(x - path[0][0], y - path[0][1]) < 8)
        ? []
        : at,
    );
    expect({
      seed,
      places: places.length,
      signs: plans.flatMap(({ signs }) => signs).length,
      unjoined,
      strays: plans.flatMap(strayLabels),
    }).toEqual({ seed, places: game.areas.length, signs: game.exits.length, unjoined: [], strays: [] });
  }
});

test('in any castle, each room has its own ground, its doors, its stairs and its furniture', () => {
  for (const seed of seeds()) {
    const game = aCastle(seed);
    const plans = castlePlans(game, builtIn());
    const places = new Map(plans.flatMap((plan) => plan.places.map((place) => [place.id, place])));
    const floors = plans.filter(({ name }) => !/bailey|towers/.test(name));
    // A doorway is inked as floor, and so must be walked over as floor.
    const inked = (place) => ({
      ...place,
      bounds: { least: place.bounds.least.map((n) => n - 7), most: place.bounds.most.map((n) => n + 7) },
      outlines: () =>
        place.ink().floors.map((d) =>
          d
            .slice(1, -1)
            .split('L')
            .map((pair) => pair.split(',').map(Number)),
        ),
    });
    const drawn = (at) =>
      places
        .get(String(at))
        .things()
        .map(({ kind }) => kind);
    expect({
      seed,
      missing: [...game.rooms.keys()].filter((at) => !places.has(String(at))),
      overlaps: plans.flatMap((plan) => overlapping(plan.places.map((place) => place.outlines()[0]))),
      cutOff: floors.flatMap((plan) => cutOff({ places: plan.places.map(inked) })),
      strays: plans.flatMap((plan) => [...strayLabels(plan), ...strayThings(plan)]),
      undrawn: game.rooms.flatMap((room, at) =>
        [
          ...room.has.filter((tag) => FURNITURE_NAMES.includes(tag)),
          ...(stairsIn(room).length > 0 ? ['stairs'] : []),
        ].filter((kind) => !drawn(at).includes(kind)),
      ),
    }).toEqual({ seed, missing: [], overlaps: [], cutOff: [], strays: [], undrawn: [] });
  }
});

test('a castle’s rooms never move as more are found', () => {
  for (const seed of seeds(20)) {
    const [early, late] = [20, 50].map((steps) => [...layoutOf(aCastle(seed, steps))]);
    expect(late.slice(0, early.length)).toEqual(early);
  }
});

test('a castle of the first release, whose rooms have no tags or doors, is drawn whole', () => {
  const game = aCastle(1);
  const rooms = game.rooms.map((room) => ({ ...room, from: undefined, has: undefined }));
  const numbers = castlePlans({ ...game, rooms }, builtIn()).flatMap(({ places }) =>
    places.flatMap(({ number }) => (number ? Number(number) : [])),
  );
  expect(numbers.toSorted((a, b) => a - b)).toEqual(rooms.map((_, at) => at + 1));
});

test('on any Mini Quests level, tiles are the size that they say, never overlap, and have their doors', () => {
  const faults = [];
  let sheets = 0;
  const check =
    (seed) =>
    ({ game: { delve } }, before) => {
      if (!before.delve) return;
      const { text, tiles } = delve.sections.at(-1);
      const sizes = [...text.matchAll(/, (\d) × (\d)/g)].map((size) => size.slice(1).toSorted().join());
      const laid = tiles
        .filter(({ things }) => things[0]?.kind !== 'stairs')
        .map(({ rect }) => [rect.width, rect.height].toSorted().join());
      if (String(sizes) !== String(laid)) faults.push(`${seed}: ${text}`);
      const doors = delve.doors.filter(({ words }) => words.startsWith(`Section ${delve.section}:`));
      if (doors.some(({ portal, words }) => !portal && !/off the map|plain door/.test(words)))
        faults.push(`${seed}: a door of ${text}`);
    };
  for (const seed of seeds()) {
    const { delve } = aLevel(seed, check(seed));
    const plans = levelPlans(delve);
    sheets += plans.length;
    for (const plan of plans) {
      const sections = delve.sections.filter(({ number }) => plan.places.some(({ id }) => id === String(number)));
      const shut = delve.doors.flatMap(({ portal }) =>
        sections.some(({ number }) => number === portal?.section) ? laneOf(portal) : [],
      );
      const rects = [...sections.flatMap(({ tiles }) => tiles.map(({ rect }) => rect)), ...shut];
      if (rects.some((one, at) => rects.slice(0, at).some((other) => crowds(one, other))))
        faults.push(`${seed}: an overlap`);
      // The door that a section is entered by has its floor on one side, and that of the section before on the other.
      const unjoined = sections.slice(1).filter(({ number, from, doors: [{ at }] }) =>
        [number, from].some(
          (one) =>
            ![
              [2, 0.1],
              [-2, 0.1],
              [0.1, 2],
              [0.1, -2],
            ].some(([x, y]) =>
              holds(
                plan.places.find(({ id }) => id === String(one)),
                [at[0] + x, at[1] + y],
              ),
            ),
        ),
      );
      faults.push(
        ...[
          ...cutOff(plan),
          ...unjoined.map(({ number }) => number),
          ...strayLabels(plan),
          ...repeats(plan.signs.map(({ id }) => id)),
        ].map((fault) => `${seed}: ${fault}`),
      );
    }
  }
  expect(faults).toEqual([]);
  expect(sheets / seeds().length).toBeLessThan(2);
});

test('a level of the first release keeps its doors, and its map starts with the next section', () => {
  const game = aLevel(1, undefined);
  const { sections: _, ...delve } = {
    ...game.delve,
    chamber: false,
    section: 3,
    doors: [{ words: 'Section 2: a door' }, { words: 'Section 3: a door' }],
  };
  expect(levelPlans(delve)).toEqual([]);
  const after = playing(miniQuests, {}, { ...game, delve }).act({ type: 'explore' }, seededDice(2)).delve;
  expect([after.doors[0], levelPlans(after)[0].places.map(({ number }) => number)]).toEqual([delve.doors[0], ['4']]);
});
