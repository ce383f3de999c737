import { attempt, Fault } from '../dice/fault.ts';
import { loneVariable, type Formula } from '../dice/formula.ts';
import { explodes, variablesIn } from '../dice/inspect.ts';
import { notation } from '../dice/notation.ts';
import { oddsOf } from '../dice/odds.ts';
import { matches } from './landing.ts';
import { nearestName, type Report } from './problem.ts';
import { covers, OPEN, rangeLabel } from './range.ts';
import { runsLabel } from './runs.ts';
import type { Key } from './table.ts';
import { allowed, numberOf, own, type Variables } from './variable.ts';
import { everyValue } from './every-value.ts';

/** A row, a column or an inline option: anything that a roll or a variable leads to. */
export type Keyed = Key & { line: number; natural?: number };

export interface Axis {
  by: Formula;
  modifier?: Formula;
  noun: 'row' | 'column' | 'option';
  line: number;
}

const MOST_CASES = 20_000;

/** Every total that a formula can give, over all values of its variables. Unknown if one is not declared. */
export function totalsOf(formula: Formula, variables: Variables): number[] | undefined {
  let cases: Record<string, number>[] = [{}];
  for (const name of variablesIn(formula)) {
    const variable = own(variables, name);
    const numbers = variable && everyValue(variable).map(numberOf);
    if (!numbers || numbers.includes(undefined)) return undefined;
    if (cases.length * numbers.length > MOST_CASES) {
      throw new Fault(`${notation(formula)} has too many cases to check. Give its variables narrower ranges.`);
    }
    cases = cases.flatMap((values) => numbers.map((number) => ({ ...values, [name]: number! })));
  }
  const totals = new Set<number>();
  let work = 0;
  for (const values of cases) {
    const { counts } = oddsOf(formula, (name) => values[name]!);
    for (const total of counts.keys()) totals.add(total);
    if ((work += counts.size) > MOST_CASES * 50) {
      throw new Fault(`${notation(formula)} has too many cases to check. Give its variables narrower ranges.`);
    }
  }
  return [...totals].toSorted((a, b) => a - b);
}

function checkOverlaps(keys: Keyed[], { noun }: Axis, report: Report) {
  const ranged = keys.filter((key) => key.range).toSorted((a, b) => a.range!.min - b.range!.min);
  let widest: Keyed | undefined;
  for (const key of ranged) {
    const { min, max } = key.range!;
    if (widest && min <= widest.range!.max) {
      const shared = rangeLabel({ min, max: Math.min(max, widest.range!.max) });
      const other = `${widest.label}${noun === 'row' ? ` (line ${widest.line})` : ''}`;
      report(key.line, `The ${noun}s ${other} and ${key.label} both cover ${shared}. Narrow one of them.`);
    }
    if (!widest || max > widest.range!.max) widest = key;
  }
  keys.forEach((key, at) => {
    if (key.natural === undefined || keys.findIndex((other) => other.natural === key.natural) === at) return;
    report(key.line, `Two rows take a natural ${key.natural}. Remove one of them.`);
  });
}

