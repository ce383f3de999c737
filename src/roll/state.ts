import type { Values } from '../table/variable.ts';

/** The marked rows of each table, by table id. */
export type Marks = Readonly<Record<string, readonly string[]>>;

/** What one roll can leave behind for the next. */
export interface RollState {
  values: Values;
  marks: Marks;
}

export const FRESH: RollState = { values: {}, marks: {} };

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
