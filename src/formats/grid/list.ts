// A grid with no ranges: a row to an entry, at even odds or by a column of odds.
import { quoted, type Found, type FoundRow, type Log } from '../found.ts';
import { captioned } from './captions.ts';
import { columnsOf, filled, isLone, rowWords, widthOf, type GridRow } from './cells.ts';
import { RESULT } from './ranged.ts';
import { titled } from '../headings.ts';
import { isEmphasised } from '../phrase.ts';
import { areShares, isOdds, ODDS_HEADING, weighted } from '../weights.ts';

const wordsAt = (rows: GridRow[], at: number) => rows.map((row) => row.cells[at]?.words ?? '');
const shapeOf = (words: string) => words.replace(/\p{L}+/gu, 'a').replace(/\d[\d,.]*/g, '0');
const isLower = (words: string) => /^\p{Ll}/u.test(words);

/** A first row is no header if it has what only rows have: a figure, a repeat, a full stop, or the same mix of cases. */
function isLikeTheRest(rows: GridRow[]): boolean {
  const columns = columnsOf(rows).map((at) => wordsAt(rows, at));
  const isAlike = ([first = '', ...rest]: string[]) =>
    (/^\W?\d|\w{4}[.!]$/.test(first) && rest.some((words) => shapeOf(words.slice(-5)) === shapeOf(first.slice(-5)))) ||
    (first !== '' && rest.includes(first));
  const cases = columns.map((column) => new Set(column.filter(Boolean).map(isLower)));
  const mixed = cases.every((one) => one.size === 1) && new Set(cases.flatMap((one) => [...one])).size > 1;
  return columns.some(isAlike) || (mixed && rows.length > 1);
}

/** The column that holds the odds, or why that is unclear. */
function oddsColumn(names: string[] | undefined, body: GridRow[]): { at?: number; problem?: string } {
  const columns = columnsOf(body);
  if (columns.length < 2) return {};
  const named = columns.find(
    (at) => ODDS_HEADING.test(names?.[at] ?? '') && wordsAt(body, at).every((one) => !one || isOdds(one)),
  );
  // Under any other heading, fractions may be challenge ratings.
  const isPercentages = (written: string[]) => written.every((one) => one.endsWith('%')) && areShares(written);
  const at = named ?? columns.find((across) => isPercentages(wordsAt(body, across)));
  if (at === undefined) {
    const last = wordsAt(body, 1);
    if (names || columns.length > 2 || !last.every((words) => /^[1-9]\d{0,3}$/.test(words))) return {};
    if (last.some((words, down) => Number(words) !== down + 1)) return { at: 1 };
    return { problem: 'The numbers may count the rows, or say how likely each is. Head them "Roll" or "Odds".' };
  }
  const [written, name] = [wordsAt(body, at), quoted(names?.[at] ?? '')];
  if (areShares(written)) return { at };
  if (written.some((words) => /%|\/|in/.test(words))) {
    return {
      problem: `The odds under ${name} do not add up to 100%. Correct them, or rename the column to keep it as text.`,
    };
  }
  if (/^weight$/i.test(names![at]!) && !names!.some((one) => RESULT.test(one))) {
    return { problem: `${name} may be how likely a row is, or how heavy. Rename it "Odds" or "Pounds".` };
  }
  return { at };
}

/** `headed` says that the first row is known to be a header, or a title above one. */
export function listTable(rows: GridRow[], headed: boolean, { notice }: Log): Found {
  const start = Math.max(
    0,
    rows.findIndex((row) => filled(row).length > 1),
  );
  const [first, ...others] = rows.slice(start) as [GridRow, ...GridRow[]];
  // A header comes again at the top of each printed page.
  const unlike = others.filter((row) => filled(row).length < 2 || rowWords(row) !== rowWords(first));
  const known = (headed && start === 0) || widthOf(rows) === 1;
  const header = known || !isLikeTheRest([first, ...unlike]) ? first : undefined;
  const names = header?.cells.map((cell, at) => cell?.words ?? `Column ${at + 1}`);
  if (header && !known)
    notice(header.line, `${quoted(names!.join(', '))} is read as the names of the columns, not as a row.`);

  const below = header ? unlike : [first, ...others];
  const isHeading = (row?: GridRow) => row && row.cells.length > 1 && isLone(row) && isEmphasised(row.cells[0]!.phrase);
  const body = below.filter((row) => !isHeading(row));
  const { at: odds, problem } = oddsColumn(names, body);
  const kept = columnsOf(rows).filter((at) => at !== odds);
  const entries = below.flatMap((row, down): FoundRow | [] => {
    const group = isHeading(below[down - 1]) ? rowWords(below[down - 1]!) : undefined;
    return isHeading(row) ? [] : { line: row.line, group, cells: kept.map((at) => row.cells[at]?.phrase ?? []) };
  });
  const caption = captioned(rows.slice(0, start));
  const corner = titled(names?.[kept[0]!] ?? '');
  const columns = kept.map((at, across) => (across ? names?.[at] : corner.title) ?? `Column ${across + 1}`);
  return {
    ...caption,
    line: first.line,
    dice: corner.dice ?? caption.dice,
    columns: kept.length > 1 || (corner.title && !RESULT.test(corner.title)) ? columns : undefined,
    problem,
    rows: odds === undefined ? entries : weighted(entries, wordsAt(body, odds)),
  };
}
