import { xpOf, type Cr } from 'rollbook/game';

/** Monsters of one challenge rating. */
export interface Group {
  cr: Cr;
  count: number;
}

export const headcount = (groups: readonly Group[]): number => groups.reduce((sum, { count }) => sum + count, 0);

/** What the heroes earn between them. */
export const rawXp = (groups: readonly Group[]): number =>
  groups.reduce((sum, { cr, count }) => sum + count * xpOf(cr), 0);

const MULTIPLIERS = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5];
const STEPS_UP_AT = [1, 2, 3, 7, 11, 15];

/** The encounter multiplier: one step higher for fewer than three heroes, and one lower for six or more. */
export function multiplier(monsters: number, heroes: number): number {
  const step = STEPS_UP_AT.filter((least) => Math.max(1, monsters) >= least).length;
  return MULTIPLIERS[step + (heroes < 3 ? 1 : heroes > 5 ? -1 : 0)]!;
}

/** What is held against the thresholds, rounded down. */
export const adjustedXp = (groups: readonly Group[], heroes: number): number =>
  Math.floor(rawXp(groups) * multiplier(headcount(groups), heroes));
