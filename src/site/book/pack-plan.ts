import { settled } from '../../app/sheet/settled.ts';
import { ELEMENT_TABLES } from '../../games/6d12/dice.ts';
import type { Page } from '../../library/page.ts';
import { knownValues } from '../../library/sheet-values.ts';
import type { Library, Table } from '../../table/table.ts';
import { partsIn } from '../../table/walk.ts';
import { folderOf, namedBy, sizeOf, targetsOf } from './plan.ts';

export interface Contents {
  system: string;
  /** In the order that they are bound. */
  sheets: Page[];
  /** The system's rules, its front page first. */
  rules: Page[];
  /** The tables that its games roll by name. */
  rolled: string[];
}

export interface PackPlan {
  /** The number of the first sheet that shows each table. */
  onSheets: Map<string, number>;
  /** The tables that follow the sheets. */
  added: string[];
  /** The others that it leads to, which are left to the book. */
  cited: string[];
}

// In characters. A page holds about 5,000.
const MOST_ADDED = 35_000;
const LARGEST_ADDED = 10_000;

const leadsOf = (table: Table) => [
  ...targetsOf(table),
  ...partsIn(table.about ?? []).flatMap((part) => (part.kind === 'reference' ? part.table : [])),
];

/** Each table that a sheet shows, as it is written and as the sheet's known values have it. */
const shownOn = ({ shows }: Page, library: Library): Table[] =>
  shows.flatMap(({ id, known = '' }) =>
    (id === undefined ? ELEMENT_TABLES : [id])
      .flatMap((one) => library.tables.get(one) ?? [])
      .flatMap((table) => [table, settled(table, knownValues(known, library.variables), library)]),
  );

export function planPack({ system, sheets, rules, rolled }: Contents, library: Library): PackPlan {
  const tableOf = (id: string) => library.tables.get(id)!;
  const onSheets = new Map<string, number>();
  const led = new Set([...namedBy([...sheets, ...rules], library), ...rolled]);
  sheets.forEach((sheet, at) => {
    for (const table of shownOn(sheet, library)) {
      if (!onSheets.has(table.id)) onSheets.set(table.id, at + 1);
      for (const id of leadsOf(table)) led.add(id);
    }
  });

  // The most used come first: what its own sheets tell you to roll, then its procedure, then the rest of its folder.
  const isOwn = (id: string) => folderOf(id) === system;
  const ownSheets = sheets.filter((sheet) => sheet.system === system);
  const wanted = new Set([
    ...namedBy(ownSheets, library),
    ...rules.flatMap(({ embeds }) => embeds),
    ...rolled,
    ...[...led].filter(isOwn),
  ]);
  const added: string[] = [];
  let room = MOST_ADDED;
  for (const id of wanted) {
    const size = sizeOf(tableOf(id), library);
    if (onSheets.has(id) || size > Math.min(room, LARGEST_ADDED)) continue;
    room -= size;
    added.push(id);
    for (const next of leadsOf(tableOf(id))) {
      led.add(next);
      if (isOwn(next)) wanted.add(next);
    }
  }
  return { onSheets, added, cited: [...led].filter((id) => !onSheets.has(id) && !added.includes(id)) };
}
