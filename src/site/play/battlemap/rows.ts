import { cellSpans, plainText } from '../../../table/wording.ts';
import { library } from '../../client/shelf.ts';

/** The first cell of a row, such as "Fetch. Bring back something lost or stolen." */
export function rowWords(table: string, row: number): string {
  const found = library.tables.get(table)?.rows[row];
  return found ? plainText(cellSpans(found, { library })[0]!) : '';
}

/** Its opening words: "Fetch". */
export const rowName = (table: string, row: number): string => rowWords(table, row).split(/[.,:]/)[0]!;
