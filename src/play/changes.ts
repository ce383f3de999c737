// What other screens, pickers and rolls have done to the values and marks since a step.
import { marksOn, withMarks, type Marks, type RollState } from '../roll/state.ts';
import { own, type Value } from '../table/variable.ts';

export interface Changes {
  /** Null for a value that has been unset. */
  values: Record<string, Value | null>;
  marked: Marks;
  erased: Marks;
}

const marksBeyond = (marks: Marks, others: Marks): Marks =>
  Object.entries(marks).reduce((beyond, [id, rows]) => {
    const extra = rows.filter((row) => !marksOn(others, id).includes(row));
    return withMarks(beyond, id, extra);
  }, {});

/** Absent if nothing has changed. */
export function changesBetween(before: RollState, after: RollState): Changes | undefined {
  const names = Object.keys({ ...before.values, ...after.values });
  const changed = names.filter((name) => own(before.values, name) !== own(after.values, name));
  const changes = {
    values: Object.fromEntries(changed.map((name) => [name, own(after.values, name) ?? null])),
    marked: marksBeyond(after.marks, before.marks),
    erased: marksBeyond(before.marks, after.marks),
  };
  return Object.values(changes).some((part) => Object.keys(part).length > 0) ? changes : undefined;
}

export function withChanges(state: RollState, { values, marked, erased }: Changes): RollState {
  const set = Object.entries({ ...state.values, ...values }).filter(([, value]) => value !== null);
  const marks = Object.entries(marked).reduce(
    (now, [id, rows]) => withMarks(now, id, [...marksOn(now, id), ...rows]),
    marksBeyond(state.marks, erased),
  );
  return { values: Object.fromEntries(set) as RollState['values'], marks };
}
