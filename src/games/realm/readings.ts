// What the Realm Crawl reads from its tables without rolling them.
import { Fault } from '../../dice/fault.ts';
import type { Result } from '../../roll/result.ts';
import { indexFor } from '../../table/landing.ts';
import { likelihoodsOf } from '../../table/likelihood.ts';
import type { Library, Row } from '../../table/table.ts';
import type { Value } from '../../table/variable.ts';
import { cellSpans, plainText } from '../../table/wording.ts';

export const TABLES = {
  weather: 'wilderness/weather',
  fate: 'fortune/fate',
  terrain: 'wilderness/terrain',
  nextHex: 'wilderness/next-hex',
  storyPoint: 'realm/story-point',
  campsite: 'realm/campsite',
  disturbed: 'realm/disturbed',
  camp: 'realm/camp',
  disturbance: 'realm/disturbance',
};

/** How far one Clue Point moves a story point roll. */
export const CLUE_SHIFT = 10;

const rowsOf = (library: Library, id: string) => library.tables.get(id)!.rows;

/** A row's name in the trail: its headline, or all its words if it has none. */
function nameOf(library: Library, row: Row): string {
  const first = row.cells[0]?.[0];
  const cells = typeof first === 'object' && first.kind === 'bold' ? [first.text] : row.cells;
  return plainText(cellSpans({ ...row, cells, until: undefined }, { library })[0]!).replace(/[.,:]$/, '');
}

export const nameIn = (library: Library, { table, landing }: Result) =>
  nameOf(library, rowsOf(library, table!)[landing!.row]!);

export const terrains = (library: Library) => rowsOf(library, TABLES.terrain).map((row) => nameOf(library, row));

export function storyPointAt(library: Library, total: number): string {
  const rows = rowsOf(library, TABLES.storyPoint);
  return nameOf(library, rows[indexFor(rows, total)]!);
}

/** What Clue Points have added to a story point roll, or taken from it. */
export const shiftOf = ({ landing }: Result): number => landing?.bonuses?.at(-1)?.roll ?? 0;

/** The number in a tag such as "dc 6". */
function tagged(row: Row | undefined, name: string): number | undefined {
  const tag = row?.tags?.find((one) => one.startsWith(`${name} `));
  return tag === undefined ? undefined : Number(tag.slice(name.length));
}

export function campsiteDc(library: Library, environment: Value): number {
  const rows = rowsOf(library, TABLES.campsite);
  const dc = tagged(rows[indexFor(rows, environment)], 'dc');
  if (dc === undefined) throw new Fault(`${TABLES.campsite} has no DC for ${environment}. Tag its row like [dc 8].`);
  return dc;
}

/** The modifier for the night's roll. Each row is tagged with the least margin that earns it; failure has no tag. */
export function campsiteModifier(library: Library, margin: number): number {
  const table = library.tables.get(TABLES.disturbed)!;
  const least = table.rows.map((row) => tagged(row, 'margin') ?? -Infinity);
  const row = least.indexOf(Math.max(...least.filter((one) => one <= margin)));
  if (row < 0) throw new Fault(`${TABLES.disturbed} has no row for a failed check. Add one with no margin tag.`);
  return likelihoodsOf(table)[row]!.modifier;
}
