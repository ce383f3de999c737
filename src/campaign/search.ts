// Finds entries by the index of their words, so that a long journal takes no longer than a short one.
import { openDB } from 'idb';
import type { Campaign, Entry } from './campaign.ts';
import { indexWords, within, type Database, type ReadTransaction, type Schema } from './database.ts';
import { readableEntry } from './format.ts';
import { areAllIn, UNSPACED } from './match-words.ts';
import { isBareDice } from './story.ts';
import { withWords, searchWords } from './words.ts';

/** A word that is in this many entries is common. If all are, the newest this many entries are read first. */
const FEW = 200;

/** A journal of format 1 has no index until it is first searched. */
export async function ensureIndex(database: Database) {
  const { db, objectStore } = await database
    .begin('readonly')
    .then((one) => ({ db: one.db, objectStore: one.objectStore('journal') }));
  if (objectStore.indexNames.contains('words')) return;
  const upgraded = await openDB<Schema>(database.name, db.version + 1, {
    async upgrade(_database, _older, _newer, transaction) {
      const journal = transaction.objectStore('journal');
      indexWords(journal);
      for (const entry of await journal.getAll()) void journal.put(withWords(entry));
    },
  });
  upgraded.close();
}

/** The newest entries that have each of the words typed. A pin is found even if it was cleared. */
export async function entriesWith(transaction: ReadTransaction, { id, state }: Campaign, typed: string, most: number) {
  const sought = searchWords(typed);
  const journal = transaction.objectStore('journal');
  const isFound = (entry?: Entry): entry is Entry =>
    entry !== undefined &&
    (entry.number > state.cleared || Boolean(entry.pin)) &&
    areAllIn(entry.words ?? [], sought) &&
    !isBareDice(readableEntry(entry));
  const keysFor = (limit?: number) =>
    Promise.all(sought.map((one) => journal.index('words').getAllKeys(IDBKeyRange.bound(one, `${one}\uffff`), limit)));

  const found: Entry[] = [];
  // The index knows only how words begin, so text with no spaces has to be read through.
  const isIndexed = !UNSPACED.test(typed);
  let lists = (isIndexed ? await keysFor(FEW) : []).filter(({ length }) => length < FEW);
  if (lists.length === 0 && sought.length > 0) {
    let read = 0;
    for await (const { value } of journal.iterate(within(id), 'prev')) {
      if (isFound(value) && found.push(value) === most) return found;
      if (isIndexed && ++read === FEW) break;
    }
    if (!isIndexed) return found;
    found.length = 0;
    lists = await keysFor();
  }
  const [first = [], ...others] = lists.map((keys) => new Set(keys.flatMap(([owner, at]) => (owner === id ? at : []))));
  for (const number of [...first].filter((at) => others.every((other) => other.has(at))).toSorted((a, b) => b - a)) {
    const entry = await journal.get([id, number]);
    if (isFound(entry) && found.push(entry) === most) break;
  }
  return found;
}
