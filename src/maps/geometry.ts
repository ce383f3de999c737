/** East and south, in the map's unit. */
export type Point = [x: number, y: number];

/** A spot on the map, and a way to face in degrees clockwise from north. */
export interface Pose {
  at: Point;
  heading: number;
}

export interface Bounds {
  least: Point;
  most: Point;
}

export const RADIAN = Math.PI / 180;
export const tenths = (length: number): number => Math.round(length * 10) / 10 || 0;

export const ahead = ([x, y]: Point, heading: number, length: number): Point => [
  tenths(x + Math.sin(heading * RADIAN) * length),
  tenths(y - Math.cos(heading * RADIAN) * length),
];

export const distance = (a: Point, b: Point): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export const bearing = (from: Point, to: Point): number => Math.atan2(to[0] - from[0], from[1] - to[1]) / RADIAN;

export const between = (from: Point, to: Point, share = 0.5): Point => [
  tenths(from[0] + (to[0] - from[0]) * share),
  tenths(from[1] + (to[1] - from[1]) * share),
];

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

export const compass = (heading: number): string => COMPASS.at(Math.round(heading / 45) % 8)!;

/** From −1 to 1, and always the same for the same numbers, so that rough lines take no dice. */
export function noise(...seeds: number[]): number {
  const wave = Math.sin(seeds.reduce((sum, seed, at) => sum + seed * (12.9898 + at * 65.24), 1)) * 43758.5453;
  return (wave - Math.floor(wave)) * 2 - 1;
}

/** Spots along a path from end to end, at most this far apart. */
export function along(path: Point[], gap: number): Pose[] {
  return path.slice(1).flatMap((to, leg) => {
    const from = path[leg]!;
    const [heading, length] = [bearing(from, to), distance(from, to)];
    const count = Math.max(1, Math.ceil(length / gap));
    const poses = Array.from({ length: count + 1 }, (_, at) => ({
      at: ahead(from, heading, (length * at) / count),
      heading,
    }));
    return leg === 0 ? poses : poses.slice(1);
  });
}

/** The spot that is this share of the way along a path, to within `gap`. */
export function partway(path: Point[], share: number, gap = 1): Pose {
  const poses = along(path, gap);
  return poses[Math.round((poses.length - 1) * share)]!;
}

/** Corners evenly spaced round a middle. */
export const ring = (middle: Point, count: number, radius: (heading: number) => number, from = 0): Point[] =>
  Array.from({ length: count }, (_, at) => from + (at * 360) / count).map((heading) =>
    ahead(middle, heading, radius(heading)),
  );

export function isInside([x, y]: Point, outline: Point[]): boolean {
  let inside = false;
  let [ax, ay] = outline.at(-1)!;
  for (const [bx, by] of outline) {
    if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
    [ax, ay] = [bx, by];
  }
  return inside;
}

export function boundsOf(points: Point[]): Bounds {
  const least: Point = [Infinity, Infinity];
  const most: Point = [-Infinity, -Infinity];
  for (const [x, y] of points) {
    least[0] = Math.min(least[0], x);
    least[1] = Math.min(least[1], y);
    most[0] = Math.max(most[0], x);
    most[1] = Math.max(most[1], y);
  }
  return { least, most };
}

export const meet = (a: Bounds, b: Bounds, gap = 0): boolean =>
  a.least[0] < b.most[0] + gap &&
  b.least[0] < a.most[0] + gap &&
  a.least[1] < b.most[1] + gap &&
  b.least[1] < a.most[1] + gap;
