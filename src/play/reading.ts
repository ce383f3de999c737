// How games read tables and results. Any table may be the player's own, so nothing here counts on a tag or a row.
import { Fault } from '../dice/fault.ts';
import { nodesOf, textOf, type Offer, type Piece, type Result } from '../roll/result.ts';
import type { Text } from '../table/part.ts';
import { partsIn } from '../table/walk.ts';
import type { Library, Row, Table } from '../table/table.ts';
import { numberOf } from '../table/variable.ts';
import { cellSpans, plainText } from '../table/wording.ts';

export function tableIn({ tables }: Pick<Library, 'tables'>, id: string): Table {
  const table = tables.get(id);
  if (!table) throw new Fault(`There is no table "${id}" any more. Put it back to play this screen.`);
  return table;
}

/** Where the row with this range or key is. Games store the key, since rows may be added or moved. */
export function rowKeyed({ rows }: Table, key?: string): number | undefined {
  const at = rows.findIndex(({ label }) => label === key);
  return at < 0 ? undefined : at;
}

/** The nodes in a result that took a row of this table. */
export const nodesOn = (result: Result, table: string): Result[] =>
  nodesOf(result).filter((node) => node.table === table && node.landing);

export const nodeOn = (result: Result, table: string): Result | undefined => nodesOn(result, table)[0];

export const asName = (words: string) => words.trim().replace(/[.,:]$/, '');

function boldIn(pieces: Piece[]): string | undefined {
  for (const piece of pieces) {
    if (typeof piece === 'string' || piece.kind === 'offer') continue;
    const bold = piece.kind === 'bold' ? textOf(piece) : boldIn(piece.pieces);
    if (bold) return bold;
  }
  return undefined;
}

/** A result's first bold words, or failing that its table's title. */
export const headlineOf = (result: Result): string => asName(boldIn(result.pieces) ?? result.label);

/** A row's first cell as printed: "Fetch. Bring back something lost or stolen." */
export const rowWords = (row: Row, library: Library): string =>
  plainText(cellSpans({ ...row, until: undefined }, { library })[0] ?? []);

/** What to call a row without rolling it. It is the row's key unless the game's needs read the table's names. */
export const rowName = (row: Row): string => row.name ?? row.label;

function rowTaken({ table, landing }: Result, library: Library): Row | undefined {
  return landing && library.tables.get(table ?? '')?.rows[landing.row];
}

/** The name of the row that a result took, or failing that its headline. */
export const nameIn = (result: Result, library: Library): string =>
  rowTaken(result, library)?.name ?? headlineOf(result);

/** Whether a roll gave no words, or took a cell that only says "Nothing". */
export const isNothing = (result: Result, library: Library): boolean =>
  Boolean(result.empty || rowTaken(result, library)?.nothing?.includes(result.column ?? 0));

/** The value of the formula that opens a result, if one does. */
export function openingNumber(piece: Piece): number | undefined {
  if (typeof piece === 'string' || piece.kind === 'offer') return undefined;
  if (piece.kind === 'result' && piece.value !== undefined) return numberOf(piece.value);
  const first = piece.pieces.find((one) => textOf({ pieces: [one] }));
  return first ? openingNumber(first) : undefined;
}

/** The value of the first formula in a result, wherever it stands. */
export const firstNumber = (result: Result): number | undefined =>
  numberOf(nodesOf(result).find(({ value }) => value !== undefined)?.value ?? '');

/** The first fixed number in a cell, of a table whose numbers the game's needs read. */
export function cellNumber(cell: Text = []): number | undefined {
  const first = partsIn(cell).find(({ kind }) => kind === 'formula');
  return first?.kind === 'formula' && typeof first.formula === 'number' ? first.formula : undefined;
}

export const offersIn = (pieces: Piece[]): Offer[] =>
  pieces.flatMap((piece) => (typeof piece === 'string' ? [] : piece.kind === 'offer' ? piece : offersIn(piece.pieces)));

const tableOffered = ({ part }: Offer): string => (part.kind === 'reference' ? part.table : '');

export interface Link {
  table: string;
  /** The table rolls that it sits inside, outermost first. */
  within: Result[];
}

/** Every table that a result offers as a button, in reading order. */
export function linksIn(piece: Piece, within: Result[] = []): Link[] {
  if (typeof piece === 'string') return [];
  if (piece.kind === 'offer') return [{ table: tableOffered(piece), within }];
  const inside = piece.kind === 'result' && piece.landing ? [...within, piece] : within;
  return piece.pieces.flatMap((one) => linksIn(one, inside));
}

/**
 * A result without its buttons for these tables, since the screen's own buttons go there.
 * A row's closing "Go on" is dropped, and any other becomes plain words.
 */
export function withoutLinks<T extends Pick<Result, 'pieces' | 'landing' | 'alone'>>(
  node: T,
  tables: readonly string[],
): T {
  const isWay = (piece?: Piece): piece is Offer =>
    typeof piece === 'object' && piece.kind === 'offer' && tables.includes(tableOffered(piece));
  const last = node.pieces.findLastIndex((piece) => !/^[\s.]*$/.test(textOf({ pieces: [piece] })));
  const closing = node.pieces[last];
  const dropped = node.landing && (last > 0 || node.alone) && isWay(closing) && closing.part.stance === 'alone';
  const pieces = (dropped ? node.pieces.slice(0, last) : node.pieces).map((piece) => {
    if (typeof piece === 'string') return piece;
    if (piece.kind === 'offer') return isWay(piece) ? piece.label : piece;
    return withoutLinks(piece, tables);
  });
  return { ...node, pieces };
}
