import { columnHeading, keyHeading, rowHeading } from '../../table/heading.ts';
import type { Part } from '../../table/part.ts';
import { isSilent } from '../../table/stance.ts';
import type { Library, Table } from '../../table/table.ts';
import { cellSpans, type Span } from '../../table/wording.ts';
import { cited, commonTargets, type Holds } from '../../app/table/cite.ts';

export interface Shape {
  /** Takes the whole width of the page, not one of its columns. */
  wide: boolean;
  /** Short enough to keep in one piece. */
  whole: boolean;
  /** What it goes by takes several words to say. */
  phrased: boolean;
  /** Its rows are named by phrases, which may wrap. */
  wordy: boolean;
  /** For short rows, which run in columns of their own: the width of one, in characters. */
  run?: number;
}

// In characters.
const COLUMN = 56;
const THIRD = 38;

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);

/** Whether every row does nothing but send the player to another table. */
export function passesAlong({ columns, marks, rows }: Table): boolean {
  const onlyRefers = (cell: Part[]) => {
    const [first, ...others] = cell.filter((part) => !isSilent(part));
    return typeof first === 'object' && first.kind === 'reference' && others.length === 0;
  };
  return !columns && !marks && rows.every((row) => !row.group && !row.until && row.cells.every(onlyRefers));
}

export function shapeOf(table: Table, library: Library, holds: Holds): Shape {
  const citing = { library, holds, common: commonTargets(table) };
  const printed = (cell: Span[]) =>
    cited(cell, citing)
      .map(({ text, citation }) => text + (citation ? `${citation.notes}${citation.page ? 'p._000' : ''})` : ''))
      .join('');
  const rows = table.rows.map((row) => [rowHeading(table, row), ...cellSpans(row, { library }).map(printed)]);
  const headings = ['', ...(table.columns?.map((column) => columnHeading(table, column, library)) ?? [''])];
  const columns = headings.map((_, at) => rows.map((row) => row[at] ?? ''));
  // The width that holds nine in ten of a column's cells on one line, and its gutter.
  const usual = (cells: string[]) =>
    cells.map((cell) => cell.length).toSorted((a, b) => a - b)[Math.floor(cells.length * 0.9)]! + 3;
  const longestWord = (cells: string[]) =>
    cells.flatMap((cell) => cell.split(' ')).reduce((most, word) => Math.max(most, word.length), 0) + 1;
  const width = sum(columns.map(usual));
  const least = sum(columns.map((cells, at) => longestWord([headings[at]!, ...cells])));
  const lines = sum(rows.map((row) => Math.ceil(row.join(' ').length / COLUMN)));

  const long = rows.length > 40;
  const runs = !table.marks && rows.length >= 8 && width <= (long ? (table.columns ? THIRD : COLUMN) : 24);
  const run = runs ? Math.max(Math.min(width, THIRD), least + 5, 14) : undefined;
  // Side by side in one column, paragraphs would get three words to a line.
  const hasParagraphs = columns.filter((cells) => usual(cells) > 3 * COLUMN).length > 1;
  const wide = runs ? long : hasParagraphs || least > COLUMN - 6 || (headings.length > 3 && width > COLUMN + 10);
  return {
    wide,
    whole: runs ? rows.length * run! < 3000 : lines <= (wide ? 22 : 14),
    phrased: !runs && keyHeading(table, library).length > 12,
    wordy: rows.some(([key]) => key!.length > 18),
    run,
  };
}
