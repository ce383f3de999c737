import { Fault } from '../dice/fault.ts';
import { diceInProse } from './formulas.ts';
import { quoted, type Found, type FoundRow, type Log } from './found.ts';
import * as layout from './grid-layout.ts';
import { filled, headsKeys, type GridRow } from './grid-layout.ts';
import { likelyDice } from './infer-dice.ts';
import { diceHeading, rangeOf, titled } from './keys.ts';
import { joined } from './phrase.ts';

const WIDEST = 200;
const RESULT = /^(?:results?|text|entry|outcome)$/i;

/** Rows above a table give its title, then its description. */
function captioned(above: GridRow[]): Pick<Found, 'title' | 'dice' | 'about' | 'nearby'> {
  const [first, ...rest] = above.map(filled);
  const words = above.map((row) =>
    filled(row)
      .map((cell) => cell.words)
      .join(' '),
  );
  if (!first) return {};
  return {
    ...titled(words[0]!),
    about: joined(rest.flat().map((cell) => cell.phrase)),
    nearby: words.flatMap(diceInProse),
  };
}

function rangedRows(body: GridRow[], header: GridRow | undefined, { notice }: Log): FoundRow[] {
  const rows: FoundRow[] = [];
  let caption: { line: number; words: string } | undefined;
  for (const row of body.filter((one) => filled(one).length > 0)) {
    const [{ line }, [first, ...rest], last] = [row, row.cells, rows.at(-1)];
    const cells = rest.map((cell) => cell?.phrase ?? []);
    const words = filled(row)
      .map((cell) => cell.words)
      .join(' ');
    if (header && row.cells.every((cell, at) => cell?.words === header.cells[at]?.words)) continue;
    if (first?.key || (first && filled(row).length > 1)) {
      const key = /^[-–—]$/.test(first.words) ? { pick: true } : { key: first.key ?? first.words };
      rows.push({ line, ...key, cells, group: caption?.words });
      caption = undefined;
    } else if (last && !caption && !row.parted && (!first || /^[\p{Ll}\d]/u.test(words))) {
      const more = first ? last.cells.map((_, at) => (at === cells.length - 1 ? first.phrase : [])) : cells;
      last.cells = last.cells.map((cell, at) => joined([cell, more[at] ?? []]));
      notice(line, `${quoted(words)} has no range, so it is joined to the row above.`);
    } else {
      caption = { line, words: caption ? `${caption.words} ${words}` : words };
      notice(
        line,
        `${quoted(words)} has no range, so it is ${row === body.at(-1) ? 'left out' : 'read as a heading'}.`,
      );
    }
  }
  return rows;
}

function rangedTables(rows: GridRow[], log: Log): Found[] {
  const start = rows.findIndex((row) => row.cells[0]?.key);
  const top = rows.slice(0, start);
  const named = top.findLastIndex((row) => headsKeys(row.cells[0]));
  const at = named >= 0 ? named : top.findLastIndex((row) => row.cells.slice(1).some(Boolean));
  const header = rows[at];
  const body = rows.slice(header ? at + 1 : start);
  const above = header ? top.slice(0, at) : top;
  const panels = layout.sideBySide(body, header);
  const apart = panels.filter((panel) => !panel.goesOn).length > 1;
  const tables: Found[] = [];

  for (const { columns, goesOn } of panels) {
    const [heading] = header ? layout.withColumns([header], columns) : [];
    const found = rangedRows(layout.withColumns(body, columns), heading, log);
    if (goesOn) {
      tables.at(-1)!.rows = tables.at(-1)!.rows.concat(found);
      continue;
    }
    const names = columns.slice(1).map((column) => header?.cells[column]?.words);
    const own = apart ? layout.packed(layout.withColumns(above, columns)) : above;
    const table: Found = { line: (header ?? body[0]!).line, ...captioned(own), rows: found };
    const corner = heading?.cells[0]?.words ?? '';
    const dice = diceHeading(corner) ?? diceInProse(corner);
    if (dice.length === 1 && headsKeys(heading?.cells[0])) table.dice = dice[0];
    table.nearby = [...dice, ...(table.nearby ?? [])];
    table.doubtful = Boolean(corner) && dice.length === 0 && !headsKeys(heading?.cells[0]);
    const unnamed = names.length > 1 && heading && names.some(Boolean) ? names.indexOf(undefined) : -1;
    const overflow = unnamed >= 0 && body.find((row) => row.cells[columns[unnamed + 1]!]);
    if (overflow)
      log.notice(overflow.line, 'This row has a cell with no heading. If a comma split it off, quote the text.');
    if (names.length > 1) table.columns = names.map((name, across) => name ?? `Column ${across + 1}`);
    else if (!RESULT.test(names[0] ?? '')) table.columns = names[0] ? [names[0]] : undefined;
    if (heading && names.every(Boolean) && layout.runsAcross(heading)) byColumn(table, heading, log);
    tables.push(table);
  }
  if (panels.length > 1) {
    const reading = tables.length > 1 ? `${tables.length} tables` : 'one table';
    log.notice(tables[0]!.line, `The columns of ranges that stand side by side are read as ${reading}.`);
  }
  return tables;
}

