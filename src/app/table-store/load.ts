import { store } from '../store/store.ts';
import { folderOf } from '../url.ts';
import { hasArrived, loadFolders, throwOwnTablesMissing } from './folders.ts';
import { library, tableStore, type CompiledTables } from './table-store.ts';

let installer: typeof import('./own-tables.ts') | undefined;

async function readOwnTables(): Promise<CompiledTables | undefined> {
  const revision = await store.database
    .begin('readonly')
    .then((transaction) => transaction.objectStore('device').get('revision'))
    .catch(() => undefined);
  if (revision) installer ??= await import('./own-tables.ts').catch(throwOwnTablesMissing);
  // A campaign with no pins needs no code for them. If that fails to load, its tables roll someone new.
  if (store.view.campaign.state.pins ?? tableStore.known.value)
    await import('../pins/known-tables.ts').then((known) => known.installKnown(), String);
  return installer?.installOwnTables(revision);
}

let latestRead: Promise<unknown> | undefined;

/** Brings the player's own tables up to date. A player who has kept none loads no code for them. */
export function loadOwnTables() {
  const read = (latestRead = readOwnTables());
  // After a failure the next roll reads again, and shows the error.
  read.catch(() => (latestRead = undefined));
  return read;
}

// The store changes whenever any tab keeps a table, so a roll need not ask the database first.
store.subscribe(loadOwnTables);

/** Whether these tables can be rolled with no more from the network. */
export const hasTables = (...ids: string[]) =>
  hasArrived('_') && ids.every((id) => library.tables.get(id)?.needs.every(hasArrived));

/** Loads these tables and all that a roll of them may reach. */
export async function loadTables(...ids: string[]) {
  // A store with unsaved play does not follow other tabs.
  const own = latestRead && !store.unsaved ? latestRead : loadOwnTables();
  await Promise.all([own, loadFolders(['_', ...ids.map(folderOf)])]);
  await loadFolders(ids.flatMap((id) => library.tables.get(id)?.needs ?? []));
}
