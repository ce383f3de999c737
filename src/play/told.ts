// What a journal entry may be, besides a roll or a remark.
import type { Line } from '../roll/roll.ts';

export const PIN_KINDS = ['person', 'place', 'thread'] as const;

/** Someone or something that the campaign keeps on a list. */
export interface Pin {
  kind: (typeof PIN_KINDS)[number];
  name: string;
  notes?: string;
  /** A game that pins the same key again has changed that pin, and not added another. */
  key?: string;
  /** A thread that is settled, a person who is gone, or a place that is done with. Tables no longer draw on it. */
  isClosed?: boolean;
  job?: string;
  attitude?: string;
  want?: string;
  /** If it is blank, it is rolled when it is earned. */
  secret?: string;
  isSecretKnown?: boolean;
}

/** A step's part in a fight. */
export interface Fighting {
  /** The whole fight so far, in one line. */
  words: string;
  isFirst?: boolean;
}

export interface Told extends Line {
  /** A scene of this name begins with it. */
  scene?: string;
  fight?: Fighting;
  pin?: Pin;
}
