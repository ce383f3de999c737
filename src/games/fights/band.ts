import { adjustedXp, type Group } from './xp.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'deadly'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Heroes who are all of one level. */
export interface Party {
  level: number;
  heroes: number;
}

/** For one hero of each level, in the order of DIFFICULTIES. */
const THRESHOLDS = [
  [25, 50, 75, 100],
  [50, 100, 150, 200],
  [75, 150, 225, 400],
  [125, 250, 375, 500],
  [250, 500, 750, 1100],
  [300, 600, 900, 1400],
  [350, 750, 1100, 1700],
  [450, 900, 1400, 2100],
  [550, 1100, 1600, 2400],
  [600, 1200, 1900, 2800],
  [800, 1600, 2400, 3600],
  [1000, 2000, 3000, 4500],
  [1100, 2200, 3400, 5100],
  [1250, 2500, 3800, 5700],
  [1400, 2800, 4300, 6400],
  [1600, 3200, 4800, 7200],
  [2000, 3900, 5900, 8800],
  [2100, 4200, 6300, 9500],
  [2400, 4900, 7300, 10_900],
  [2800, 5700, 8500, 12_700],
];

export const LEVELS: readonly number[] = THRESHOLDS.map((_, at) => at + 1);

export function threshold({ level, heroes }: Party, difficulty: Difficulty): number {
  const row = THRESHOLDS[level - 1];
  if (!row) throw new RangeError(`There is no level ${level}. Use 1 to 20.`);
  return row[DIFFICULTIES.indexOf(difficulty)]! * heroes;
}

/**
 * The adjusted XP that a difficulty covers, both ends included. 5e gives deadly no ceiling. Ours is a third above its
 * threshold, which at level 20 lets one hero meet CR 13 and two meet CR 19, the limits that the Toolbox sets.
 */
export function bandRange(party: Party, difficulty: Difficulty): { min: number; max: number } {
  const min = threshold(party, difficulty);
  const next = DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + 1];
  return { min, max: next ? threshold(party, next) - 1 : Math.floor((min * 4) / 3) };
}

export type Band = 'trivial' | Difficulty | 'overwhelming';

export function bandOf(groups: readonly Group[], party: Party): Band {
  const xp = adjustedXp(groups, party.heroes);
  if (xp < threshold(party, 'easy')) return 'trivial';
  return DIFFICULTIES.find((difficulty) => xp <= bandRange(party, difficulty).max) ?? 'overwhelming';
}
