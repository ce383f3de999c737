// What a game says about its map. The kit does the rest: framing, lettering, taps, the key and paper.
import { withAnd } from '../table/lists.ts';
import { capitalised } from '../table/wording.ts';
import type { Door } from './doors.ts';
import type { Thing } from './furniture.ts';
import { isInside, type Bounds, type Point } from './geometry.ts';
import type { Ink, Stroke } from './ink.ts';
import type { SymbolName } from './symbols.ts';

/** Something to tap and to read about: a room, a hex, a street. */
export interface MapPlace {
  id: string;
  /** What is written on it. A place with none is left out of the key. */
  number?: string;
  name: string;
  text: string;
  /** Where it leads, for a player who cannot see the map. */
  joins?(): string;
  /** Where its number goes. */
  heart: Point;
  bounds: Bounds;
  /** These are only called for a place that is in view, which keeps a large map quick. */
  outlines(): Point[][];
  ink(): Ink;
  things?(): Thing[];
  doors?: Door[];
  /** Words keep off it, since it would not be seen under them. */
  narrow?: boolean;
  /** Written beside its number where there is room. */
  caption?: string;
}

/** A symbol, which is the same size at any scale. */
export interface Spot {
  kind: SymbolName;
  at: Point;
  heading?: number;
  label?: string;
  /** The id of the place that it is in. */
  place: string;
}

/** Something to tap that moves the game on. */
export interface Sign {
  id: string;
  at: Point;
  /** An exit's sign stands off in this direction. Any other is a disc on the spot. */
  heading?: number;
  /** The main button takes it. */
  next?: boolean;
  done?: boolean;
}

/** One sheet of a map: a level, a floor or a land. */
export interface Plan {
  /** As it reads in a sentence: "level 2", "the ground floor". */
  name: string;
  places: MapPlace[];
  /** The id of the place where the party is, if that is on this sheet. */
  here?: string;
  spots: Spot[];
  signs: Sign[];
  /** What the key calls a sign. */
  signName?: string;
  /** Whatever belongs to no place, for the part that is in view. */
  scenery?(view: Bounds): Ink;
  /** What a tap finds where there is no place, on a map that has no edge. */
  beyond?(at: Point): MapPlace;
  /** Ground to show besides the places. */
  bounds?: Bounds;
  unit: 'ft.' | 'miles';
  /** How many of them one unit of the drawing stands for, if not one. */
  worth?: number;
  /** Its game has its own rules for furniture, so the key gives none. */
  hasOwnRules?: boolean;
  /** The side of a square, on a gridded map. */
  square?: number;
  /** Pixels to the unit when the map follows the party. */
  scale: number;
  /** Left round the edge, in the map's unit. */
  margin: number;
  /** The weight of its walls, in pixels. */
  wall?: number;
  /** Ink of its own that the key should explain, drawn about the origin. */
  legend?: { name: string; strokes: Stroke[]; scale: number }[];
  /** A line for the key. */
  note?: string;
  /** Parts that are too small to read when it all goes on one page. Its notes print each on a page of its own. */
  closeUps?(): Plan[];
}

/** Such as "Leads to area 2 and exit 3a." With nothing to list, it says nothing. */
export const listing = (opening: string, all: string[]): string =>
  all.length > 0 ? `${opening} ${withAnd(all)}.` : '';

/** Wraps a function so that its work is done once, and only if it is needed. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

export function holds({ bounds: { least, most }, outlines }: MapPlace, at: Point): boolean {
  if (at[0] < least[0] || at[0] > most[0] || at[1] < least[1] || at[1] > most[1]) return false;
  return outlines().some((outline) => isInside(at, outline));
}

/** Later places lie on top of earlier ones. */
export const placeAt = ({ places, beyond }: Plan, at: Point): MapPlace | undefined =>
  places.findLast((place) => holds(place, at)) ?? beyond?.(at);

export const placeHere = ({ places, here }: Plan): MapPlace | undefined => places.find(({ id }) => id === here);

/** To stand before a place's words. */
export const headingOf = (place: MapPlace): string => titleOf(place).replace(/\.?$/, '.');

/** A row's words often open with its name, which a heading has already given. */
export function withoutName({ name, text }: Pick<MapPlace, 'name' | 'text'>): string {
  const stop = text.startsWith(name) && /^(?:[.,:]\s+|\.?$)/.exec(text.slice(name.length));
  return stop ? capitalised(text.slice(name.length + stop[0].length)) : text;
}

export const titleOf = ({ number, name }: MapPlace): string => (number ? `${number}. ${name}` : name);
