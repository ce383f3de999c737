// The campaign's pins as this tab has them. They are read again only when one has changed.
import { signal } from '@preact/signals';
import { isPinned, pinsIn, type Pinned } from '../../campaign/read-pins.ts';
import { store } from '../store/store.ts';

export const pins = signal<Pinned[]>([]);

let latest: { version: string; read: Promise<void> } | undefined;

export function loadPins(): Promise<void> {
  const { campaign } = store.view;
  const version = JSON.stringify([campaign.id, campaign.state.pins]);
  if (latest?.version === version) return latest.read;
  const unsaved = [...(store.unsaved?.entries.values() ?? [])].filter(isPinned);
  const read = store.database
    .read((transaction) => pinsIn(transaction, campaign), [])
    .then((stored) => {
      const all = new Map([...stored, ...unsaved].map((entry) => [entry.number, entry]));
      if (latest?.version === version) pins.value = [...all.values()];
    });
  latest = { version, read };
  return read;
}
