import { signal } from '@preact/signals';
import { Compendium, type Entry } from '../../compendium/entry.ts';
import { Fault } from '../../dice/fault.ts';
import { tablesVersion } from '../table-store/folders.ts';
import { url } from '../url.ts';

/** The monsters, spells and healing potions. It is empty until they are loaded. */
export const compendium = signal(new Compendium([]));

let request: Promise<void> | undefined;

async function fetchCompendium() {
  const entries: Entry[] | undefined = await fetch(url(`/data/compendium.play.json?${tablesVersion()}`))
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  if (!entries) {
    request = undefined;
    throw new Fault('The compendium did not load. Check your connection, and try again.');
  }
  compendium.value = new Compendium(entries);
}

export const loadCompendium = (): Promise<void> => (request ??= fetchCompendium());
