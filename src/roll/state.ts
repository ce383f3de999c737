import type { Values } from '../table/variable.ts';
import type { Result } from './result.ts';

/** The marked rows of each table, by table id. */
export type Marks = Readonly<Record<string, readonly string[]>>;

/** What one roll can leave behind for the next. */
export interface RollState {
  values: Values;
  marks: Marks;
}

export const FRESH: RollState = { values: {}, marks: {} };

/** Once this is among the values, the campaign lists its clues. No variable's name has a space, so none can clash. */
export const SEEKS_CLUES = 'seeks clues';

export const marksOn = (marks: Marks, table: string): readonly string[] =>
  Object.hasOwn(marks, table) ? marks[table]! : [];

export function withMarks(marks: Marks, table: string, rows: readonly string[]): Marks {
  const { [table]: _, ...others } = marks;
  return rows.length > 0 ? { ...others, [table]: [...new Set(rows)] } : others;
}

export function withMark(marks: Marks, table: string, row: string, marked: boolean): Marks {
  const others = marksOn(marks, table).filter((mark) => mark !== row);
  return withMarks(marks, table, marked ? [...others, row] : others);
}

/** The marks once these nodes have made and erased theirs. */
export function marked(marks: Marks, nodes: Result[]): Marks {
  return nodes.reduce((now, { table, landing }) => {
    if (!table || !landing) return now;
    const left = landing.erased ? withMarks(now, table, []) : now;
    return landing.marked ? withMark(left, table, landing.marked, true) : left;
  }, marks);
}

/** The marks as they would stand had these nodes never been rolled. */
export function unmarked(marks: Marks, nodes: Result[]): Marks {
  return nodes.reduceRight((now, { table, landing }) => {
    if (!table || !landing) return now;
    const without = landing.marked ? withMark(now, table, landing.marked, false) : now;
    return landing.erased ? withMarks(without, table, [...landing.erased, ...marksOn(without, table)]) : without;
  }, marks);
}
