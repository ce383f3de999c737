// The attributes of a sheet's parts. The checker and the parts read them with the same functions.
import type { LogColumn } from '../app/sheet/Log.tsx';
import { Fault } from '../dice/fault.ts';
import { nearestName } from '../table/problem.ts';
import { own, requireAllowed, type Value, type Values, type Variable, type Variables } from '../table/variable.ts';

export const listIn = (written: string): string[] =>
  written
    .split(',')
    .map((one) => one.trim())
    .filter(Boolean);

export function wholeNumber(written: string, min: number, max: number): number {
  const number = /^\s*-?\d+\s*$/.test(written) ? Number(written) : NaN;
  if (number >= min && number <= max) return number;
  throw new Fault(`Use a whole number from ${min} to ${max}.`);
}

const MILLIMETRES = { mm: 1, cm: 10, in: 25.4 };

/** Reads a length such as "5mm" or "0.25 in". */
export function millimetres(written: string): number {
  const [, number, unit] = /^(\d*\.?\d+)\s*(mm|cm|in)$/.exec(written.trim().toLowerCase()) ?? [];
  const length = Number(number) * MILLIMETRES[unit as keyof typeof MILLIMETRES];
  if (length >= 4 && length <= 180) return length;
  throw new Fault('Use a length from 4mm to 180mm, with its unit: "5mm", "2cm" or "1in".');
}

export function variableNamed(name: string, variables: Variables): Variable {
  const variable = own(variables, name);
  if (variable) return variable;
  const fix = nearestName(name, Object.keys(variables), 'Declare it in tables/_variables.yaml.');
  throw new Fault(`There is no variable "${name}". ${fix}`);
}

/** Reads "crawl = full, place = dungeon". */
export function knownValues(written: string, variables: Variables): Values {
  const pairs = listIn(written).map((pair) => {
    const [, name, value] = /^(\S+?)\s*=\s*(.+)$/.exec(pair) ?? [];
    if (!name || !value) throw new Fault('Write a variable and its value, as in "crawl = full".');
    return [name, requireAllowed(name, variableNamed(name, variables), value)];
  });
  return Object.fromEntries(pairs);
}

/** Reads "Day, Notes**, Tea?". Each * doubles a column's width, and a ? gives it boxes. */
export const logColumns = (written: string): LogColumn[] =>
  listIn(written).map((column) => ({
    heading: column.replace(/[*?]+$/, ''),
    share: 2 ** /(\**)\??$/.exec(column)![1]!.length,
    boxes: column.endsWith('?'),
  }));

/** Reads a count of rows, or their labels. */
export const logRows = (written: string): number | string[] =>
  /^\d+$/.test(written.trim()) ? Number(written) : listIn(written);

const MOST_STOPS = 200;

function trackStops(from: number, to: number, step: number): number[] {
  const length = Math.floor((to - from) / step) + 1;
  if (length < 1) throw new Fault(`It runs backwards, from ${from} to ${to}. Make "to" the larger.`);
  if (length > MOST_STOPS) throw new Fault(`It has ${length} boxes. Raise "step" to leave ${MOST_STOPS} or fewer.`);
  return Array.from({ length }, (_, at) => from + at * step);
}

type TrackAttributes = Partial<Record<'label' | 'variable' | 'from' | 'to' | 'step', string | null>>;

/** A track that shows a variable takes from that whatever it does not say itself. */
export function trackOf(
  attributes: TrackAttributes,
  variables: Variables,
): { label: string; stops: Value[]; variable?: string } {
  const { label, from, to, step } = attributes;
  const name = attributes.variable?.trim();
  const stops = (least: number, most?: number) =>
    trackStops(Number(from ?? least), Number(to ?? most), Number(step ?? 1));
  if (!name) return { label: label!, stops: stops(1) };
  if (name === 'tier') throw new Fault('The tier follows from the level. Use variable="level".');
  const variable = variableNamed(name, variables);
  const { range, values } = variable;
  const shown = { label: label ?? variable.label, variable: name };
  if (values && (from ?? to ?? step ?? undefined) === undefined) return { ...shown, stops: values };
  if (values) throw new Fault(`It has a box for each value of "${name}". Remove "from", "to" and "step".`);
  if (!range || !Number.isFinite(Number(from ?? range.min) - Number(to ?? range.max)))
    throw new Fault(`"${name}" has no first or last value. Give it a range, as in ${name}: { range: 0-10 }.`);
  const numbers = stops(range.min, range.max);
  for (const end of [numbers[0]!, numbers.at(-1)!]) requireAllowed(name, variable, end);
  return { ...shown, stops: numbers };
}
