import { PICTURES } from '../../compendium/pictures.ts';
import { LOOSE, tablesUnder, withOnly, type Collection } from '../../library/collections.ts';
import type { Page } from '../../library/page.ts';
import { referencesIn } from '../../table/reach.ts';
import type { Library, Table } from '../../table/table.ts';
import { rowText } from '../../table/wording.ts';
import type { System } from '../data.ts';
import { passesAlong } from './shape.ts';

export interface Chapter {
  page: Page;
  /** The tables that are printed where this page embeds them. */
  tables: string[];
}

/** A system's chapters and tables, a whole game's tables, or the others that no system uses. */
export interface Division {
  id: string;
  title: string;
  summary: string;
  picture: string;
  chapters: Chapter[];
  /** The tables that follow the chapters. */
  rest: string[];
  /** Further chapters, of nothing but tables. */
  collections: Collection[];
}

// In characters. A half page holds about 2,000, so with its rules a full booklet is about six sheets of paper.
const FULL_BOOKLET = 30_000;
const LARGEST_BORROWED = 6000;

export const folderOf = (id: string): string | undefined => id.split('/')[0];
export const targetsOf = (table: Table): string[] => [
  ...referencesIn(table).map((one) => one.table),
  ...[table.likelihood ?? []].flat(),
];
export const namedBy = (pages: Page[], { tables }: Library): string[] =>
  pages.flatMap((page) => page.tables.map((id) => id.toLowerCase())).filter((id) => tables.has(id));

const sizes = new WeakMap<Table, number>();

/** The room that a table takes on paper, in characters. */
export function sizeOf(table: Table, library: Library): number {
  const measure = () => table.rows.reduce((sum, row) => sum + 20 + rowText(row, library).length, 200);
  return sizes.get(table) ?? sizes.set(table, measure()).get(table)!;
}

/** Each table goes to the first page that embeds it, unless it is `placed` already. */
function divisionOf({ front, pages }: System, placed: Set<string>): Division {
  const chapters = pages.map((page) => ({
    page,
    tables: page.embeds.filter((id) => !placed.has(id) && placed.add(id)),
  }));
  const { system: id, title, summary, picture = PICTURES.die } = front;
  return { id, title, summary, picture, chapters, rest: [], collections: [] };
}

/** A division for each whole game, and one for the folders. `isAlone` says that the book has no rules. */
function divisionsOfTables(collections: Collection[], isAlone: boolean): Division[] {
  const games = collections.filter(({ game }) => game);
  const folders = collections.filter(({ game }) => !game);
  const others = {
    id: LOOSE,
    title: isAlone && games.length === 0 ? 'Tables' : 'More Tables',
    summary: '',
    tables: folders.find(({ id }) => id === LOOSE)?.tables ?? [],
    collections: folders.filter(({ id }) => id !== LOOSE),
  };
  return [...games, ...(folders.length > 0 ? [others] : [])].map(
    ({ id, title, summary, tables, collections: inner }) => ({
      id: `tables/${id}`,
      title,
      summary,
      picture: PICTURES.die,
      chapters: [],
      rest: tables.map((table) => table.id),
      collections: inner,
    }),
  );
}

/** Every page and every table, once each. */
export function planBook(systems: System[], library: Library, collections: Collection[]): Division[] {
  const placed = new Set<string>();
  const users = systems.map((system) => {
    const named = namedBy(system.pages, library);
    const used = new Set(named);
    for (const id of used) for (const target of targetsOf(library.tables.get(id)!)) used.add(target);
    return { division: divisionOf(system, placed), named, used };
  });
  const unused = new Set<string>();
  for (const id of library.tables.keys()) {
    if (placed.has(id)) continue;
    // Nearly every system reaches the treasure tables somehow, so the one that names most of their folder gets them.
    const claim = ({ named }: (typeof users)[number]) =>
      named.filter((one) => folderOf(one) === folderOf(id)).length + Number(named.includes(id)) / 2;
    const [user] = users.filter(({ used }) => used.has(id)).toSorted((a, b) => claim(b) - claim(a));
    if (user) user.division.rest.push(id);
    else unused.add(id);
  }
  return [
    ...users.map(({ division }) => division),
    ...divisionsOfTables(withOnly(collections, unused), systems.length === 0),
  ];
}

/** A system's pages and tables, then as many as fit of the tables that those lead to, the smallest first. */
export function planBooklet(system: System, book: Division[], library: Library): Division {
  const held = new Set<string>();
  const division = divisionOf(system, held);
  const tableOf = (id: string) => library.tables.get(id)!;
  const size = (id: string) => sizeOf(tableOf(id), library);
  division.rest = book.find(({ id }) => id === division.id)!.rest.filter((id) => !held.has(id) && held.add(id));

  let room = [...held].reduce((left, id) => left - size(id), FULL_BOOKLET);
  const near = new Set([...[...held].flatMap((id) => targetsOf(tableOf(id))), ...namedBy(system.pages, library)]);
  const wanted = new Set([...near].toSorted((a, b) => size(a) - size(b)));
  for (const id of wanted) {
    if (held.has(id) || size(id) > Math.min(room, LARGEST_BORROWED)) continue;
    room -= size(id);
    division.rest.push(id);
    if (passesAlong(tableOf(id))) for (const target of targetsOf(tableOf(id))) wanted.add(target);
  }
  return division;
}

export const tablesIn = (divisions: Division[]): string[] =>
  divisions.flatMap(({ chapters, rest, collections }) => [
    ...chapters.flatMap(({ tables }) => tables),
    ...rest,
    ...collections.flatMap(tablesUnder).map(({ id }) => id),
  ]);
