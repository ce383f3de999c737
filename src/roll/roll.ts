import type { Dice } from '../dice/source.ts';
import type { Live, Reference } from '../table/part.ts';
import type { Library } from '../table/table.ts';
import { own, type Values } from '../table/variable.ts';
import { nodesOf, textOf, type Amendment, type Result } from './result.ts';
import { rollReference } from './roll-table.ts';
import { rollPart } from './roll-text.ts';
import { Run, type Place } from './run.ts';
import { openSentence } from './sentence.ts';
import { unmarked, type RollState } from './state.ts';

/** What to roll: a call on a table or a formula, with values that hold for this roll alone. */
export interface Request {
  part: Live;
  given?: Values;
}

export interface Roll {
  request: Request;
  result: Result;
  /** The values that the roll started from, and those that its rows set. */
  before: Values;
  sets: Values;
  /** Absent from the rolls of the first release, whose results hold no `value`. */
  hasValues?: true;
}

export interface Outcome {
  roll: Roll;
  state: RollState;
}

export const onTable = (table: string, options: Partial<Reference> = {}, given?: Values): Request => ({
  part: { kind: 'reference', table, ...options },
  given,
});

/** What to roll for another result. A row that was chosen is left to the dice, if its table has any. */
export function withRowRolled(request: Request, library: Library): Request {
  const { part } = request;
  const hasDice = part.kind === 'reference' && library.tables.get(part.table)?.kind === 'rolled';
  return hasDice ? { ...request, part: { ...part, row: undefined } } : request;
}

function resultOf(run: Run, { part, given }: Request, purpose = 'Dice'): Result {
  const place: Place = { key: '/', depth: 0, inline: false, purpose, given: { ...given } };
  const now = { ...part, waits: false };
  const result = rollPart(run, now, place, (call, at) => rollReference(run, call as Reference, at)) as Result;
  if (!textOf(result)) {
    result.empty = true;
    result.pieces.push('Nothing');
  }
  openSentence(result.pieces);
  return result;
}

/** `purpose` says what any dice outside a table are for. */
export function roll(library: Library, request: Request, state: RollState, dice: Dice, purpose?: string): Outcome {
  const run = new Run(library, dice, state.values, state.marks);
  const result = resultOf(run, request, purpose);
  return {
    roll: { request, result, before: state.values, sets: run.sets, hasValues: true },
    state: { values: { ...state.values, ...run.sets }, marks: run.marks },
  };
}

/** One branch of a roll to change: thrown afresh, or with an amendment keeping its dice. */
export type Revision = { key: string } & ({ afresh: true } | Amendment);

/** Changes one branch. Every other die stands, and whatever follows from the branch is worked out anew. */
export function revise(
  library: Library,
  earlier: Roll,
  revision: Revision | undefined,
  state: RollState,
  dice: Dice,
  purpose?: string,
): Outcome {
  const nodes = nodesOf(earlier.result);
  const amendment = revision && 'afresh' in revision ? undefined : revision;
  const changed = nodes.filter(({ key }) => revision && key.startsWith(revision.key));
  const kept = new Map(nodes.filter((node) => amendment || !changed.includes(node)).map((node) => [node.key, node]));
  const run = new Run(library, dice, earlier.before, unmarked(state.marks, changed), kept, amendment);
  const result = resultOf(run, earlier.request, purpose);

  const standing = new Set(nodesOf(result).map((node) => node.landing));
  const fallen = [...kept.values()].filter((node) => !standing.has(node.landing) && !changed.includes(node));
  const values = { ...state.values };
  for (const name of Object.keys({ ...earlier.sets, ...run.sets })) {
    const [start, was, now] = [own(earlier.before, name), own(earlier.sets, name), own(run.sets, name)];
    if (now === was) continue;
    const value = now ?? start;
    if (value === undefined) delete values[name];
    else values[name] = value;
  }
  return {
    roll: { ...earlier, result, sets: run.sets, hasValues: true },
    state: { values, marks: unmarked(run.marks, fallen) },
  };
}

/** One thing that a step of play rolled or said. It keeps the words that were rolled, whatever becomes of the table. */
export interface Line {
  title: string;
  text: string;
  roll?: Roll;
  /** Tells its roll from like ones when the step is played over. */
  key?: string;
}

function titleOf({ request: { part }, result: { label, landing } }: Roll): string {
  const isChosen = part.kind === 'reference' && part.row !== undefined && landing && landing.total === undefined;
  return isChosen ? `${label} (chosen)` : label;
}

export const lineOf = (made: Roll, title = titleOf(made)): Line => ({
  title,
  text: textOf(made.result),
  roll: made,
});
