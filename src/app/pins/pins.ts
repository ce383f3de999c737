// The campaign's pins as this tab has them. They are read again only when one has changed.
import { signal } from '@preact/signals';
import { isPinned, latestOf, pinsIn, type Pinned } from '../../campaign/read-pins.ts';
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
      if (latest?.version === version) pins.value = latestOf([...stored, ...unsaved]);
    });
  latest = { version, read };
  return read;
}
