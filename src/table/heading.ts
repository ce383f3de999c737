import { hasDice } from '../dice/formula.ts';
import { numeral, spoken } from '../dice/notation.ts';
import type { Key, Library, Row, Table } from './table.ts';
import { capitalised, named } from './wording.ts';

/** Whether a roll of this table throws dice of its own. */
export const throwsDice = (table: Table): boolean => table.kind === 'rolled' && spoken(table.by ?? 1) !== 'd1';

/** What stands above a table's ranges: "d20", "d100 + menace", "Party level". */
export function keyHeading(table: Table, library: Pick<Library, 'variables'>): string {
  if (table.kind === 'lookup') return capitalised(named(table.by!, library));
  if (!throwsDice(table)) return '';
  return [table.by!, table.modifier ?? []].flat().map(spoken).join(' + ');
}

export function columnHeading({ columnBy }: Table, { label, range }: Key, library: Pick<Library, 'variables'>): string {
  if (columnBy === undefined || !range) return capitalised(label);
  return hasDice(columnBy) ? `${spoken(columnBy)} = ${label}` : `${capitalised(named(columnBy, library))} ${label}`;
}

export function rowHeading(table: Table, { pick, natural, label }: Row): string {
  if (pick || (table.kind === 'rolled' && !throwsDice(table))) return '';
  return natural === undefined ? capitalised(label) : `Nat\u00a0${numeral(natural)}`;
}

export function markingRule({ marks, rows }: Table): string {
  if (!marks) return '';
  const onMarked =
    marks === 'reroll'
      ? 'If it is marked already, roll again.'
      : 'If it is marked already, roll a d20: on 1–10 take the nearest unmarked row with a lower number, on 11–20 the nearest with a higher one. If none is free that way, go the other.';
  const shuffles = rows.filter((row) => row.shuffle).map((row) => row.label);
  const reset =
    shuffles.length > 0 ? `Row ${shuffles.join(' or ')} is never marked.` : 'When all are marked, erase them.';
  const natural = marks === 'skip' && rows.find((row) => row.natural !== undefined);
  return `Mark the row that you take. ${onMarked} ${reset}${natural ? ` A skip never reaches ${natural.natural}.` : ''}`;
}
