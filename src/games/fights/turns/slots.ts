// Whose turn it is. Each game fills the queue by its own rules, and the engine works through it.
import { isDead, isDying, isUp, type Choice, type Creature, type Offer, type TagName } from 'rollbook/game';
import type { TACTIC_TAGS } from '../tactic-tags.ts';

/** Besides the tactics table's: a random attack, one blow alone, a surge, a shove with no ally, and a retreat. */
export type Option =
  TagName<(typeof TACTIC_TAGS.forms)[number]> | 'any attack' | 'one attack' | 'surges' | 'shoves anyway' | 'flees';

export interface Tactic {
  name: string;
  text?: string;
  /** The monster takes the first that it can. With none, its turn passes. */
  options: Option[];
  /** The hero whom the dice picked for all who share the tactic. */
  target?: string;
}

/** One creature's turn, or its chance to act out of turn. */
export interface Slot {
  who: string;
  outOfTurn?: 'legendary' | 'reaction';
  /** Without one, a monster rolls on the tactics table. */
  tactic?: Tactic;
  isSurprised?: boolean;
  /** What happens as a turn starts has been done. */
  isBegun?: boolean;
  offer?: Offer;
  /** What the player has asked of that offer. */
  choice?: Choice;
}

/** A hero, or all the monsters of one name. */
export interface Place {
  who: string;
  initiative: number;
}

export interface Turns {
  queue: Slot[];
  /** Only in a fight with ordinary initiative. */
  order?: Place[];
  /** This round's, by the name of the monster. */
  tactics: Record<string, Tactic>;
  /** Whom each creature last went for, or was hurt by. */
  facing: Record<string, string>;
}

export const NO_TURNS: Turns = { queue: [], tactics: {}, facing: {} };

/** No hero is up, and none can get up unaided. */
export const hasFallen = (creatures: Creature[]): boolean =>
  creatures.every((one) => !one.isHero || (!isUp(one) && (isDead(one.vitals) || !isDying(one.vitals))));
