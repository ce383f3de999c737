// The hex map: where the party has been, and which way it goes next.
import type { SymbolName } from 'rollbook/game';

/** Columns east of the first hex, and steps south. Each column east lies half a hex further south. */
export type Axial = [east: number, south: number];

export const DIRECTIONS = ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'];
const STEPS: Axial[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
];

export interface Find {
  kind: SymbolName;
  label: string;
  /** The day that it was first found, and whether it is small or large. */
  day?: number;
  size?: string;
}

export interface MappedHex {
  at: Axial;
  terrain: string;
  environment: string;
  /** The lie of the land, as it was first seen. */
  text: string;
  finds: Find[];
  /** The directions in which the party has entered it. */
  ways: number[];
}

export interface Land {
  /** In the order that they were found. */
  hexes: MappedHex[];
  /** The party's hex, by its place in the list. */
  here: number;
}

/** Where the player means to go. With no goal, the party keeps to its direction. */
export interface Course {
  direction: number;
  goal?: Axial;
}

export const beside = ([east, south]: Axial, direction: number): Axial => {
  const [right, down] = STEPS[direction % 6]!;
  return [east + right, south + down];
};

export const isSame = (a: Axial, b: Axial): boolean => a[0] === b[0] && a[1] === b[1];

export function hexesBetween(a: Axial, b: Axial): number {
  const [east, south] = [a[0] - b[0], a[1] - b[1]];
  return Math.max(Math.abs(east), Math.abs(south), Math.abs(east + south));
}

/** The first step of the straightest way. */
export function directionTo(from: Axial, to: Axial): number {
  const away = (direction: number) => {
    const next = beside(from, direction);
    const [east, south] = [next[0] - to[0], next[1] - to[1]];
    return east ** 2 + south ** 2 + east * south;
  };
  return [...STEPS.keys()].toSorted((a, b) => away(a) - away(b))[0]!;
}

export const standingIn = ({ hexes, here }: Land): MappedHex => hexes[here]!;

export const hexAt = ({ hexes }: Land, at: Axial): MappedHex | undefined => hexes.find((hex) => isSame(hex.at, at));

export function wayOn(land: Land | undefined, { direction, goal }: Course = { direction: 0 }): number {
  return land && goal ? directionTo(standingIn(land).at, goal) : direction;
}

/** Straight on for so many hexes, or with none until the player turns. */
export function courseFor([east, south]: Axial, direction: number, hexes: number): Course {
  const [right, down] = STEPS[direction]!;
  return hexes > 0 ? { direction, goal: [east + right * hexes, south + down * hexes] } : { direction };
}

/** A hex keeps each different find, however often it is crossed. */
export function withFinds(land: Land, finds: Find[]): Land {
  const hex = standingIn(land);
  const all = new Map([...hex.finds, ...finds, ...hex.finds].map((find) => [find.label, find]));
  return { ...land, hexes: land.hexes.with(land.here, { ...hex, finds: [...all.values()] }) };
}

/** Moves one hex. With no land yet, this is the first. A hex that is known changes only if its terrain has. */
export function movedOn(
  land: Land | undefined,
  direction: number,
  seen: Pick<MappedHex, 'terrain' | 'environment' | 'text'>,
): Land {
  if (!land) return { hexes: [{ ...seen, at: [0, 0], finds: [], ways: [] }], here: 0 };
  const at = beside(standingIn(land).at, direction);
  const known = hexAt(land, at);
  if (!known) return { hexes: [...land.hexes, { ...seen, at, finds: [], ways: [direction] }], here: land.hexes.length };
  const [here, ways] = [land.hexes.indexOf(known), [...new Set([...known.ways, direction])]];
  return { hexes: land.hexes.with(here, { ...known, ...(seen.terrain !== known.terrain && seen), ways }), here };
}
