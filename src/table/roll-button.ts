// Where a Roll button makes sense. A look-up with nothing to choose or throw would give one row for ever.
import { hasDice } from '../dice/formula.ts';
import { variablesIn } from '../dice/inspect.ts';
import type { Part } from './part.ts';
import { partsIn } from './walk.ts';
import type { Table } from './table.ts';
import { own, type Variables } from './variable.ts';

/** Whether a table has a Roll button among its own controls: a look-up needs a picker for what it goes by. */
export function hasRollButton({ kind, by, columnBy }: Table, variables: Variables): boolean {
  // The picker for the level serves for the tier.
  const hasPicker = (name: string) => name === 'tier' || !own(variables, name)?.hidden;
  return kind !== 'lookup' || [by ?? 0, columnBy ?? 0].flatMap((formula) => variablesIn(formula)).every(hasPicker);
}

function isRandom(part: Exclude<Part, string>): boolean {
  if (part.kind === 'reference') return !part.waits;
  if (part.kind === 'formula') return !part.waits && hasDice(part.formula);
  if (part.kind === 'if') return hasDice(part.condition.left) || hasDice(part.condition.right.formula ?? 0);
  return part.kind === 'chance' || (part.kind === 'choice' && hasDice(part.dice));
}

/** Whether it has one in a list of tables, where no picker is in sight: a look-up must then roll something. */
export function rollsFromList(table: Table, variables: Variables): boolean {
  const { kind, by, columnBy, rows, join = [] } = table;
  if (kind !== 'lookup') return true;
  const parts = partsIn([...rows.flatMap(({ cells }) => cells.flat()), ...join]);
  return hasRollButton(table, variables) && (hasDice(by ?? 0) || hasDice(columnBy ?? 0) || parts.some(isRandom));
}
