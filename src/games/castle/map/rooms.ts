// What the plans of the keep, the towers and the bailey share.
import {
  ahead,
  floorOf,
  furnish,
  isFurniture,
  middleOf,
  once,
  outlined,
  outlineOf,
  SQUARE,
  type MapPlace,
  type Point,
  type Rect,
  type RoomShape,
  type Square,
} from 'rollbook/game';
import type { Room } from '../castle.ts';

/** A doorway through one square of wall, reaching a little way into the floor on each side. */
export function doorwayOutline(square: Square, heading: number): Point[] {
  const corner = (forward: number, right: number) =>
    ahead(ahead(middleOf(square), heading, forward), heading + 90, right);
  return [corner(4, -SQUARE / 2), corner(4, SQUARE / 2), corner(-4, SQUARE / 2), corner(-4, -SQUARE / 2)];
}

interface Ground {
  rect: Rect;
  shape?: RoomShape;
  /** The way that you face as you come in. */
  heading: number;
  /** Squares that furniture keeps off. */
  clear?: Square[];
}

export function roomPlace(
  { name, text, has = [] }: Room,
  at: number,
  { rect, shape, heading, clear = [] }: Ground,
): Omit<MapPlace, 'ink'> {
  const floor = once(() => floorOf(rect, shape));
  const kinds = has.filter(isFurniture);
  const { x, y, width, height } = rect;
  const middle: Square = [x + (width >> 1), y + (height >> 1)];
  return {
    id: String(at),
    number: String(at + 1),
    name,
    caption: name,
    text,
    heart: middleOf(middle),
    things: once(() => furnish({ floor: floor(), clear: [middle, ...clear], heading, seed: at }, kinds)),
    ...outlined([outlineOf(rect, shape)]),
  };
}
