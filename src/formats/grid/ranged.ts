// A grid whose rows start with ranges.
import { quoted, type Found, type FoundRow, type Log } from '../found.ts';
import { captioned } from './captions.ts';
import { filled, headsKeys, isDash, isLone, packed, rowWords, withColumns, type GridRow } from './cells.ts';
import { runsAcross, sideBySide } from './layout.ts';
import { cornerOf } from '../headings.ts';
import { likelyDice } from '../infer-dice.ts';
import { isSpan, rangeOf } from '../keys.ts';
import { carriesOn, hasRoom, unclearLine } from '../loose-lines.ts';
import { isEmphasised, joined, wordsOf } from '../phrase.ts';
import { areShares, ODDS_HEADING, weighted } from '../weights.ts';

export const RESULT = /^(?:results?|text|entry|outcome)$/i;

/** A row with no range is a heading if it is set apart, or the rest of the row above if it carries that on. */
function rangedRows(grid: GridRow[], header: GridRow | undefined, dice: string | undefined, log: Log): FoundRow[] {
  const body = grid.filter((row) => filled(row).length > 0);
  const lastKeyed = body.findLastIndex((row) => row.cells[0]?.key);
  const rows: FoundRow[] = [];
  let group: string | undefined;
  body.forEach((row, down) => {
    const [{ line }, [first, ...rest], last, words] = [row, row.cells, rows.at(-1), rowWords(row)];
    const cells = rest.map((cell) => cell?.phrase ?? []);
    if (header && row.cells.every((cell, at) => cell?.words === header.cells[at]?.words)) return;
    if (first && (first.key || !isLone(row))) {
      rows.push({ line, ...(isDash(first) ? { pick: true } : { key: first.key ?? first.words }), cells, group });
      group = undefined;
      return;
    }
    const more = first ? cells.with(-1, first.phrase) : cells;
    const column = more.findIndex((cell) => cell.length > 0);
    const room = down > lastKeyed && hasRoom(last?.key, dice);
    const opensLine = first && !room && !/^[\p{Ll}\d]/u.test(words);
    if (!last || group || row.parted || opensLine || filled(row).every(({ phrase }) => isEmphasised(phrase))) {
      group = group ? `${group} ${words}` : words;
      log.notice(
        line,
        `${quoted(words)} has no range, so it is ${down > lastKeyed ? 'left out' : 'read as a heading'}.`,
      );
    } else if (carriesOn(wordsOf(last.cells[column]), [wordsOf(more[column])], room)) {
      last.cells = last.cells.map((cell, at) => joined([cell, more[at] ?? []]));
      log.notice(line, `${quoted(words)} has no range, so it is joined to the row above.`);
    } else rows.push({ line, cells: more, problem: unclearLine(words) });
  });
  return rows;
}

/** With ranges across the top as well, a second roll picks the column. */
function byColumn(table: Found, heading: GridRow, { notice }: Log) {
  const keys = heading.cells.slice(1).map((cell) => cell!.key!);
  const [likely, other] = likelyDice(keys.flatMap((key) => rangeOf(key) ?? []));
  if (!likely || other) return;
  Object.assign(table, { columns: keys, columnBy: likely });
  if (table.dice === 'd66' && rangeOf(table.rows[0]?.key)?.min === 1) table.dice = 'd6';
  notice(table.line, `The columns have ranges too, so a ${likely} picks the column.`);
}

/** With no die named, 1, 2, 3 only count the rows, and a column of odds that make a whole says how they fall. */
function byOddsColumn(table: Found): Found {
  const { rows, columns = [] } = table;
  if (table.dice || table.either || columns.length < 2 || rows.some(({ key }, at) => Number(key) !== at + 1))
    return table;
  const written = (at: number) => rows.map(({ cells }) => wordsOf(cells[at]));
  const odds = columns.findIndex((name, at) => ODDS_HEADING.test(name) && areShares(written(at)));
  if (odds < 0) return table;
  const names = columns.toSpliced(odds, 1);
  const listed = rows.map((row) => ({ ...row, key: undefined, cells: row.cells.toSpliced(odds, 1) }));
  return {
    ...table,
    counts: undefined,
    columns: names.length > 1 || !RESULT.test(names[0]!) ? names : undefined,
    rows: weighted(listed, written(odds)),
  };
}

function rangedTable(above: GridRow[], header: GridRow | undefined, body: GridRow[], log: Log): Found {
  const caption = captioned(above);
  const corner = cornerOf(header?.cells[0]?.words ?? '');
  const dice = corner.dice ?? (corner.either ? undefined : caption.dice);
  const rows = rangedRows(body, header, dice ?? corner.either?.[0], log);
  const table: Found = {
    ...caption,
    line: (header ?? body[0]!).line,
    title: caption.title ?? corner.title,
    about: joined([caption.about ?? [], corner.bonus ? [{ words: `Roll ${corner.bonus}.` }] : []]),
    dice,
    either: corner.either,
    // Under "#", numbers that span are ranges.
    counts: headsKeys(header?.cells[0]) && rows.some((row) => isSpan(row.key)) ? undefined : corner.counts,
    rows,
  };
  const names = body[0]!.cells.slice(1).map((_, at) => header?.cells[at + 1]?.words);
  const unnamed = names.length > 1 && names.some(Boolean) ? names.indexOf(undefined) : -1;
  const overflow = unnamed >= 0 && body.find((row) => row.cells[unnamed + 1]);
  if (overflow)
    log.notice(overflow.line, 'This row has a cell with no heading. If a comma split it off, quote the text.');
  if (names.length > 1) table.columns = names.map((name, across) => name ?? `Column ${across + 1}`);
  else if (names[0] && !RESULT.test(names[0])) table.columns = [names[0]];
  if (header && names.every(Boolean) && runsAcross(header)) byColumn(table, header, log);
  return table;
}

/** The tables in one block of rows: several, if columns of ranges stand side by side and start again. */
export function rangedTables(rows: GridRow[], log: Log): Found[] {
  const start = rows.findIndex((row) => row.cells[0]?.key);
  const top = rows.slice(0, start);
  const named = top.findLastIndex((row) => headsKeys(row.cells[0]));
  const at = named >= 0 ? named : top.findLastIndex((row) => row.cells.slice(1).some(Boolean));
  const header = rows[at];
  const body = rows.slice(header ? at + 1 : start);
  const above = header ? top.slice(0, at) : top;
  const panels = sideBySide(body, header);
  const apart = panels.filter((panel) => !panel.goesOn).length > 1;
  const tables: Found[] = [];

  for (const { columns, goesOn } of panels) {
    const [heading] = header ? withColumns([header], columns) : [];
    const [own, last] = [withColumns(body, columns), tables.at(-1)];
    if (last && goesOn) last.rows = last.rows.concat(rangedRows(own, heading, last.dice, log));
    else tables.push(rangedTable(apart ? packed(withColumns(above, columns)) : above, heading, own, log));
  }
  if (panels.length > 1) {
    const reading = tables.length > 1 ? `${tables.length} tables` : 'one table';
    log.notice(tables[0]!.line, `The columns of ranges that stand side by side are read as ${reading}.`);
  }
  return tables.map(byOddsColumn);
}
