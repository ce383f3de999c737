import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { castleName } from '../../src/games/castle/castle.ts';
import { layoutOf } from '../../src/games/castle/map/keep.ts';
import { plansOf as castlePlans, signsOf } from '../../src/games/castle/map/plans.ts';
import { stairsIn } from '../../src/games/castle/routes.ts';
import { castle } from '../../src/games/castle/rules.ts';
import { plansOf as cavernPlans } from '../../src/games/cavern/plan.ts';
import { plansOf as levelPlans } from '../../src/games/mini-quests/plan.ts';
import { miniQuests } from '../../src/games/mini-quests/rules.ts';
import { bareSquares, furnish } from '../../src/maps/furnish.ts';
import { FURNITURE_NAMES } from '../../src/maps/furniture.ts';
import { distance } from '../../src/maps/geometry.ts';
import { crowds, laneOf, middleOf, squaresOf, walkable } from '../../src/maps/grid.ts';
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

test('a new room opens off the last, or lies over its stairs, unless the words say otherwise', () => {
  const found = { doors: 0, stairs: 0, faults: [] };
  for (const seed of seeds(40)) {
    aCastle(seed, 50, ({ game, lines }, before) => {
      const [at, from, laid] = [game.here, before.here, layoutOf(game)];
      if (game.rooms.length === before.rooms.length || !laid.has(at) || !laid.has(from)) return;
      const isSaid = lines.some(({ title }) => title === 'The map');
      const stairs = (room) =>
        castlePlans(game, builtIn())
          .flatMap(({ places }) => places.find(({ id }) => id === String(room))?.things() ?? [])
          .flatMap((thing) => (thing.kind === 'stairs' ? String(thing.at) : []));
      const kind = game.rooms[at].floor === game.rooms[from].floor ? 'doors' : 'stairs';
      const isStraight =
        kind === 'doors' ? laid.get(at).door.from === from : stairs(at).some((one) => stairs(from).includes(one));
      if (isStraight) found[kind]++;
      if (!isStraight && !isSaid) found.faults.push(`${seed}: ${kind} to ${at}`);
    });
  }
  expect(found.faults).toEqual([]);
  expect(Math.min(found.doors, found.stairs)).toBeGreaterThan(40);
});

test('a kitchen shows its door to the banquet hall, and the hall is built behind that door', () => {
  const library = builtIn();
  const kitchens = [];
  for (const seed of seeds(40)) aCastle(seed, 50, ({ game }) => signsOf(game, library).Side && kitchens.push(game));
  expect(kitchens.length).toBeGreaterThan(3);
  for (const game of kitchens) {
    const sign = castlePlans(game, library)
      .flatMap(({ signs }) => signs)
      .find(({ id }) => id === 'Side');
    const after = playing(castle, {}, game).act({ type: 'go', way: signsOf(game, library).Side }, seededDice(1));
    const { square } = layoutOf(after).get(after.here).door;
    expect([after.rooms.at(-1).name, distance(middleOf(square), sign.at)]).toEqual([
      expect.stringMatching(/hall/i),
      2.5,
    ]);
  }
});

test('only a castle that is ruined, half ruined or dilapidated has breaches in its wall', () => {
  for (const game of seeds(30).map((seed) => aCastle(seed, 1))) {
    const [{ legend }] = castlePlans(game, builtIn());
    expect(legend.length > 0).toBe(/ruined|dilapidated/.test(castleName(game)));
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

test('a gallery has its two statues near the middle, and a way past them', () => {
  const floor = squaresOf({ x: 0, y: 0, width: 2, height: 8 });
  const things = furnish({ floor, clear: [], heading: 0, seed: 1 }, ['statues']);
  expect(things.map(({ at }) => Math.abs(at[1] - 20) <= 7.5)).toEqual([true, true]);
  const bare = bareSquares(floor, things);
  expect(walkable(bare, bare[0])).toHaveLength(14);
});
