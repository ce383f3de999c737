import { Fault } from '../../dice/fault.ts';
import { textOf, type Offer, type Piece, type Result } from '../../roll/result.ts';
import type { Library, Row, Table } from '../../table/table.ts';

// How the three explorers (cavern, castle and settlement) read a result.

export function tableIn({ tables }: Pick<Library, 'tables'>, id: string): Table {
  const table = tables.get(id);
  if (!table) throw new Fault(`There is no table "${id}" any more. Put it back to play this screen.`);
  return table;
}

const asName = (words: string) => words.trim().replace(/[.,:]$/, '');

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

/** The headline that a row would have, read without rolling it. */
export function rowHeadline({ cells, label }: Row): string {
  const [bold] = cells.flat().flatMap((part) => (typeof part !== 'string' && part.kind === 'bold' ? [part.text] : []));
  return bold ? asName(bold.filter((part) => typeof part === 'string').join('')) : label;
}

/** What follows a word in the first tag that starts with it: "blocks 2" gives "2". */
export const tagged = (tags: string[] | undefined, word: string): string | undefined =>
  tags?.find((tag) => tag.startsWith(`${word} `))?.slice(word.length + 1);

export const tableOffered = ({ part }: Offer): string => (part.kind === 'reference' ? part.table : '');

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
