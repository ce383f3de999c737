import { Fault } from '../../dice/fault.ts';
import { url } from '../url.ts';
import { tableStore, type TableFolder } from './table-store.ts';

const requests = new Map<string, Promise<TableFolder>>();
const arrived = new Set<string>();

export const hasArrived = (name: string) => arrived.has(name);

/** A page asks for the tables that it was built with, which the service worker keeps after an update. */
export const tablesVersion = () => document.querySelector<HTMLMetaElement>('meta[name=tables-version]')!.content;

async function fetchFolder(name: string) {
  const response = await fetch(url(`/data/${name}.json?${tablesVersion()}`)).catch(() => undefined);
  // The connection can also drop halfway through the body.
  const folder: TableFolder | undefined = response?.ok ? await response.json().catch(() => undefined) : undefined;
  if (!folder) {
    requests.delete(name);
    if (response?.status === 404) throw new Fault('The site has changed since this page was opened. Reload it.');
    throw new Fault('The tables did not load. Check your connection, and try again.');
  }
  arrived.add(name);
  return folder;
}

function fetchOnce(name: string): Promise<TableFolder> {
  if (!requests.has(name)) requests.set(name, fetchFolder(name));
  return requests.get(name)!;
}

/**
 * Adds folders to the store all at once, so that a screen is not drawn again for each.
 * Gives them as they were built, whatever the player has since put in the place of their tables.
 */
export async function loadFolders(names: string[]): Promise<TableFolder[]> {
  const folders = await Promise.all([...new Set(names)].map(fetchOnce));
  const loaded = tableStore.folders.value;
  const added = folders.filter((folder) => !loaded.includes(folder));
  if (added.length > 0) tableStore.folders.value = [...loaded, ...added];
  return folders;
}

export function throwOwnTablesMissing(): never {
  throw new Fault('Your tables did not load. Check your connection, and reload the page.');
}
