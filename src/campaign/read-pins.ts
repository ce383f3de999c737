import type { Pin } from '../play/told.ts';
import type { Campaign, Entry } from './campaign.ts';
import type { ReadTransaction } from './database.ts';

export type Pinned = Entry & {
  pin: Pin;
  /** The numbers of earlier entries for the same pin. */
  earlier?: number[];
};

export const isPinned = (entry?: Entry): entry is Pinned => typeof entry?.pin?.name === 'string';

/** A campaign's people, places and threads, oldest first. */
export async function pinsIn(transaction: ReadTransaction, { id, state }: Campaign): Promise<Pinned[]> {
  const journal = transaction.objectStore('journal');
  const entries = await Promise.all(Object.keys(state.pins ?? {}).map((number) => journal.get([id, Number(number)])));
  return entries.filter(isPinned);
}

/** One entry for each pin. Where a game has pinned a key again, that is the latest, with the notes of those before it. */
export function latestOf(entries: Pinned[]): Pinned[] {
  const latest = new Map<string | number, Pinned>();
  for (const entry of entries.toSorted((a, b) => a.number - b.number)) {
    const key = entry.pin.key ?? entry.number;
    const before = latest.get(key);
    const earlier =
      before && before.number !== entry.number ? [...(before.earlier ?? []), before.number] : before?.earlier;
    latest.set(key, before ? { ...entry, pin: { notes: before.pin.notes, ...entry.pin }, earlier } : entry);
  }
  return [...latest.values()];
}
