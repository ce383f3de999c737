import { partsIn } from '../../table/walk.ts';
import { rangeLabel, type Range } from '../../table/range.ts';
import type { Library, Table } from '../../table/table.ts';
import type { Values } from '../../table/variable.ts';
import { plainText, textSpans } from '../../table/wording.ts';

export interface Threshold {
  faces: string;
  words: string;
  /** It comes only with monsters. */
  guarded: boolean;
}

/** What one of the six dice brings in one area, with neighbouring faces that agree run together. */
export function thresholds(table: Table, column: number, known: Values, library: Library): Threshold[] {
  const runs: (Range & Omit<Threshold, 'faces'>)[] = [];
  for (const { range, cells } of table.rows) {
    const read = (monsters_here: string) =>
      plainText(textSpans(cells[column] ?? cells[0]!, { library, known: { ...known, monsters_here } }));
    const words = read('yes').replace(/\.$/, '');
    if (!range || !words) continue;
    const guarded = !read('no');
    const last = runs.at(-1);
    if (last?.max === range.min - 1 && last.words === words && last.guarded === guarded) last.max = range.max;
    else runs.push({ ...range, words, guarded });
  }
  return runs.map(({ words, guarded, ...range }) => ({ faces: rangeLabel(range), words, guarded }));
}

/** The tables that a die can send you to. */
export function sourcesOf(table: Table, { tables }: Library): Table[] {
  const parts = table.rows.flatMap(({ cells }) => cells.flatMap(partsIn));
  return [...new Set(parts.flatMap((part) => (part.kind === 'reference' ? (tables.get(part.table) ?? []) : [])))];
}
