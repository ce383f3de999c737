import { Fault } from '../dice/fault.ts';
import { OPEN, plainDashes, type Range } from './range.ts';

const NUMBER = String.raw`-?\d{1,9}`;
/** A range at the start of a text whose dashes are plain. */
export const RANGE = new RegExp(String.raw`^(${NUMBER})(?:\s*(?:-|to)\s*(${NUMBER})|(\+| or more)|( or less))?`, 'i');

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
