// The tables that this page has in memory.
import { computed, signal } from '@preact/signals';
import type { Problem } from '../../table/problem.ts';
import type { Table } from '../../table/table.ts';
import { PARTY_VARIABLES, type Variables } from '../../table/variable.ts';
import { hasRealDice } from '../store/preferences.ts';

/** One folder of tables, each with the folders that a roll of it may need. */
export interface TableFolder {
  tables: (Table & { needs: string[] })[];
  variables?: Variables;
}

/** One of the player's own tables, as it is listed and searched. */
export interface Listing {
  id: string;
  title: string;
  /** The id that it is rolled by, which is the built-in one's if it replaces one. A faulty table has none. */
  rolls?: string;
  /** A look-up that is read on its own page, and so has no Roll button in a list. */
  onlyRead?: boolean;
  problems: Problem[];
  /** Each row as printed, for search. */
  rows: string[];
}

/** All of the player's own tables. */
export interface CompiledTables {
  /** Every kept table, faulty and deleted ones too. */
  listed: Listing[];
  /** The sound ones. One that replaces a built-in table is here under both ids. */
  tables: TableFolder['tables'];
  variables: Variables;
}

export const tableStore = {
  /** The site's folders that have arrived so far. */
  folders: signal<TableFolder[]>([]),
  /** The player's own tables, once they have kept any. They win over the site's tables of the same id. */
  own: signal<CompiledTables>(),
  /** The campaign's lists, as tables that stand in for those in `known/`. */
  known: signal<TableFolder>(),
};

const tables = computed(() => {
  const { folders, own, known } = tableStore;
  const all = [...folders.value, own.value, known.value].flatMap((folder) => folder?.tables ?? []);
  return new Map(all.map((table) => [table.id, table]));
});

// One folder holds all the site's variables.
const siteVariables = computed(() => tableStore.folders.value.find((folder) => folder.variables)?.variables);
const variables = computed(() => ({ ...(siteVariables.value ?? PARTY_VARIABLES), ...tableStore.own.value?.variables }));

/** The store as a library to roll on. A component that reads it is drawn again when more tables arrive. */
export const library = {
  get tables() {
    return tables.value;
  },
  get variables() {
    return variables.value;
  },
  get avoidsRepeats() {
    return !hasRealDice();
  },
};
