import type { Hollow, Point, Pose } from './cavern.ts';

/** Half the width of a tunnel, in feet. */
export const BORE = 5;

const RADIAN = Math.PI / 180;
const tenths = (feet: number) => Math.round(feet * 10) / 10 || 0;

export const ahead = ([x, y]: Point, heading: number, feet: number): Point => [
  tenths(x + Math.sin(heading * RADIAN) * feet),
  tenths(y - Math.cos(heading * RADIAN) * feet),
];

export const distance = (a: Point, b: Point): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

export const bearing = (from: Point, to: Point): number => Math.atan2(to[0] - from[0], from[1] - to[1]) / RADIAN;

/** From −1 to 1, and always the same for the same numbers, so that rough lines take no dice. */
export function noise(...seeds: number[]): number {
  const wave = Math.sin(seeds.reduce((sum, seed, at) => sum + seed * (12.9898 + at * 65.24), 1)) * 43758.5453;
  return (wave - Math.floor(wave)) * 2 - 1;
}

/** How far the wall is from a hollow's middle, on this heading. */
export function reach({ shape, width, heading: facing }: Hollow, heading: number): number {
  const angle = (heading - facing) * RADIAN;
  const [along, across, half] = [Math.cos(angle), Math.abs(Math.sin(angle)), width / 2];
  const rounded = (a: number, b: number, power: number) => 1 / (Math.abs(a) ** power + b ** power) ** (1 / power);
  switch (shape) {
    case 'circle':
      return half;
    case 'square':
      return half * rounded(along, across, 7);
    case 'trapezoid':
      return half * rounded(along, Math.max(0, across - 0.3 * along) / 0.75, 9);
    case 'irregular':
      return half * (0.93 + 0.15 * Math.sin(3 * angle + width) + 0.1 * Math.sin(5 * angle + facing));
    case 'chasm':
      return rounded(along / half, across / (half * 1.1 + 16), 1.35);
  }
}

/** The place on a hollow's wall, facing out. */
export const onWall = (hollow: Hollow, heading: number, beyond = 0): Pose => ({
  at: ahead(hollow.at, heading, reach(hollow, heading) + beyond),
  heading,
});

/** Places round a hollow's wall, about this many feet apart. */
export function wallOf(hollow: Hollow, gap: number): Pose[] {
  const count = Math.ceil((Math.PI * (hollow.width + (hollow.shape === 'chasm' ? 25 : 5))) / gap);
  return Array.from({ length: count }, (_, at) => onWall(hollow, hollow.heading + (at * 360) / count));
}

/** Places along a path from end to end, at most this many feet apart. */
export function along(path: Point[], gap: number): Pose[] {
  return path.slice(1).flatMap((to, leg) => {
    const from = path[leg]!;
    const [heading, feet] = [bearing(from, to), distance(from, to)];
    const count = Math.max(1, Math.ceil(feet / gap));
    const poses = Array.from({ length: count + 1 }, (_, at) => ({
      at: ahead(from, heading, (feet * at) / count),
      heading,
    }));
    return leg === 0 ? poses : poses.slice(1);
  });
}

/** The place that is this share of the way along a path. */
export function partway(path: Point[], share: number): Pose {
  const poses = along(path, 1);
  return poses[Math.round((poses.length - 1) * share)]!;
}
