import type { Dice } from '../dice/source.ts';
import type { Live } from '../table/part.ts';
import type { Library } from '../table/table.ts';
import { own, type Values } from '../table/variable.ts';
import { nodesOf, textOf, type Result } from './result.ts';
import { rollReference, type Call } from './roll-table.ts';
import { rollPart } from './roll-text.ts';
import { Run, type Place } from './run.ts';
import { openSentence } from './sentence.ts';
import { marksOn, withMark, withMarks, type Marks, type RollState } from './state.ts';

/** What to roll: a call on a table or a formula, with values that hold for this roll alone. */
export interface Request {
  part: Live | Call;
  given?: Values;
}

export interface Roll {
  request: Request;
  result: Result;
  /** The values that the roll started from, and those that its rows set. */
  before: Values;
  sets: Values;
}

export interface Outcome {
  roll: Roll;
  state: RollState;
}

export const onTable = (table: string, options: Partial<Call> = {}, given?: Values): Request => ({
  part: { kind: 'reference', table, ...options },
  given,
});

function resultOf(run: Run, { part, given }: Request): Result {
  const place: Place = { key: '/', depth: 0, inline: false, purpose: 'Dice', given: { ...given } };
  const now = { ...part, waits: false };
  const result = rollPart(run, now, place, (call, at) => rollReference(run, call as Call, at)) as Result;
  if (!textOf(result)) result.pieces.push('Nothing');
  openSentence(result.pieces);
  return result;
}

export function roll(library: Library, request: Request, state: RollState, dice: Dice): Outcome {
  const run = new Run(library, dice, state.values, state.marks);
  const result = resultOf(run, request);
  return {
    roll: { request, result, before: state.values, sets: run.sets },
    state: { values: { ...state.values, ...run.sets }, marks: run.marks },
  };
}

/** The marks as they would stand had these nodes never been rolled. */
export function unmarked(marks: Marks, nodes: Result[]): Marks {
  return nodes.reduceRight((now, { table, landing }) => {
    if (!table || !landing) return now;
    const without = landing.marked ? withMark(now, table, landing.marked, false) : now;
    return landing.erased ? withMarks(without, table, [...landing.erased, ...marksOn(without, table)]) : without;
  }, marks);
}

/** Rolls one branch again. Every other die stands, and whatever follows from the branch is worked out anew. */
export function reroll(library: Library, earlier: Roll, key: string, state: RollState, dice: Dice): Outcome {
  const nodes = nodesOf(earlier.result);
  const branch = nodes.filter((node) => node.key.startsWith(key));
  const kept = new Map(nodes.filter((node) => !node.key.startsWith(key)).map((node) => [node.key, node]));
  const run = new Run(library, dice, earlier.before, unmarked(state.marks, branch), kept);
  const result = resultOf(run, earlier.request);

  const standing = new Set(nodesOf(result).map((node) => node.landing));
  const fallen = [...kept.values()].filter((node) => !standing.has(node.landing));
  const values = { ...state.values };
  for (const name of Object.keys({ ...earlier.sets, ...run.sets })) {
    const [start, was, now] = [own(earlier.before, name), own(earlier.sets, name), own(run.sets, name)];
    if (now === was) continue;
    const value = now ?? start;
    if (value === undefined) delete values[name];
    else values[name] = value;
  }
  return { roll: { ...earlier, result, sets: run.sets }, state: { values, marks: unmarked(run.marks, fallen) } };
}
