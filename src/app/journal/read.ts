// Reads the journal a page at a time. A page is so many lines as they are shown, however many entries those fold.
import type { Entry } from '../../campaign/campaign.ts';
import { within, type ReadTransaction } from '../../campaign/database.ts';
import { edited } from '../../campaign/edit.ts';
import { readableEntry } from '../../campaign/format.ts';
import { itemsOf, type Item } from '../../campaign/story.ts';
import { store } from '../store/store.ts';

const PAGE = 50;

export interface Reading {
  isOldestFirst: boolean;
  showsDice: boolean;
  /** The page begins just past this number. */
  past?: number;
}

/** Oldest first, with any entries that this tab could not save. It stops once `isEnough`. */
async function entriesFor({ isOldestFirst, past }: Reading, isEnough: (entries: Entry[]) => boolean) {
  const { unsaved, view } = store;
  const { id, state } = view.campaign;
  let after = Math.max(state.cleared, (isOldestFirst && past) || 0);
  let before = (!isOldestFirst && past) || Infinity;
  const stored: Entry[] = [];
  const inOrder = () => (isOldestFirst ? stored : stored.toReversed());
  async function read(transaction: ReadTransaction) {
    const cursor = transaction
      .objectStore('journal')
      .iterate(within(id, after, before), isOldestFirst ? 'next' : 'prev');
    for await (const { value } of cursor) {
      if (stored.push(readableEntry(value)) % (PAGE + 1) > 0 || !isEnough(inOrder())) continue;
      if (isOldestFirst) before = value.number + 1;
      else after = value.number - 1;
      break;
    }
  }
  await store.database.read(read, undefined);
  const all = unsaved ? edited(stored, unsaved).toReversed() : inOrder();
  return all.filter(({ number }) => number > after && number < before);
}

export const wholeJournal = (): Promise<Entry[]> => entriesFor({ isOldestFirst: true, showsDice: true }, () => false);

export interface JournalPage {
  /** Oldest first. */
  items: Item[];
  /** The `past` of the next page, if there is one. */
  next?: number;
  hidesDice: boolean;
}

export async function journalPage(reading: Reading): Promise<JournalPage> {
  const { isOldestFirst, showsDice } = reading;
  const entries = await entriesFor(reading, (some) => itemsOf(some, showsDice).length > PAGE);
  const all = itemsOf(entries, showsDice);
  const items = isOldestFirst ? all.slice(0, PAGE) : all.slice(-PAGE);
  const edge = isOldestFirst ? items.at(-1)?.entries.at(-1) : items[0]?.entries[0];
  const hidesDice = all.flatMap((item) => item.entries).length < entries.length;
  return { items, next: all.length > PAGE ? edge!.number : undefined, hidesDice };
}
