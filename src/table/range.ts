import { Fault } from '../dice/fault.ts';
import { numeral } from '../dice/notation.ts';

export interface Range {
  min: number;
  max: number;
}

/** Stands for the open end of "20+". JSON has no infinity. */
export const OPEN = 1e12;

const NUMBER = String.raw`-?\d{1,9}`;
/** A range at the start of a text whose dashes are plain. */
export const RANGE = new RegExp(String.raw`^(${NUMBER})(?:\s*(?:-|to)\s*(${NUMBER})|(\+| or more)|( or less))?`, 'i');

export const plainDashes = (text: string): string => text.replace(/[‐‑‒–—−]/g, '-').replace(/\s/g, ' ');

/** Reads "4", "1-3", "97-00", "20+" or "3 or less". Anything else is not a range. */
export function parseRange(written: string): Range | undefined {
  const text = plainDashes(written).trim();
  const match = RANGE.exec(text);
  if (match?.[0] !== text) return undefined;
  const [, from, to, orMore, orLess] = match;
  if (orMore) return { min: Number(from), max: OPEN };
  if (orLess) return { min: -OPEN, max: Number(from) };
  const max = (to ?? from) === '00' ? 100 : Number(to ?? from);
  const min = to === undefined ? max : Number(from);
  if (min > max) throw new Fault(`The range "${written}" runs backwards. Write ${max}-${min}.`);
  return { min, max };
}

export function rangeLabel({ min, max }: Range): string {
  if (max === OPEN) return `${numeral(min)}+`;
  if (min === -OPEN) return `${numeral(max)} or less`;
  if (min === max) return numeral(min);
  return `${numeral(min)}${min < 0 ? ' to ' : '–'}${numeral(max)}`;
}

export const covers = (range: Range | undefined, value: number): boolean =>
  range !== undefined && range.min <= value && value <= range.max;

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
