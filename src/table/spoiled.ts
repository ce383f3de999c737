import { partsIn } from './walk.ts';
import { referencesIn } from './reach.ts';
import type { Library, Table } from './table.ts';

function needsOf(table: Table): string[] {
  const inAbout = partsIn(table.about ?? []).filter((part) => part.kind === 'reference');
  return [...referencesIn(table), ...inAbout].map((reference) => reference.table).concat(table.likelihood ?? []);
}

/** The tables that cannot be used: the faulty ones and all that lead to them, each with the faulty table at the end. */
export function spoiledBy(faulty: string[], { tables }: Library): Map<string, string> {
  const callers = new Map<string, string[]>();
  for (const table of faulty.length > 0 ? tables.values() : []) {
    for (const id of new Set(needsOf(table))) callers.set(id, [...(callers.get(id) ?? []), table.id]);
  }
  const spoiled = new Map(faulty.map((id) => [id, id]));
  for (const [id, cause] of spoiled) {
    for (const caller of callers.get(id) ?? []) if (!spoiled.has(caller)) spoiled.set(caller, cause);
  }
  return spoiled;
}
