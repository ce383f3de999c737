import { CsvError, parse } from 'csv-parse/browser/esm/sync';

/** A row of a pasted list. It has no cells if a quote in it is never closed. */
export interface ListRow {
  line: number;
  written: string;
  cells?: string[];
}

const FULL_ROW = 4;
const MOST_LINES_IN_A_CELL = 20;

function split(written: string, delimiter: string, strict: boolean): string[] | undefined {
  try {
    const rows: string[][] = parse(written, { delimiter, trim: true, relax_quotes: !strict });
    return rows.length > 1 ? undefined : (rows[0] ?? []).map((cell) => cell.replace(/\s+/g, ' ').trim());
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/** Each row finds its own separator, since people type more lines under what they have pasted. */
function cellsOf(written: string, strict = false): string[] | undefined {
  const ways = ['\t', ';', ','].filter((mark) => mark === ',' || written.includes(mark));
  const splits = ways.map((mark) => split(written, mark, strict)).filter((cells) => cells !== undefined);
  return splits.find((cells) => cells.length >= FULL_ROW) ?? splits.toSorted((a, b) => b.length - a.length)[0];
}

const opensQuote = (line: string) => /(^|[\t;,]) *"([^"]|"")*$/.test(line) && line.split('"').length % 2 === 0;

/** The rows that hold anything. A quoted cell may run over lines, but a stray quote swallows none. */
export function rowsOf(text: string): ListRow[] {
  const lines = text.split(/\r\n?|\n/);
  const rows: ListRow[] = [];
  for (let at = 0; at < lines.length; at++) {
    const row: ListRow = { line: at + 1, written: lines[at]! };
    if (opensQuote(row.written)) {
      const more = lines.slice(at + 1, at + MOST_LINES_IN_A_CELL).findIndex((line) => line.split('"').length % 2 === 0);
      const written = lines.slice(at, at + more + 2).join('\n');
      const cells =
        more < 0 || opensQuote(lines[at + more + 1]!.replace(/^"/, '')) ? undefined : cellsOf(written, true);
      if (cells) {
        Object.assign(row, { written, cells });
        at += more + 1;
      }
    } else row.cells = cellsOf(row.written);
    if (!row.cells || row.cells.some(Boolean)) rows.push(row);
  }
  return rows;
}
