import { Fault } from '../dice/fault.ts';
import { covers, plainDashes, rangeLabel, type Range } from './range.ts';

export type Value = number | string;
export type Values = Readonly<Record<string, Value>>;

/** With neither `values` nor `range`, a variable holds any words. */
export interface Variable {
  label: string;
  default: Value;
  values?: string[];
  range?: Range;
  /** Set only by rows, so no picker is shown for it. */
  hidden?: boolean;
}

export type Variables = Readonly<Record<string, Variable>>;

/** Every library has these two. */
export const PARTY_VARIABLES: Variables = {
  level: { label: 'Party level', default: 1, range: { min: 1, max: 20 } },
  tier: { label: 'Tier', default: 1, range: { min: 1, max: 4 }, hidden: true },
};

const tierOf = (level: number): number => 1 + [5, 11, 17].filter((start) => level >= start).length;

/** A record's own entry: a variable may be called "constructor". */
export const own = <T>(record: Readonly<Record<string, T>>, name: string): T | undefined =>
  Object.hasOwn(record, name) ? record[name] : undefined;

/** The number that a value stands for, as with the CR "1/4". */
export function numberOf(value: Value): number | undefined {
  if (typeof value === 'number') return value;
  if (!/\d/.test(value)) return undefined;
  const match = /^([+-]?\d+(?:\.\d+)?)(?:\/([1-9]\d*))?$/.exec(plainDashes(value).trim());
  return match ? Number(match[1]) / Number(match[2] ?? 1) : undefined;
}

const comparable = (value: Value): Value => numberOf(value) ?? String(value).toLowerCase();
export const sameValue = (a: Value, b: Value): boolean => comparable(a) === comparable(b);

/** The value as the variable spells it, if the variable can hold it. */
export function allowed(variable: Variable, value: Value): Value | undefined {
  if (variable.values) {
    if (variable.values.includes(value as string)) return value;
    const wanted = comparable(value);
    return variable.values.find((known) => comparable(known) === wanted);
  }
  if (!variable.range) return /^(0|-?[1-9]\d{0,8})$/.test(String(value)) ? Number(value) : value;
  const number = numberOf(value);
  return Number.isInteger(number) && covers(variable.range, number!) ? number : undefined;
}

export function requireAllowed(name: string, variable: Variable, value: Value): Value {
  const held = allowed(variable, value);
  if (held !== undefined) return held;
  const choices = variable.values ? `one of: ${variable.values.join(', ')}` : rangeLabel(variable.range!);
  throw new Fault(`${name} cannot be "${value}". Use ${choices}.`);
}

/** A stored value that its variable no longer allows gives way to the default, and stays stored. */
export function valueOf(name: string, values: Values, variables: Variables): Value {
  const [variable, value] = [own(variables, name), own(values, name)];
  const held = variable && value !== undefined ? allowed(variable, value) : value;
  if (held !== undefined) return held;
  if (name === 'tier') return tierOf(Number(valueOf('level', values, variables)));
  if (variable) return variable.default;
  throw new Fault(`"${name}" is not a variable. Write a number in its place.`);
}

export function numberIn(name: string, values: Values, variables: Variables): number {
  const value = valueOf(name, values, variables);
  const number = numberOf(value);
  if (number === undefined) throw new Fault(`${name} is "${value}", which is not a number. Set it to one.`);
  return number;
}
