// What the player wants in the book. It is kept in the address, so a reload or a bookmark gives the same book.
import type { Sitting } from '../../campaign/story.ts';

export const PARTS = {
  story: 'The story',
  cast: 'The cast',
  maps: 'Maps',
  words: 'Map notes',
  gazetteers: 'Gazetteers',
};
export type Part = keyof typeof PARTS;

export interface Choices {
  without: Part[];
  /** Sittings are counted from 1. */
  from?: number;
  to?: number;
}

export type Run = [from: number, to: number];

/** Until a run is chosen, the story has at most this many lines, or else one sitting. That is about 60 pages. */
export const USUAL_LINES = 2000;

export function choicesIn(search: string): Choices {
  const given = new URLSearchParams(search);
  const count = (name: string) => Math.trunc(Number(given.get(name))) || undefined;
  const without = given.getAll('without').filter((part): part is Part => Object.hasOwn(PARTS, part));
  return { without, from: count('from'), to: count('to') };
}

export function searchOf({ without, from, to }: Choices): string {
  const given = new URLSearchParams(without.map((part) => ['without', part]));
  if (from) given.set('from', String(from));
  if (to) given.set('to', String(to));
  return String(given);
}

const linesIn = ({ scenes }: Sitting) => scenes.reduce((sum, { items }) => sum + items.length, 0);

/** The sittings to print: those chosen, as far as there are any, or else the latest. */
export function runOf({ from, to }: Choices, sittings: Sitting[]): Run {
  const within = (count: number, least: number) => Math.min(sittings.length, Math.max(least, count));
  if (from ?? to) return [within(from ?? 1, 1), within(to ?? Infinity, Math.max(1, from ?? 1))];
  let lines = 0;
  const tooMany = sittings.findLastIndex((sitting) => (lines += linesIn(sitting)) > USUAL_LINES);
  return [within(tooMany + 2, 1), sittings.length];
}
