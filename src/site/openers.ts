// The user's tables that the home page offers to roll at once.
import { tablesUnder, type Collection } from '../library/collections.ts';
import { referencesIn } from '../table/reach.ts';
import { rollsFromList } from '../table/roll-button.ts';
import type { Library, Table } from '../table/table.ts';
import { rowText } from '../table/wording.ts';

/** Yes or no at even odds: the first thing that a solo player reaches for. */
function isEvenQuestion({ rows }: Table, library: Library): boolean {
  if (rows.length !== 2) return false;
  const [first, second] = rows.map(({ range }) => range && range.max - range.min);
  return first === second && rows.every((row) => /^(yes|no)\W*$/i.test(rowText(row, library)));
}

/** An even question, then the best of each collection in turn: what no other table calls, and has the most rows. */
export function openersOf(collections: Collection[], library: Library, most: number): Table[] {
  const groups = collections
    .flatMap((one) => (one.game ? [one.tables, ...one.collections.map(tablesUnder)] : [tablesUnder(one)]))
    .map((listed) => listed.map(({ id }) => library.tables.get(id)!));
  const all = groups.flat();
  const called = new Set(
    all.flatMap((from) => referencesIn(from).flatMap(({ table }) => (table === from.id ? [] : table))),
  );
  const isCalled = ({ id }: Table) => Number(called.has(id));
  const question = all.find((table) => isEvenQuestion(table, library));
  const ranked = groups
    .flatMap((tables) =>
      tables
        .filter((table) => table !== question && rollsFromList(table, library.variables))
        .toSorted((a, b) => isCalled(a) - isCalled(b) || b.rows.length - a.rows.length)
        .map((table, turn) => ({ table, turn })),
    )
    .toSorted((a, b) => isCalled(a.table) - isCalled(b.table) || a.turn - b.turn);
  return [question ?? [], ranked.map(({ table }) => table)].flat().slice(0, most);
}