/** With ranges across the top as well, a second roll picks the column. */
function byColumn(table: Found, heading: GridRow, { notice }: Log) {
  const keys = heading.cells.slice(1).map((cell) => cell!.key!);
  const [dice, other] = likelyDice(keys.flatMap((key) => rangeOf(key) ?? []));
  if (!dice || other) return;
  Object.assign(table, { columns: keys, columnBy: dice });
  if (table.dice === 'd66' && rangeOf(table.rows[0]?.key)?.min === 1) table.dice = 'd6';
  notice(table.line, `The columns have ranges too, so a ${dice} picks the column.`);
}

function listTable(rows: GridRow[], headed: boolean, { notice, problem }: Log): Found {
  const wide = rows.findIndex((row) => filled(row).length > 1);
  const at = headed ? 0 : Math.max(0, wide);
  const [header, body] = [rows[at]!, rows.slice(at + 1)];
  const names = header.cells.map((cell, across) => cell?.words ?? `Column ${across + 1}`);
  if (!headed) notice(header.line, `${quoted(names.join(', '))} is read as the names of the columns, not as a row.`);
  const counts = (across: number) => body.every((row) => /^\d*$/.test(row.cells[across]?.words ?? ''));
  const odds = names.findIndex((name, across) => /^(?:weight|odds|frequency)$/i.test(name) && counts(across));
  if (/^weight$/i.test(names[odds] ?? '') && !names.some((name) => RESULT.test(name))) {
    problem(header.line, `"${names[odds]}" may be how likely a row is, or how heavy. Rename it "Odds" or "Pounds".`);
  }
  const columns = names.filter((_, across) => across !== odds);
  const lone = columns.length === 1 ? titled(columns[0]!) : undefined;
  return {
    line: header.line,
    dice: lone?.dice,
    ...captioned(rows.slice(0, at)),
    columns: lone ? (lone.title && !RESULT.test(lone.title) ? [lone.title] : undefined) : columns,
    rows: body.map(({ line, cells }) => ({
      line,
      weight: cells[odds]?.words,
      cells: cells.filter((_, across) => across !== odds).map((cell) => cell?.phrase ?? []),
    })),
  };
}

/** The tables in a grid of cells. `headed` says that its first row is known to be a header. */
export function gridTables(grid: GridRow[], log: Log, headed = false): Found[] {
  if (layout.widthOf(grid) > WIDEST)
    throw new Fault(`A table has over ${WIDEST} columns. Split it into narrower ones.`);
  const rows = layout.keysFirst(layout.packed(layout.upright(layout.packed(grid), log)));
  if (filled(rows[0] ?? { line: 1, cells: [] }).length === 0) return [];
  const keyed = rows.filter((row) => row.cells[0]?.key).length;
  const stray = keyed === 1 && !rows.some((row) => headsKeys(row.cells[0]) || /^0*1\b/.test(row.cells[0]?.key ?? ''));
  const full = rows.filter((row) => row.cells[0] && filled(row).length > 1).length;
  if (layout.widthOf(rows) < 2 || keyed === 0 || keyed * 3 < full || stray) return [listTable(rows, headed, log)];
  return layout.stacked(rows).flatMap((block) => rangedTables(layout.packed(block), log));
}
