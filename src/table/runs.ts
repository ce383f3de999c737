import { rangeLabel, type Range } from './range.ts';

/** Sorted whole numbers as ranges: "1–3, 7". */
export function runsLabel(values: number[]): string {
  const runs: Range[] = [];
  for (const value of values) {
    const last = runs.at(-1);
    if (last?.max === value - 1) last.max = value;
    else runs.push({ min: value, max: value });
  }
  return runs.slice(0, 8).map(rangeLabel).join(', ') + (runs.length > 8 ? ' and more' : '');
}