function checkTotals(keys: Keyed[], axis: Axis, variables: Variables, report: Report) {
  const { by, modifier, noun } = axis;
  const plain = totalsOf(by, variables);
  const sum: Formula = { kind: 'arithmetic', operator: '+', left: by, right: modifier ?? 0 };
  const modified = modifier === undefined ? plain : totalsOf(sum, variables);
  if (!plain || !modified) return;
  const all = [...new Set([...plain, ...modified])].toSorted((a, b) => a - b);
  const reach = { min: all[0]!, max: all.at(-1)! };
  const dice = notation(modifier === undefined ? by : sum);
  // "1-9" on d20 + tier is how people write it, though no 1 can come. So is "7-99" on d6!, which has no true top.
  const exploding = explodes(sum);
  const fixed = variablesIn(sum).length === 0 && !exploding;

  for (const { range, natural, label, line } of keys) {
    const reached = range ? all.some((total) => covers(range, total)) : plain.includes(natural ?? NaN);
    const fix = `Change the ${noun} or the dice.`;
    const thrownAgain = exploding && covers(reach, range?.min ?? natural ?? NaN);
    const why = thrownAgain ? `on ${dice}, a top face is thrown again and added` : `${dice} gives ${runsLabel(all)}`;
    if (!reached) report(line, `The ${noun} ${label} can never come up: ${why}. ${fix}`);
    else if (fixed && range && [range.min, range.max].some((end) => Math.abs(end) !== OPEN && !covers(reach, end))) {
      report(line, `The ${noun} ${label} runs past ${dice}, which gives ${rangeLabel(reach)}. ${fix}`);
    }
  }

  // Only a modifier may push a total off the ends.
  const ranges = keys.flatMap((key) => key.range ?? []);
  const span = { min: Math.min(...ranges.map(({ min }) => min)), max: Math.max(...ranges.map(({ max }) => max)) };
  const unmodified = new Set(plain);
  const gaps = new Map<number, number[]>();
  for (const total of all) {
    const inside = covers(span, total);
    if (!inside && (!unmodified.has(total) || keys.some((key) => key.natural === total))) continue;
    if (ranges.some((range) => covers(range, total))) continue;
    const { line } = keys.find(({ range }) => range && range.min > total) ?? keys.at(-1) ?? axis;
    gaps
      .set(line, gaps.get(line) ?? [])
      .get(line)!
      .push(total);
  }
  for (const [line, totals] of gaps) {
    const tail = exploding && totals[0]! > span.max;
    const missed = tail ? rangeLabel({ min: totals[0]!, max: totals.at(-1)! }) : runsLabel(totals);
    const fix = tail
      ? `Add one for ${rangeLabel({ min: totals[0]!, max: OPEN })}.`
      : 'Add one, or widen its neighbour.';
    report(line, `No ${noun} covers ${missed} on ${dice}. ${fix}`);
  }
}

function checkValues(keys: Keyed[], name: string, { noun, line }: Axis, variables: Variables, report: Report) {
  const variable = variables[name]!;
  const values = everyValue(variable);
  for (const key of keys) {
    for (const word of key.words?.filter((one) => allowed(variable, one) === undefined) ?? []) {
      const hint = nearestName(word, values.map(String), `Add it to the values of ${name}.`);
      report(key.line, `The ${noun} "${word}" can never come up: ${name} is never that. ${hint}`);
    }
    if (key.range && !values.some((value) => matches(key, value))) {
      report(key.line, `The ${noun} ${key.label} can never come up: ${name} is never that. Remove it.`);
    }
  }
  const missed = values.filter((value) => {
    const [first, second] = keys.filter((key) => matches(key, value));
    if (second && !(first!.range && second.range)) {
      report(second.line, `Two ${noun}s take ${name} "${value}". Remove it from one of them.`);
    }
    return !first;
  });
  const label = variable.range ? runsLabel(missed as number[]) : `"${missed.join('", "')}"`;
  if (missed.length > 0) report(line, `No ${noun} covers ${name} ${label}. Add one, or widen its neighbour.`);
}

/** Proves that every outcome leads to exactly one key, and that every key can come up. */
export function checkAxis(keys: Keyed[], axis: Axis, variables: Variables, report: Report) {
  checkOverlaps(keys, axis, report);
  const name = loneVariable(axis.by);
  const variable = name === undefined ? undefined : own(variables, name);
  if (variable && !variable.values && !variable.range) {
    report(axis.line, `${name} can hold any words, so it cannot pick the ${axis.noun}. Give it "values" or a "range".`);
  } else if (variable) checkValues(keys, name!, axis, variables, report);
  else attempt(() => checkTotals(keys, axis, variables, report), report.bind(null, axis.line));
}
