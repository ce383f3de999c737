import { ahead, along, circle, closed, lump, noise, ring, stroke, type Point, type Stroke } from 'rollbook/game';

/** A wall-walk with battlements on its outer side. The outline runs clockwise. */
export function battlements(outline: Point[]): Stroke[] {
  const merlons = along([...outline, outline[0]!], 5).map(({ at, heading }) => {
    const outer = ahead(at, heading - 90, 2.4);
    return stroke([ahead(outer, heading, -0.6), ahead(outer, heading, 0.6)]);
  });
  return [
    { d: closed(outline), line: 'ink', width: 7.4 },
    { d: closed(outline), line: 'depth', width: 6 },
    { d: merlons.join(''), line: 'ink', width: 1.6 },
  ];
}

/** The hips of a four-sided roof. */
export const ridgesOf = ([a, b, c, d]: Point[]): string => stroke([a!, c!]) + stroke([b!, d!]);

export const turret = (at: Point, radius: number): Stroke[] => [
  { d: circle(at, radius), fill: 'depth', line: 'ink', pen: 1.6 },
  { d: circle(at, radius - 1), line: 'ink', width: 1.6, dashed: true },
  { d: circle(at, radius - 2.4), fill: 'floor', line: 'ink', pen: 0.8 },
];

/** A gap in a wall, with its stones lying about. */
export const breach = (at: Point): Stroke[] => [
  { d: closed(lump(at, 12, 9, 0.25)), fill: 'floor' },
  {
    d: [...ring(at, 7, (heading) => 9 + 4 * noise(...at, heading)), ...ring(at, 3, () => 3.5, at[0])]
      .map((stone) => closed(lump(stone, 2 + noise(...stone), 5, 0.3)))
      .join(''),
    fill: 'depth',
    line: 'ink',
    pen: 0.8,
  },
];

/** The corners of a keep, and then the middles of the sides that have no door, as shares of its size. */
const TOWER_SITES: Point[] = [
  [-1, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [0, -1],
  [-1, 0],
  [1, 0],
];

/** The eighth rises from the middle, and any past that stand further out. */
export function towerSite(count: number): Point {
  const [x, y] = TOWER_SITES[count % 8] ?? (count < 8 ? [0, 0] : [0, 1]);
  const out = 1 + Math.floor(count / 8);
  return [x * out, y * out];
}
