import type { Origin } from '../table/origin.ts';
import type { Report } from '../table/problem.ts';
import type { Phrase } from './phrase.ts';

/** A table as another format holds it, before its dice are settled and its references are linked. */
export interface Found {
  line: number;
  /** Its id within a file of several. By default, that is made from the title. */
  id?: string;
  title?: string;
  /** Tells it from others that share its title, as in "Shelter: Coast". */
  part?: string;
  about?: Phrase;
  origin?: Origin;
  /** The dice that the table states. They bind. */
  dice?: string;
  /** The dice of a header that names several. One of them binds. */
  either?: string[];
  /** Dice named near the table. One is taken only if it fits the rows. */
  nearby?: string[];
  columns?: string[];
  columnBy?: string;
  /** No row comes up twice. */
  drawn?: boolean;
  /** What other tables call this one. */
  names?: string[];
  /** What its numbers stand under, if that is no roll: they may be levels or years, or only count the rows. */
  counts?: string;
  /** The variable that it is looked up by, in place of dice. */
  by?: string;
  /** Why it cannot be read. The other tables in its file still can. */
  problem?: string;
  rows: FoundRow[];
}

export interface FoundRow {
  line: number;
  key?: string;
  weight?: string;
  cells: Phrase[];
  group?: string;
  pick?: boolean;
  /** Why it cannot be read, which makes its table faulty. */
  problem?: string;
}

/** Stands for a table of which nothing can be read. */
export const unreadable = (line: number, problem: string): Found => ({ line, problem, rows: [] });

export interface Log {
  /** Fails the check. */
  problem: Report;
  /** Says what was inferred or left out. */
  notice: Report;
}

export const quoted = (words: string): string => `"${words.length > 40 ? `${words.slice(0, 40)}…` : words}"`;

/** "a, b, c and 4 more". */
export function listed(items: (string | number)[], most = 6): string {
  const all = [...new Set(items)];
  return all.slice(0, most).join(', ') + (all.length > most ? ` and ${all.length - most} more` : '');
}

const WORDS = /(?:\p{L}\p{M}*|[\p{N}_])+/gu;
const PICTURES = /\p{So}+/gu;

/** A name as part of an id: its words or, if it has none, its emoji. */
export function slugOf(name: string): string {
  const plain = name.normalize().toLowerCase();
  return (plain.match(WORDS) ?? plain.match(PICTURES) ?? []).join('-');
}
