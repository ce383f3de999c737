// The shapes of the book's ornaments, in millimetres. Each is a small dungeon whose rooms hold pictures.
import { ahead, along, bearing, between, boundsOf, distance, ring, type Point } from '../../maps/geometry.ts';
import { closed, lump, stroke, tunnelWall } from '../../maps/ink.ts';

interface Room {
  at: Point;
  /** From its middle to a wall. */
  radius: number;
  shape: keyof typeof SHAPES;
}

interface Way {
  outline: Point[];
  /** Path data for its flagstones and steps, and for its door. */
  marks?: string;
  door?: string;
}

export interface Vault {
  /** The top left of what is shown, if that is not the origin. */
  corner?: Point;
  width: number;
  height: number;
  /** In the order of their pictures. */
  rooms: Room[];
  ways: Way[];
}

/** A square, with this much cut off each corner. */
const chamfered = (at: Point, radius: number, cut: number): Point[] =>
  [0, 90, 180, 270].flatMap((side) =>
    [-1, 1].map((end) => ahead(ahead(at, side, radius), side + 90, end * (radius - cut))),
  );

const SHAPES = {
  square: (at: Point, radius: number) => ring(at, 4, () => radius * Math.SQRT2, 45),
  hall: (at: Point, radius: number) => chamfered(at, radius, radius / 4),
  round: (at: Point, radius: number) => ring(at, 40, () => radius * 1.1),
  cave: (at: Point, radius: number) => lump(at, radius * 1.16, 22, 0.09),
};

export const wallOf = ({ at, radius, shape }: Room): Point[] => SHAPES[shape](at, radius);

const SQUARE = 4;

/** A straight passage one square wide, with a door so far along it. One that `leaves` ends in steps. */
function passage(from: Point, to: Point, door: number, leaves = false): Way {
  const heading = bearing(from, to);
  const across = (at: Point, half = SQUARE / 2) => [-90, 90].map((turn) => ahead(at, heading + turn, half));
  const strip = (start: Point, end: Point, half?: number) => [
    ...across(end, half),
    ...across(start, half).toReversed(),
  ];
  const flagstones = along([from, to], SQUARE).filter(({ at }) => !leaves || distance(at, to) > 9);
  const steps = leaves ? [1, 2, 3, 4, 5, 6].map((step) => across(ahead(to, heading, -1.3 * step), 0.5 + step / 4)) : [];
  return {
    outline: strip(from, to),
    marks: [...flagstones.map(({ at }) => across(at)), ...steps].map(stroke).join(''),
    door: closed(strip(ahead(from, heading, door - 0.7), ahead(from, heading, door + 0.7), 1.5)),
  };
}

const tunnel = (...path: Point[]): Way => ({ outline: tunnelWall(path, 2.2) });

/** One room, and a passage that underlines a title. */
export const OPENING: Vault = {
  width: 180,
  height: 40,
  rooms: [{ at: [19, 20], radius: 16, shape: 'square' }],
  ways: [passage([33, 34], [177, 34], 4, true)],
};

/** For the head of a half page. */
export const BOOKLET_COVER: Vault = {
  width: 96,
  height: 44,
  rooms: [{ at: [48, 22], radius: 18, shape: 'hall' }],
  ways: [passage([32, 22], [4, 22], 4, true), passage([64, 22], [92, 22], 4, true)],
};

/** Each room of the cover, and the way to it from an earlier one. The dungeon is whole wherever the list is cut. */
const COVER: [Room, Way][] = [
  [{ at: [78, 82], radius: 24, shape: 'hall' }, passage([78, 104], [78, 160], 4, true)],
  [{ at: [22, 72], radius: 13, shape: 'square' }, passage([56, 74], [32, 74], 4)],
  [{ at: [134, 92], radius: 14, shape: 'round' }, passage([100, 92], [124, 92], 4)],
  [{ at: [68, 26], radius: 14, shape: 'hall' }, passage([68, 60], [68, 36], 12)],
  [{ at: [116, 138], radius: 14, shape: 'cave' }, tunnel([136, 100], [143, 118], [134, 128], [120, 136])],
  [{ at: [49, 128], radius: 12, shape: 'round' }, passage([77, 128], [57, 128], 8)],
  [{ at: [131, 52], radius: 12, shape: 'square' }, passage([134, 82], [134, 62], 12)],
  [{ at: [24, 22], radius: 14, shape: 'cave' }, tunnel([20, 62], [12, 50], [22, 42], [24, 26])],
  [{ at: [108, 17], radius: 11, shape: 'round' }, passage([80, 18], [100, 18], 4)],
  [{ at: [16, 147], radius: 12, shape: 'hall' }, passage([16, 83], [16, 139], 28)],
];

/** With as many rooms as there are pictures, up to ten. */
export function coverOf(pictures: number): Vault {
  const parts = COVER.slice(0, pictures);
  const [rooms, ways] = [parts.map(([room]) => room), parts.map(([, way]) => way)];
  const { least, most } = boundsOf([...rooms.flatMap(wallOf), ...ways.flatMap(({ outline }) => outline)]);
  const [[x, y], width, height] = [between(least, most), 156, 164];
  return { corner: [x - width / 2, y - height / 2], width, height, rooms, ways };
}
