// Journal entries that begin no step, so the dice before them can still be overruled.
import { signed } from '../dice/notation.ts';

/** A game's figures, by the names that the journal gives them. */
export type Score = Readonly<Record<string, number>>;

export interface Remark {
  title: string;
  text: string;
  /** For a correction, what it added to each figure. */
  by?: Score;
}

function sum(a: Score, b: Score, sign: 1 | -1): Score {
  const totals = Object.keys({ ...a, ...b }).map((name) => [name, (a[name] ?? 0) + sign * (b[name] ?? 0)] as const);
  return Object.fromEntries(totals.filter(([, total]) => total !== 0));
}

function correction(by: Score): Remark[] {
  const words = Object.entries(by).map(([name, amount]) => `${name} ${signed(amount)}`);
  return words.length > 0 ? [{ title: 'By hand', text: `${words.join('; ')}.`, by }] : [];
}

/** None, if the score is the same. */
export const correctionBetween = (before: Score, after: Score): Remark[] => correction(sum(after, before, -1));

/** Corrections that follow one another make one entry, or none if they cancel. */
export const folded = (remarks: Remark[]): Remark[] =>
  remarks.reduce((all: Remark[], remark) => {
    const before = all.at(-1)?.by;
    return before && remark.by ? [...all.slice(0, -1), ...correction(sum(before, remark.by, 1))] : [...all, remark];
  }, []);
