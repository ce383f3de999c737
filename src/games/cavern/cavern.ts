import type { Point, Pose } from 'rollbook/game';

export const SHAPES = ['circle', 'square', 'trapezoid', 'irregular'] as const;

/** A chamber or chasm. It faces away from the way in. */
export interface Hollow extends Pose {
  shape: (typeof SHAPES)[number] | 'chasm';
  width: number;
}

export const HAZARDS = ['river', 'lava', 'sinkhole', 'slope down', 'stairs down', 'dead end'] as const;

export interface Mark extends Pose {
  kind: (typeof HAZARDS)[number] | 'entrance' | 'feature' | 'fight';
  label: string;
}

/** One roll's worth of cave. Its number on the map is its place in the list, from 1. */
export interface Area {
  name: string;
  text: string;
  /** From 1, downward. Nothing on one level overlaps. */
  level: number;
  /** The area that it opens from. */
  from?: number;
  /** The middle of its passage, which for a hollow is the way in. */
  path: Point[];
  hollow?: Hollow;
  marks: Mark[];
}

/** Each is rolled by the table `cavern/<name>`. */
export const DESTINATIONS = ['tunnel', 'chamber', 'chasm', 'rubble', 'below'] as const;
export type Destination = (typeof DESTINATIONS)[number];

/** A way on that has not been tried. */
export interface Exit extends Pose {
  /** Its area's number and a letter: "3b". */
  id: string;
  from: number;
  to: Destination;
  down?: boolean;
  /** It takes digging or a climb, so it is left until last. */
  hard?: boolean;
}

export interface Cavern {
  areas: Area[];
  exits: Exit[];
  here: number;
}

/** The exit that the main button takes: one from here, or else from the latest area that has one. */
export function nextExit({ exits, here }: Cavern): Exit | undefined {
  const rank = ({ hard, from }: Exit) => (hard ? 2 : 0) + (from === here ? 0 : 1);
  return exits.toSorted((a, b) => rank(a) - rank(b) || b.from - a.from)[0];
}

export const levelsOf = ({ areas }: Cavern): number[] =>
  [...new Set(areas.map(({ level }) => level))].toSorted((a, b) => a - b);
