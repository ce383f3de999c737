// Rooms on squared paper. Everything here is counted in squares, and turned into feet for drawing.
import { along, boundsOf, isInside, noise, RADIAN, ring, type Bounds, type Point } from './geometry.ts';
import { roughened } from './ink.ts';

/** In feet. */
export const SQUARE = 5;

export type Square = [x: number, y: number];

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const ROOM_SHAPES = ['round', 'octagon', 'rough'] as const;
/** A room with no shape is a plain rectangle. */
export type RoomShape = (typeof ROOM_SHAPES)[number];

export const HEADINGS = [0, 90, 180, 270];
export const turned = (heading: number, by: number): number => (((heading + by) % 360) + 360) % 360;

const FORWARD: Square[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The square that is so many ahead, and so many to the right. */
export function step([x, y]: Square, heading: number, forward = 1, right = 0): Square {
  const [east, south] = FORWARD[turned(heading, 0) / 90]!;
  return [x + east * forward - south * right, y + south * forward + east * right];
}

/** A number for a square, to keep in a set. */
export const squareKey = ([x, y]: Square): number => x * 10_000 + y;

export const middleOf = ([x, y]: Square): Point => [(x + 0.5) * SQUARE, (y + 0.5) * SQUARE];

export const rectMiddle = ({ x, y, width, height }: Rect): Point => [
  (x + width / 2) * SQUARE,
  (y + height / 2) * SQUARE,
];

/** The smallest rectangle that holds these squares. */
export function spanning(...squares: Square[]): Rect {
  const { least, most } = boundsOf(squares);
  return { x: least[0], y: least[1], width: most[0] - least[0] + 1, height: most[1] - least[1] + 1 };
}

/** A gap in a wall. It starts at the square just outside, on its left side. */
export interface Doorway {
  start: Square;
  heading: number;
  width: number;
}

/** The squares in line with a doorway: so many, starting so far beyond its own. */
export const laneOf = ({ start, heading, width }: Doorway, length = 1, from = 0): Rect =>
  spanning(step(start, heading, from), step(start, heading, from + length - 1, width - 1));

/** Every offset that leaves `inner` within `outer` or over it, the most central first. */
export function offsets(outer: number, inner: number): number[] {
  const spare = outer - inner;
  return Array.from({ length: Math.abs(spare) + 1 }, (_, at) => at * Math.sign(spare) || 0).toSorted(
    (a, b) => Math.abs(a - spare / 2) - Math.abs(b - spare / 2),
  );
}

export const rectBounds = ({ x, y, width, height }: Rect): Bounds => ({
  least: [x * SQUARE, y * SQUARE],
  most: [(x + width) * SQUARE, (y + height) * SQUARE],
});

export const squaresOf = ({ x, y, width, height }: Rect): Square[] =>
  Array.from({ length: width * height }, (_, at) => [x + (at % width), y + Math.floor(at / width)]);

export const covers = ({ x, y, width, height }: Rect, [a, b]: Square): boolean =>
  a >= x && a < x + width && b >= y && b < y + height;

/** Whether two rectangles overlap, or have fewer than `gap` squares between them. */
export const crowds = (a: Rect, b: Rect, gap = 0): boolean =>
  a.x < b.x + b.width + gap && b.x < a.x + a.width + gap && a.y < b.y + b.height + gap && b.y < a.y + a.height + gap;

/** Clockwise, in feet. */
export function outlineOf(rect: Rect, shape?: RoomShape): Point[] {
  const { least, most } = rectBounds(rect);
  const [[left, top], [right, bottom]] = [least, most];
  const [middle, across, down] = [rectMiddle(rect), (right - left) / 2, (bottom - top) / 2];
  const oval = (power: number) => (heading: number) =>
    (Math.abs(Math.sin(heading * RADIAN) / across) ** power + Math.abs(Math.cos(heading * RADIAN) / down) ** power) **
    (-1 / power);
  if (shape === 'round') return ring(middle, 48, oval(2));
  if (shape === 'rough') {
    const phase = noise(...middle) * 9;
    const swell = (heading: number) => Math.sin(heading * RADIAN * 3 + phase) + Math.sin(heading * RADIAN * 5 - phase);
    const wall = ring(middle, 24, (heading) => oval(2.9)(heading) - 0.7 + 0.9 * swell(heading));
    return along([...wall, wall[0]!], 3)
      .slice(1)
      .map(({ at, heading }) => roughened({ at, heading: heading - 90 }, 0.7));
  }
  const cut = shape === 'octagon' ? SQUARE * Math.max(1, Math.floor(Math.min(rect.width, rect.height) / 3.5)) : 0;
  const corners: Point[] = [
    [left + cut, top],
    [right - cut, top],
    [right, top + cut],
    [right, bottom - cut],
    [right - cut, bottom],
    [left + cut, bottom],
    [left, bottom - cut],
    [left, top + cut],
  ];
  return cut ? corners : corners.filter((_, at) => at % 2 === 0);
}

/** The squares of a room that are whole enough to stand in. */
export function floorOf(rect: Rect, shape?: RoomShape): Square[] {
  if (!shape) return squaresOf(rect);
  const outline = outlineOf(rect, shape);
  return squaresOf(rect).filter((square) =>
    ring(middleOf(square), 4, () => 2.4, 45).every((corner) => isInside(corner, outline)),
  );
}

/** The squares that can be walked to from one, never cutting a corner. */
export function walkable(open: Square[], from: Square): Square[] {
  const left = new Set(open.map(squareKey));
  const reached = left.delete(squareKey(from)) ? [from] : [];
  for (const [x, y] of reached) {
    const beside: Square[] = [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ];
    reached.push(...beside.filter((square) => left.delete(squareKey(square))));
  }
  return reached;
}

export const sizeWords = ({ width, height }: Rect): string => `${width * SQUARE} × ${height * SQUARE} ft.`;
