// How tables are arranged for browsing: by the collections of the file that they came in, or else by folder.
import { titleFromId } from '../table/compile.ts';
import type { TableDraft } from '../table/draft.ts';
import type { CollectionName, Credit, Origin } from '../table/origin.ts';
import type { Library } from '../table/table.ts';

export interface Collection extends CollectionName {
  /** It is a whole file, which states this of itself. */
  game?: Origin['game'];
  /** Each with the name that it is listed under, and the credit that its file gives it. */
  tables: { id: string; name: string; credit?: Credit }[];
  collections: Collection[];
}

type Step = Omit<Collection, 'tables' | 'collections'>;

/** Holds the tables that are in no folder. */
export const LOOSE = '_';

function foldersOf(id: string, isOwn: boolean): Step[] {
  // The folders inside ours are only for the code's sake.
  const names = id.split('/').slice(0, -1);
  if (names.length === 0) return [{ id: LOOSE, title: 'Your Tables', summary: '' }];
  return names
    .slice(0, isOwn ? undefined : 1)
    .map((name, at) => ({ id: names.slice(0, at + 1).join('/'), title: titleFromId(name), summary: '' }));
}

function collectionsAbove({ file, game, collections }: NonNullable<TableDraft['origin']>): Step[] {
  const path = [file, ...collections.map(({ id }) => id)];
  return [
    { id: file, title: game.title || titleFromId(file), summary: game.summary, game },
    ...collections.map((collection, at) => ({ ...collection, id: path.slice(0, at + 2).join('/') })),
  ];
}

/** Whole games come first, each in its file's order, and expansions after rulesets. Folders follow by name. */
export function collectionsOf(
  { tables }: Library,
  drafts: TableDraft[],
  own: string[],
  language: string,
): Collection[] {
  const top: Collection[] = [];
  const made = new Map<string, Collection>();
  function add(steps: Step[], table: Collection['tables'][number]) {
    for (const [at, step] of steps.entries()) {
      if (made.has(step.id)) continue;
      made.set(step.id, { ...step, tables: [], collections: [] });
      (at === 0 ? top : made.get(steps[at - 1]!.id)!.collections).push(made.get(step.id)!);
    }
    made.get(steps.at(-1)!.id)!.tables.push(table);
  }

  const origins = new Map(
    drafts.flatMap(({ id, origin }) => (origin && tables.has(id) ? [[id, origin] as const] : [])),
  );
  const inGames = [...origins].toSorted(([, a], [, b]) => Number(a.game.isExpansion) - Number(b.game.isExpansion));
  for (const [id, origin] of inGames)
    add(collectionsAbove(origin), { id, name: origin.name || tables.get(id)!.title, credit: origin.credit });

  const { compare } = new Intl.Collator(language, { numeric: true });
  const owned = new Set(own);
  const inFolders = [...tables.values()]
    .filter(({ id }) => !origins.has(id))
    .toSorted((a, b) => compare(a.title, b.title))
    .map(({ id, title }) => ({ id, name: title, steps: foldersOf(id, owned.has(id)) }))
    .toSorted((a, b) => compare(a.steps.at(-1)!.id, b.steps.at(-1)!.id));
  for (const { steps, ...table } of inFolders) add(steps, table);
  return top;
}

/** A collection's tables and those of all inside it, in reading order. */
export const tablesUnder = ({ tables, collections }: Collection): Collection['tables'] => [
  ...tables,
  ...collections.flatMap(tablesUnder),
];

/** The collections that hold each table, from the outermost. */
export function trailsIn(collections: Collection[], above: Collection[] = []): [table: string, trail: Collection[]][] {
  return collections.flatMap((collection) => {
    const trail = [...above, collection];
    return [
      ...collection.tables.map(({ id }): [string, Collection[]] => [id, trail]),
      ...trailsIn(collection.collections, trail),
    ];
  });
}

/** The same collections with only these tables, less any that are left empty. */
export const withOnly = (collections: Collection[], kept: ReadonlySet<string>): Collection[] =>
  collections
    .map((collection) => ({
      ...collection,
      tables: collection.tables.filter(({ id }) => kept.has(id)),
      collections: withOnly(collection.collections, kept),
    }))
    .filter((collection) => collection.tables.length + collection.collections.length > 0);

/** The title of the one game that these are about, expansions aside. */
export function gameTitleOf(collections: Collection[]): string | undefined {
  const games = collections.flatMap(({ game }) => (game?.title ? game : []));
  const rulesets = games.filter(({ isExpansion }) => !isExpansion);
  const [only, ...others] = rulesets.length > 0 ? rulesets : games;
  return others.length === 0 ? only?.title : undefined;
}
