import { Fault } from '../dice/fault.ts';
import type { VariableDraft } from './draft.ts';
import { parseRange } from './parse-range.ts';
import { requireAllowed, type Variable } from './variable.ts';

const WIDEST = 10_000;

export function compileVariable(draft: VariableDraft): Variable {
  const { name, values, hidden } = draft;
  if (!/^(?!d\d|x$)[a-z][a-z0-9_]*$/.test(name)) {
    throw new Fault(`"${name}" cannot name a variable. Use lower-case letters and _, as in castle_size.`);
  }
  const range = draft.range === undefined ? undefined : parseRange(draft.range);
  if (draft.range !== undefined && (!range || range.max - range.min > WIDEST)) {
    throw new Fault(`"${draft.range}" cannot be the range of ${name}. Write it like 1-20, at most ${WIDEST} wide.`);
  }
  if (values && range) throw new Fault(`${name} has both "values" and "range". Keep one.`);
  if (values?.length === 0) throw new Fault(`${name} has no values. List some, as in values: [yes, no].`);
  const label = draft.label ?? name[0]!.toUpperCase() + name.slice(1).replaceAll('_', ' ');
  const variable: Variable = { label, default: values?.[0] ?? range?.min ?? label, values, range, hidden };
  return { ...variable, default: requireAllowed(name, variable, draft.default ?? variable.default) };
}
