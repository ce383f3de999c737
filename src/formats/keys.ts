import { attempt } from '../dice/fault.ts';
import { parseRange } from '../table/parse-range.ts';
import { OPEN, plainDashes, type Range } from '../table/range.ts';
import { diceInProse, diceOf } from './formulas.ts';

const N = String.raw`[-+]?\d{1,9}`;
const UP = String.raw` ?\+| (?:or|and) (?:more|higher|above|over|up)`;
const DOWN = ' (?:or|and) (?:less|lower|below|under|fewer)';
const KEY = String.raw`(?:[<>]=|[≤≥]) ?${N}|${N}(?: ?(?:--?|to|or|\.\.) ?${N}|(?:, ?\d{1,3}){1,20}|${UP}|${DOWN})?`;
const WHOLE = new RegExp(String.raw`^\(?(${KEY})(?:\.0+|[.):])?$`, 'i');
const LEADING = new RegExp(String.raw`^\(?(${KEY})(?:( ?[.):|](?!\d)| -(?= )) ?| |$)`, 'i');

/** Our way to write a range that was written any common way. */
export function keyIn(words: string): string | undefined {
  const key = WHOLE.exec(plainDashes(words).trim())?.[1];
  if (!key) return undefined;
  const [first, ...rest] = key.replace(/(?<=^\d+)--/, '-').match(/(?:(?<!\d ?)-)?\d+/g)!;
  if (new RegExp(`^[>≥]|(?:${UP})$`, 'i').test(key)) return `${first}+`;
  if (new RegExp(`^[<≤]|${DOWN}`, 'i').test(key)) return `${first} or less`;
  if (rest.length === 0) return first;
  if (!key.includes(',')) return `${first}-${rest[0]}`;
  const counts = rest.every((number, at) => Number(number) === Number(first) + at + 1);
  return counts ? `${first}-${rest.at(-1)}` : undefined;
}

export const rangeOf = (key: string | undefined): Range | undefined =>
  key === undefined ? undefined : attempt(() => parseRange(key), String);

/** The range that opens a line. `marked` is for one that no sentence would start with, such as "3." or "3)". */
export function leadingKey(line: string): { key: string; length: number; marked: boolean } | undefined {
  const match = LEADING.exec(plainDashes(line));
  const key = match && keyIn(match[1]!);
  return key ? { key, length: match[0].length, marked: Boolean(match[2]) } : undefined;
}

/** Whether one range starts where another ends. On a d66, 21 follows 16. */
export function follows(before: string | undefined, after: string | undefined): boolean {
  const [a, b] = [rangeOf(before), rangeOf(after)];
  if (!a || !b) return a?.max === 9 ? after === '0' : a?.max === 8 && after === '9-0';
  const end = before === '00' && b.min === 1 ? 0 : a.max;
  const carry = end > 10 && end % 10 === 6 ? (end % 100 === 66 ? 45 : 5) : 1;
  return b.min === end + 1 || b.min === end + carry || (end === 9 && after === '0');
}

/** A range as a person types it. */
export function keyText({ min, max }: Range): string {
  if (max === OPEN) return `${min}+`;
  if (min === -OPEN) return `${max} or less`;
  return min === max ? String(min) : `${min}${min < 0 ? ' to ' : '-'}${max}`;
}

const ROLL_WORDS = /\b(?:rolls?|rolled|die|dice(?:-mod)?|range|total|result|number|no|on|a)\b|[#:.()`+]/gi;

/** The dice that a heading over ranges names: none for "Roll", two for "d6/d12". Absent for any other heading. */
export function diceHeading(words: string): string[] | undefined {
  if (!words || words.length > 220) return undefined;
  const whole = diceOf(words.replace(/^(?:dice(?:-mod|\+)?|roll|die) ?:? ?| roll$/gi, ''));
  if (whole && !/\/ ?\d*d/.test(whole)) return [whole];
  // Dice past the limits still bind, so that they are refused.
  if (!whole && /^(?:dice: ?)?\d*d\d+$/i.test(words)) return [words.replace(/^dice: ?/i, '')];
  const rest = words.replace(ROLL_WORDS, ' ').replace(/\b\d*d(?:\d+\b|%)|\/|\bor\b/gi, '');
  return rest.trim() || /^(?:result|no|on|a)\.?$/i.test(words) ? undefined : diceInProse(words.replaceAll('/', ' '));
}

/** A title with the dice that open or close it: "d6 Omens", "Omens (2d6)". */
export function titled(words: string): { title?: string; dice?: string } {
  const die = String.raw`\d{0,3}d(?:\d{1,7}|%)(?: ?[-+−] ?(?:\d{0,3}d)?\d{1,7})?`;
  const text = words.replace(/^table ?\d* ?[-–—:.] ?|:$/gi, '').trim();
  const match =
    new RegExp(`^(?:roll )?(${die})(?:[:.,]| [-–—])?(?: |$)`, 'i').exec(text) ??
    new RegExp(String.raw` ?[([](?:roll )?(${die})[)\]]$`, 'i').exec(text);
  return { title: text.replace(match?.[0] ?? '', '').trim() || undefined, dice: match ? diceOf(match[1]!) : undefined };
}
