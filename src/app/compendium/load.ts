import { signal } from '@preact/signals';
import { Compendium, type Entry } from '../../compendium/entry.ts';
import { Fault } from '../../dice/fault.ts';
import { tablesVersion } from '../table-store/folders.ts';
import { url } from '../url.ts';

/** The monsters, spells and healing potions. It is empty until they are loaded. */
export const compendium = signal(new Compendium([]));

async function fetchEntries(file: 'play' | 'rest'): Promise<Entry[]> {
  const entries: Entry[] | undefined = await fetch(url(`/data/compendium.${file}.json?${tablesVersion()}`))
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  if (!entries) throw new Fault('The compendium did not load. Check your connection, and try again.');
  return entries;
}

let request: Promise<void> | undefined;

async function fetchCompendium() {
  try {
    compendium.value = new Compendium(await fetchEntries('play'));
  } catch (error) {
    request = undefined;
    throw error;
  }
}

export const loadCompendium = (): Promise<void> => (request ??= fetchCompendium());

/** Every entry, for a page that prints them. */
export async function loadWholeCompendium(): Promise<Compendium> {
  const [rest] = await Promise.all([fetchEntries('rest'), loadCompendium()]);
  return new Compendium([...compendium.value.entries, ...rest]);
}
