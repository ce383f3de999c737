// Lays a section's tiles and portals as the rules do: centred where they can be, and turned or slid where they cannot.
import {
  crowds,
  laneOf,
  offsets,
  step,
  turned,
  type Door,
  type Doorway,
  type Rect,
  type Spot,
  type Thing,
} from 'rollbook/game';

export interface Tile {
  rect: Rect;
  things: Thing[];
}

export interface Section {
  /** The stairwell is 0. */
  number: number;
  /** When the table has no room left, the map goes on to a new sheet. */
  sheet: number;
  name: string;
  text: string;
  tiles: Tile[];
  /** The section that it opens from. */
  from?: number;
  doors: Door[];
  marks: Omit<Spot, 'place'>[];
}

/** Where an unopened door is. */
export interface Portal extends Doorway {
  section: number;
  kind: Door['kind'];
}

/** As it is entered, in squares. */
export interface Size {
  width: number;
  length: number;
}

export interface Laid extends Size {
  rect: Rect;
  /** Its near left square, and the way that you face as you come in. */
  start: Doorway['start'];
  heading: number;
  /** It is not where or as the dice put it. */
  moved: boolean;
}

/** The whole of one wall, as a doorway. `turn` is 0 for the far wall, and −90 for the left. */
export function wallOf({ start, heading, width, length }: Laid, turn: number): Doorway {
  if (turn === 0) return { start: step(start, heading, length), heading, width };
  const corner = turn < 0 ? step(start, heading, 0, -1) : step(start, heading, length - 1, width);
  return { start: corner, heading: turned(heading, turn), width: length };
}

/** The tiles in a chain from a doorway, or nothing if they cannot all be fitted. */
export function laid(sizes: Size[], edges: Doorway[], taken: Rect[]): Laid[] | undefined {
  const [size, ...rest] = sizes;
  if (!size) return [];
  for (const edge of edges) {
    for (const { width, length } of [size, { width: size.length, length: size.width }]) {
      for (const [slid, offset] of offsets(edge.width, width).entries()) {
        const [start, heading] = [step(edge.start, edge.heading, 0, offset), edge.heading];
        const rect = laneOf({ start, heading, width }, length);
        if (taken.some((other) => crowds(other, rect))) continue;
        const tile = {
          rect,
          start,
          heading,
          width,
          length,
          moved: slid > 0 || width !== size.width || edge !== edges[0],
        };
        const others = laid(
          rest,
          [0, -90, 90].map((turn) => wallOf(tile, turn)),
          [...taken, rect],
        );
        if (others) return [tile, ...others];
      }
    }
  }
  return undefined;
}

/** A place for a portal with space beyond it: in the wall that was rolled if possible, and the last tile first. */
export function portalIn(
  tiles: Laid[],
  turn: number,
  width: number,
  taken: Rect[],
): (Doorway & { moved: boolean }) | undefined {
  for (const depth of [3, 1]) {
    for (const tile of tiles.toReversed()) {
      for (const side of new Set([turn, 0, -90, 90])) {
        const wall = wallOf(tile, side);
        const wide = Math.min(width, wall.width);
        const free = offsets(wall.width, wide)
          .map((offset) => ({ start: step(wall.start, wall.heading, 0, offset), heading: wall.heading, width: wide }))
          .find((doorway) => !taken.some((rect) => crowds(rect, laneOf(doorway, depth))));
        if (free) return { ...free, moved: side !== turn || tile !== tiles.at(-1) };
      }
    }
  }
  return undefined;
}
