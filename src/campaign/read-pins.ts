import type { Pin } from '../play/told.ts';
import type { Campaign, Entry } from './campaign.ts';
import type { ReadTransaction } from './database.ts';

export type Pinned = Entry & { pin: Pin };

export const isPinned = (entry?: Entry): entry is Pinned => typeof entry?.pin?.name === 'string';

/** A campaign's people, places and threads, oldest first. */
export async function pinsIn(transaction: ReadTransaction, { id, state }: Campaign): Promise<Pinned[]> {
  const journal = transaction.objectStore('journal');
  const entries = await Promise.all(Object.keys(state.pins ?? {}).map((number) => journal.get([id, Number(number)])));
  return entries.filter(isPinned);
}
