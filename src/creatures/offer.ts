// A move, worked out in full but not yet done. The player may change any part of it first.
import type { Edge } from './d20.ts';
import type { Move } from './moves.ts';
import type { Status } from './vitals.ts';
import type { Wound } from './wounds.ts';

/** What the player has asked for. The rules settle whatever is left out. */
export interface Choice {
  move?: string;
  slot?: number;
  targets?: string[];
  /** For a move of several attacks, another target for any of them. */
  aims?: Record<number, string>;
  edge?: Edge;
  saveEdge?: Edge;
  /** By name: extra damage, a reaction, cover and the like. */
  options?: Record<string, boolean>;
}

/** What one act does to one creature. */
export interface Strike {
  /** The act's place in its move. */
  at: number;
  target?: string;
  /** "Bites Ilse" */
  lead: string;
  /** "21 hits, 7 piercing" */
  words: string;
  wound?: Wound;
  heals?: number;
  statuses?: Status[];
  does?: 'escape' | 'stabilise' | 'leave';
}

/** Words that the player must act on. */
export interface Reminder {
  name: string;
  text: string;
}

export interface Offer {
  move: string;
  targets: string[];
  strikes: Strike[];
  spends: { who: string; key: string; count?: number }[];
  slot?: Move['slot'];
  /** The thing in the pack that it uses up. */
  thing?: string;
  /** The spell that its caster begins to concentrate on. */
  concentration?: { spell: string; isTied: boolean };
  /** A spell that stays with its caster, to be used again. */
  keeps?: Status;
  /** Its slot is remembered for when it is used again. */
  isReusable?: boolean;
  /** How its first attack was rolled, and its first save. */
  edge?: Edge;
  saveEdge?: Edge;
  options: Record<string, boolean>;
  reminders: Reminder[];
}

const strikeWords = ({ lead, words }: Strike): string => `${words ? `${lead}: ${words}` : lead}.`;

export const offerWords = ({ strikes }: Offer): string => strikes.map(strikeWords).join(' ');
