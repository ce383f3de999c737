import { numeral } from '../dice/notation.ts';

export interface Range {
  min: number;
  max: number;
}

/** Stands for the open end of "20+". JSON has no infinity. */
export const OPEN = 1e12;

export const plainDashes = (text: string): string => text.replace(/[‐‑‒–—−]/g, '-').replace(/\s/g, ' ');

export function rangeLabel({ min, max }: Range): string {
  if (max === OPEN) return `${numeral(min)}+`;
  if (min === -OPEN) return `${numeral(max)} or less`;
  if (min === max) return numeral(min);
  return `${numeral(min)}${min < 0 ? ' to ' : '–'}${numeral(max)}`;
}

export const covers = (range: Range | undefined, value: number): boolean =>
  range !== undefined && range.min <= value && value <= range.max;
