// Seeded games of each kind that has a map, and the checks that every map must pass.
import { seededDice } from '../../src/dice/seeded.ts';
import { castle } from '../../src/games/castle/rules.ts';
import { cavern } from '../../src/games/cavern/rules.ts';
import { dungeon } from '../../src/games/dungeon/rules.ts';
import { miniQuests } from '../../src/games/mini-quests/rules.ts';
import { realm } from '../../src/games/realm/rules.ts';
import { settlement } from '../../src/games/settlement/rules.ts';
import { onGround, whole } from '../../src/maps/frame.ts';
import { squaresUnder } from '../../src/maps/furnish.ts';
import { distance, isInside, meet } from '../../src/maps/geometry.ts';
import { middleOf } from '../../src/maps/grid.ts';
import { labelsOf } from '../../src/maps/labels.ts';
import { holds, placeAt } from '../../src/maps/plan.ts';
import { playing } from '../support.ts';

export const MAPS = 200;
export const seeds = (count = MAPS) => Array.from({ length: count }, (_, at) => at + 1);

/** `next` gives each action, or nothing to stop. `seen` is told of each step, with the game before it. */
function played(rules, seed, steps, next, seen) {
  const [play, dice, choices] = [playing(rules), seededDice(seed), seededDice(-seed)];
  const one = (list) => list[list.length > 1 ? choices({ count: 1, sides: list.length })[0] - 1 : 0];
  for (let count = 0; count < steps; count++) {
    const [before, action] = [play.game, next(play.game, one, count)];
    if (!action) break;
    play.act(action, dice);
    seen?.(play, before);
  }
  return play.game;
}

const exploring =
  (stuck) =>
  ({ areas, exits }, one) =>
    areas.length === 0
      ? { type: 'enter' }
      : exits.length > 0
        ? { type: 'explore', exit: one([undefined, one(exits).id]) }
        : { type: stuck };

export const aCavern = (seed, steps = 14) => played(cavern, seed, steps, exploring('add exit'));
export const aDungeon = (seed, steps = 30, seen?) => played(dungeon, seed, steps, exploring('search'), seen);
export const aCastle = (seed, steps = 36, seen?) =>
  played(
    castle,
    seed,
    steps,
    ({ approach, entrance, rooms }, _, count) => ({
      type: approach ? 'go' : 'approach',
      way: count === 8 && rooms.at(-1).zone === 'bailey' && seed % 4 ? entrance : undefined,
    }),
    seen,
  );
export const aJourney = (seed, steps = 30, seen?) =>
  played(
    realm,
    seed,
    steps,
    (game, one) => ({
      type: game.next,
      kind: one(['standard', 'standard', 'special', 'story point']),
      colours: {},
      direction: one([undefined, one([0, 1, 2, 3, 4, 5])]),
    }),
    seen,
  );
export const aTown = (seed, steps = 16, seen?) =>
  played(
    settlement,
    seed,
    steps,
    ({ parts, walk }, one) =>
      parts
        ? { type: walk ? one(['enter', ...Array(7).fill('street')]) : 'enter' }
        : { type: 'found', size: seed % 6, sketch: true },
    seen,
  );
export const aLevel = (seed, seen?) =>
  played(
    miniQuests,
    seed,
    30,
    ({ minis, delve }, one) =>
      delve
        ? !delve.chamber && { type: 'explore', door: one([...delve.doors.keys()]) }
        : { type: minis.length > 0 ? 'descend' : 'sample' },
    seen,
  );

/** Whatever is lettered on a printed plan where it would be read as another place's, or over other lettering. */
export function strayLabels(plan) {
  const frame = whole(plan, 718, 700, 2.6);
  const { numbers, captions, labels } = labelsOf(plan, frame);
  const named = (id) => plan.places.find((place) => place.id === id);
  // A pixel is rounded, and may be several feet across.
  const isIn = (id, [x, y]) =>
    [-1, 0, 1].some((right) => [-1, 0, 1].some((down) => holds(named(id), onGround(frame, [x + right, y + down]))));
  const worded = labels.filter(({ words }) => words);
  const boxes = worded.map(({ words: [x, y], width }) => ({
    least: [x - width / 2, y - 6],
    most: [x + width / 2, y + 6],
  }));
  const under = (pixel) => placeAt({ ...plan, beyond: undefined }, onGround(frame, pixel));
  return [
    ...[...numbers, ...captions].filter(({ id, at }) => !isIn(id, at)).map(({ id }) => `the name of ${id}`),
    ...worded
      .filter(({ words, place }) => under(words) && !isIn(place, words))
      .map(({ label }) => `${label}, in another place`),
    ...worded
      .filter((_, at) => boxes.slice(0, at).some((box) => meet(box, boxes[at])))
      .map(({ label }) => `${label}, over another`),
  ];
}

/** Furniture that is off its own floor, or on other furniture. */
export function strayThings({ places }) {
  const taken = new Set();
  return places.flatMap((place) =>
    (place.things?.() ?? []).flatMap((thing) =>
      squaresUnder(thing).some(
        (square) => !holds(place, middleOf(square)) || taken.has(String(square)) || !taken.add(String(square)),
      )
        ? `${thing.kind} in ${place.id}`
        : [],
    ),
  );
}

/** The places that cannot be walked to from the first, over floor as it is inked. It steps half a square at a time. */
export function cutOff({ places }, isBlocked?) {
  const isFloor = (at) => !isBlocked?.(at) && places.some((place) => holds(place, at));
  const start = places[0].heart.map((feet) => Math.floor(feet / 2.5) * 2.5 + 1.25);
  const reached = new Map([[String(start), start]]);
  const tried = new Set();
  for (const [x, y] of reached.values()) {
    for (const at of [
      [x + 2.5, y],
      [x - 2.5, y],
      [x, y + 2.5],
      [x, y - 2.5],
    ]) {
      if (!tried.has(String(at)) && tried.add(String(at)) && isFloor(at)) reached.set(String(at), at);
    }
  }
  const points = [...reached.values()];
  return places.filter(({ heart }) => !points.some((at) => distance(at, heart) < 3)).map(({ id }) => id);
}

/** Pairs of outlines of which one has a corner in the other. */
export const overlapping = (outlines) =>
  outlines.flatMap((one, a) =>
    outlines.flatMap((other, b) => (a !== b && one.some((corner) => isInside(corner, other)) ? `${a} and ${b}` : [])),
  );

export const repeats = (list) => list.map(String).filter((one, at, all) => all.indexOf(one) !== at);
