import { unreadable, type Found, type Log } from '../found.ts';
import { withFootnotes } from './captions.ts';
import { filled, headsKeys, mended, packed, widthOf, type GridRow } from './cells.ts';
import { keysFirst, sections, sharingResults, stacked, upright } from './layout.ts';
import { listTable } from './list.ts';
import { rangedTables } from './ranged.ts';
import { titled } from '../headings.ts';
import { joinedPieces } from '../pieces.ts';
import { areShares, ODDS_HEADING } from '../weights.ts';

const WIDEST = 200;

/** Under "Chance", numbers that make 100 are percentages. */
function opensWithOdds(rows: GridRow[]): boolean {
  const [heading = '', ...below] = rows.map(({ cells }) => cells[0]?.words ?? '');
  return ODDS_HEADING.test(heading) && areShares(below.map((words) => `${words}%`));
}

/** Whether the first column holds ranges, and not just an entry or two that are numbers. */
function isRanged(rows: GridRow[]): boolean {
  const keyed = rows.filter((row) => row.cells[0]?.key).length;
  const stray = keyed === 1 && !rows.some((row) => headsKeys(row.cells[0]) || /^0*1\b/.test(row.cells[0]?.key ?? ''));
  const full = rows.filter((row) => row.cells[0] && filled(row).length > 1).length;
  return widthOf(rows) > 1 && keyed > 0 && keyed * 3 >= full && !stray && !opensWithOdds(rows);
}

/** The tables in one block of a grid. */
function tablesIn(block: GridRow[], log: Log, headed: boolean): Found[] {
  const sharing = sharingResults(block);
  if (sharing) {
    log.notice(
      block[0]!.line,
      `Several runs of ranges lead to the same results, so they are ${sharing.length} tables.`,
    );
    return sharing.flatMap(({ name, rows }) =>
      rangedTables(packed(rows), log).map((table) => ({ ...table, part: titled(name).title ?? name })),
    );
  }
  const rows = keysFirst(packed(upright(block, log)));
  if (rows.length === 0) return [];
  return isRanged(rows)
    ? stacked(rows).flatMap((own) => rangedTables(packed(own), log))
    : [listTable(rows, headed, log)];
}

/** The tables in a grid of cells. `headed` says that its first row is known to be a header. */
export function gridTables(grid: GridRow[], log: Log, headed = false): Found[] {
  if (widthOf(grid) > WIDEST) {
    return [unreadable(grid[0]!.line, `This table has over ${WIDEST} columns. Split it into narrower ones.`)];
  }
  const tables = sections(mended(grid, log)).flatMap((section, at) =>
    withFootnotes(packed(section), (rows) => tablesIn(rows, log, headed && at === 0)),
  );
  return joinedPieces(tables, log);
}
