import type { Colours, Element, TurnDie, Turned } from '../6d12/dice.ts';
import { movedOn, type Course, type Land } from './land.ts';

export const MILES_A_DAY = 30;
export const SCALES = [30, 15, 10, 6, 5, 3, 2, 1];

/** The trail keeps this many days. The journal keeps them all. */
export const DAYS_KEPT = 10;

export type HexKind = 'standard' | 'special' | 'story point';

export interface Hex {
  terrain: string;
  found: Element[];
  /** The story point's number, and once it is rolled, what it was. */
  point?: number;
  story?: string;
}

export interface Day {
  /** Days may have passed off the road. The first release did not store it. */
  number?: number;
  weather: string;
  /** The heroes whose fate rolls brought something. */
  fates: string[];
  hexes: Hex[];
  night?: string;
}

export interface Settings {
  /** Miles to the hex. */
  scale: number;
  /** The bonus for the campsite check. */
  survival: number;

  /** The terrain that the player's map shows next. If it is blank, the terrain is rolled. */
  mapped: string;
}

export type Count = 'day' | 'clues' | 'inspiration' | 'storyPoints';

export interface Journey extends Record<Count, number> {
  next: 'morning' | 'hex' | 'story point' | 'camp';
  settings: Settings;
  here?: { terrain: string; environment: string };
  land?: Land;
  course?: Course;
  trail: Day[];
  /** Clue Points held before the latest story point roll, and not spent since. Its own reward cannot move it. */
  spare: number;
  turned?: Turned;
}

export type RealmAction =
  | { type: 'morning' }
  /** With no `direction`, the party holds its course. */
  | { type: 'hex'; kind: HexKind; colours: Colours; direction?: number }
  | { type: 'course'; course: Course }
  | { type: 'story point' }
  /** With no `check`, the Survival check is rolled. */
  | { type: 'camp'; check?: number }
  | { type: 'halt' }
  | { type: 'press on' }
  | { type: 'inspire' }
  | { type: 'count'; count: Count; by: number }
  | { type: 'survival'; by: number }
  | { type: 'settings'; settings: Partial<Settings> }
  | TurnDie;

export const hexesADay = ({ settings }: Journey) => MILES_A_DAY / settings.scale;
export const hexesToday = ({ trail }: Journey) => trail.at(-1)?.hexes ?? [];

/** A journey from before the map starts one where it stands. */
export const landOf = ({ land, here }: Journey): Land | undefined =>
  land ?? (here && movedOn(undefined, 0, { ...here, text: '' }));

/** A dawn that has come on another screen has ended the journey's day too. */
export const asOn = (game: Journey, day: number): Journey =>
  day > game.day && game.next !== 'story point' ? { ...game, next: 'morning' } : game;

/** The campaign's day if that has dawned already, or else the next. */
export const dayAhead = (game: Journey, day: number): number => Math.max(day, game.day + 1);

export const withToday = (game: Journey, change: Partial<Day>): Journey => ({
  ...game,
  trail: game.trail.with(-1, { ...game.trail.at(-1)!, ...change }),
});
