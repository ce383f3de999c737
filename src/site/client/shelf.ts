import { Fault } from '../../dice/fault.ts';
import type { Table } from '../../table/table.ts';
import { PARTY_VARIABLES, type Variables } from '../../table/variable.ts';
import { folderOf, url } from '../url.ts';

/** One folder of tables, each with the folders that a roll of it may need. */
export interface Parcel {
  tables: (Table & { needs: string[] })[];
  variables?: Variables;
}

/** The tables that have arrived so far. */
export const library = { tables: new Map<string, Parcel['tables'][number]>(), variables: PARTY_VARIABLES };

const parcels = new Map<string, Promise<void>>();

async function fetchFolder(folder: string) {
  const response = await fetch(url(`/data/${folder}.json?${TABLES_VERSION}`)).catch(() => undefined);
  if (!response?.ok) {
    parcels.delete(folder);
    throw new Fault('The tables did not load. Check your connection, and try again.');
  }
  const { tables, variables }: Parcel = await response.json();
  for (const table of tables) library.tables.set(table.id, table);
  if (variables) library.variables = variables;
}

const loadFolder = (folder: string) => parcels.get(folder) ?? parcels.set(folder, fetchFolder(folder)).get(folder)!;

/** Loads these tables and all that a roll of them may reach. */
export async function load(...ids: string[]) {
  await Promise.all(['_', ...ids.map(folderOf)].map(loadFolder));
  await Promise.all(ids.flatMap((id) => library.tables.get(id)?.needs ?? []).map(loadFolder));
}
