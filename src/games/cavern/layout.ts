import {
  ahead,
  along,
  bearing,
  boundsOf,
  distance,
  meet,
  noise,
  once,
  ring,
  type Bounds,
  type Point,
  type Pose,
} from 'rollbook/game';
import type { Area, Cavern, Exit, Hollow } from './cavern.ts';
import { BORE, onWall, reach, wallOf } from './geometry.ts';

export type Ground = Pick<Area, 'path' | 'hollow'>;

/** Rock left between two areas, in feet. */
const WALL = 5;
/** Within this of its mouth, an area may touch those that it joins. */
const MOUTH = 2 * BORE + WALL + 1;
/** How far a new area may swing from its exit's heading, and how much passage may be added to reach it. */
const SWINGS = [0, 20, -20, 40, -40, 65, -65];
const NECKS = [0, 10, 25, 40];

type Disc = [at: Point, radius: number];

const discsOf = ({ path, hollow }: Ground): Disc[] => [
  ...along(path, 4).map(({ at }): Disc => [at, BORE]),
  ...(hollow ? [hollow, ...wallOf(hollow, 5)].map(({ at }): Disc => [at, 0]) : []),
];

const inHollow = (hollow: Hollow | undefined, [at, radius]: Disc) =>
  hollow !== undefined &&
  distance(at, hollow.at) < hollow.width + 4 * BORE + WALL &&
  distance(at, hollow.at) < reach(hollow, bearing(hollow.at, at)) + radius + WALL;

/** A box that holds all of it, whatever its shape. Most of a big cavern is far away, and is spared the close test. */
function boxOf({ path, hollow }: Ground): Bounds {
  const corners = hollow ? ring(hollow.at, 4, () => 0.75 * hollow.width + 16) : [];
  return boundsOf([...path, ...corners]);
}

/** Gives a test of whether a disc is in, or too near, this ground. */
function nearTo(ground: Ground): (disc: Disc) => boolean {
  const [box, middle] = [boxOf(ground), once(() => along(ground.path, 4))];
  return (disc) =>
    meet(box, { least: disc[0], most: disc[0] }, MOUTH) &&
    (inHollow(ground.hollow, disc) || middle().some(({ at }) => distance(at, disc[0]) < BORE + disc[1] + WALL));
}

/** Gives a test of whether new ground from this exit would be clear of all else on a level. */
function clearOn({ areas }: Cavern, level: number, exit: Exit): (ground: Ground) => boolean {
  const neighbours = areas.flatMap((area, at) => {
    if (area.level !== level) return [];
    const joined = at === exit.from || area.from === exit.from;
    const apart = ([point]: Disc) => !joined || distance(point, exit.at) > MOUTH;
    return { apart, box: boxOf(area), touches: nearTo(area), discs: once(() => discsOf(area).filter(apart)) };
  });
  return (ground) => {
    const [own, around] = [discsOf(ground), boxOf(ground)];
    return neighbours
      .filter(({ box }) => meet(box, around, MOUTH))
      .every(
        ({ apart, touches, discs }) =>
          !own.some((disc) => apart(disc) && touches(disc)) && !discs().some((disc) => inHollow(ground.hollow, disc)),
      );
  };
}

/**
 * Finds room for a new area, swinging it aside or lengthening the way to it, and sparing other exits if it can.
 * Where there is no room, it passes beneath, to the next level that has some.
 */
export function placed<T extends Ground>(
  game: Cavern,
  exit: Exit,
  draw: (start: Pose, neck: number) => T,
): T & { level: number } {
  const tries = NECKS.flatMap((neck) => SWINGS.map((swing) => ({ neck, swing })))
    .toSorted((a, b) => a.neck + Math.abs(a.swing) / 2 - (b.neck + Math.abs(b.swing) / 2))
    .map(({ neck, swing }) => draw({ at: exit.at, heading: exit.heading + swing }, neck));
  for (let level = game.areas[exit.from]!.level + (exit.down ? 1 : 0); ; level++) {
    const isClear = clearOn(game, level, exit);
    const doorsteps = game.exits
      .filter((other) => other.id !== exit.id && !other.down && game.areas[other.from]!.level === level)
      .map(({ at, heading }): Disc => [ahead(at, heading, 20), BORE]);
    // The daylight outside the entrance is spared too.
    if (level === 1) doorsteps.push([ahead(game.areas[0]!.path[0]!, 180, 20), BORE]);
    const ground = tries.find((one) => !doorsteps.some(nearTo(one)) && isClear(one)) ?? tries.find(isClear);
    if (ground) return { ...ground, level };
  }
}

/** Spreads exits round a hollow's wall, turning each toward open rock. */
export function doorways(game: Cavern, level: number, hollow: Hollow, count: number): Pose[] {
  const others = game.areas.filter((area) => area.level === level).map(nearTo);
  const crowding = ({ at, heading }: Pose) =>
    [15, 30, 50].filter((feet) => others.some((touches) => touches([ahead(at, heading, feet), BORE]))).length;
  const share = 360 / (count + 1);
  return Array.from({ length: count }, (_, at) => {
    const even = hollow.heading - 180 + share * (at + 1 + noise(...hollow.at, at) / 8);
    const options = [0, 0.2, -0.2].map((turn) => onWall(hollow, Math.round(even + turn * share)));
    return options.toSorted((a, b) => crowding(a) - crowding(b))[0]!;
  });
}
