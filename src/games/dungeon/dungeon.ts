import type { DoorKind, Door, Doorway, Rect, RoomShape, Spot, Square, Thing } from 'rollbook/game';
import type { Turned } from '../6d12/dice.ts';

/** Each is rolled by the table `dungeon/<name>`. */
export const DESTINATIONS = ['passage', 'room', 'door', 'stairs'] as const;
export type Destination = (typeof DESTINATIONS)[number];

export const TABLES = {
  start: 'dungeon/start',
  entrance: 'dungeon/entrance',
  contents: 'dungeon/contents',
  last: 'dungeon/last-room',
  villains: 'dungeon/villains-room',
};
export const WAY_TABLES = DESTINATIONS.map((name) => `dungeon/${name}`);

/** A way on that has not been tried. */
export interface Exit extends Doorway {
  /** Its area's number and a letter: "3b". */
  id: string;
  from: number;
  to: Destination;
  /** What fills it, once that is known. */
  door?: DoorKind;
  /** It is in the floor, and `start` is its square. */
  inside?: boolean;
  /** It opens on this area, which is already mapped. */
  onto?: number;
}

/** One roll's worth of dungeon. Its number on the map is its place in the list, from 1. */
export interface Area {
  kind: 'entrance' | 'passage' | 'room' | 'last room' | 'stairs';
  name: string;
  text: string;
  /** From 1 at the entrance, downward. Nothing on one level overlaps. */
  level: number;
  /** The areas that it opens from or was found to join. */
  joins: number[];
  rects: Rect[];
  shape?: RoomShape;
  heart: Square;
  /** Doorways that have been gone through, with their lengths in squares. */
  necks: (Doorway & { length: number })[];
  doors: Door[];
  things: Thing[];
  marks: Omit<Spot, 'place'>[];
}

export interface Dungeon {
  areas: Area[];
  exits: Exit[];
  here: number;
  /** How many rooms come before the last. */
  size: number;
  /** The rooms rolled here, so that no other dungeon counts them as repeats. */
  seen: string[];
  /** Rooms are filled by the 6d12 method. */
  sixDice?: boolean;
  turned?: Turned;
}

export const roomsIn = ({ areas }: Dungeon): number => areas.filter(({ kind }) => kind === 'room').length;

export const hasLastRoom = ({ areas }: Dungeon): boolean => areas.some(({ kind }) => kind === 'last room');

/** The exit that the main button takes: one from here, or else from the latest area that has one. Stairs wait. */
export function nextExit({ exits, here }: Dungeon): Exit | undefined {
  const rank = ({ from, to, door }: Exit) => (from === here ? 0 : 3) + (to === 'stairs' ? 2 : door ? 0 : 1);
  return exits.toSorted((a, b) => rank(a) - rank(b) || b.from - a.from)[0];
}

export const levelName = (level: number): string => (level > 0 ? `level ${level}` : `upper level ${1 - level}`);
