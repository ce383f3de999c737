// What other screens, pickers and rolls have done to the values, marks and cards since a step.
import type { Cards } from '../creatures/card.ts';
import { rebasedCards } from '../creatures/rebase.ts';
import { marksOn, withMarks, type Marks } from '../roll/state.ts';
import { own, type Value } from '../table/variable.ts';
import type { Standing } from './turn.ts';

export interface Changes {
  /** Null for a value that has been unset. */
  values: Record<string, Value | null>;
  marked: Marks;
  erased: Marks;
  cards?: [before: Cards, after: Cards];
}

const marksBeyond = (marks: Marks, others: Marks): Marks =>
  Object.entries(marks).reduce((beyond, [id, rows]) => {
    const extra = rows.filter((row) => !marksOn(others, id).includes(row));
    return withMarks(beyond, id, extra);
  }, {});

/** Absent if nothing has changed. */
export function changesBetween(before: Standing, after: Standing): Changes | undefined {
  const names = Object.keys({ ...before.values, ...after.values });
  const changed = names.filter((name) => own(before.values, name) !== own(after.values, name));
  const changes = {
    values: Object.fromEntries(changed.map((name) => [name, own(after.values, name) ?? null])),
    marked: marksBeyond(after.marks, before.marks),
    erased: marksBeyond(before.marks, after.marks),
  };
  const cards: Changes['cards'] = [before.cards ?? {}, after.cards ?? {}];
  if (JSON.stringify(cards[0]) !== JSON.stringify(cards[1])) return { ...changes, cards };
  return Object.values(changes).some((part) => Object.keys(part).length > 0) ? changes : undefined;
}

export function withChanges(state: Standing, { values, marked, erased, cards }: Changes): Standing {
  const set = Object.entries({ ...state.values, ...values }).filter(([, value]) => value !== null);
  const marks = Object.entries(marked).reduce(
    (now, [id, rows]) => withMarks(now, id, [...marksOn(now, id), ...rows]),
    marksBeyond(state.marks, erased),
  );
  return {
    values: Object.fromEntries(set) as Standing['values'],
    marks,
    cards: cards ? rebasedCards(...cards, state.cards) : state.cards,
  };
}
