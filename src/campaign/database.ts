import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';
import { newCampaign, type Campaign, type Entry } from './campaign.ts';
import type { Version } from './copies/version.ts';
import type { Difference } from './difference.ts';
import { readableEntry, opened, type Flaw } from './format.ts';

/** What it takes to undo one action, or to redo it. */
export interface UndoStep {
  campaign: string;
  number: number;
  format: number;
  time: number;
  label: string;
  /** The way back for each part of the state that the action changed. In format 1, each is the whole part. */
  state: Record<string, Difference>;
  added: number[];
  rewritten: Entry[];
  /** In place of those, for an action on a kept table or a whole campaign. */
  patches?: Patch[];
  /** The campaign that the patches put in play, and the page that shows them. */
  playing?: string;
  route?: string;
}

/** Changes some fields of one record. */
export interface Patch {
  store: 'campaigns' | 'tables';
  id: string;
  from: Record<string, string | true | undefined>;
  to: Patch['from'];
}

/** The game of a saved place. */
export interface KeptGame {
  campaign: string;
  key: string;
  game: unknown;
}

/** A table that a player keeps in the browser. */
export interface OwnTable {
  /** "my." and a name. No file's id has a dot, so it is never that of a built-in table. */
  id: string;
  /** The table, in the format of a table file. */
  yaml: string;
  /** The text that it was first read from. */
  original?: string;
  /** The id of the built-in table that the player chose to have it stand in for. */
  replaces?: string;
  deleted?: true;
}

/** Ties a campaign, or the kept tables, to a copy on the computer. */
export interface Link {
  /** The copy's. */
  id: string;
  /** The campaign's id in this browser, until it is erased. */
  campaign?: string;
  version: Version;
  /** Whether it has changed since that version in a way that `changes` does not list. */
  isChanged?: boolean;
  /** The tables' revision at that version. */
  revision?: string;
  /** The last version that the computer is known to have had, with its games' keys or its tables. */
  copied?: { version: Version; games?: string[]; tables?: OwnTable[] };
  /** The entries that have changed since then, and whether anything was erased. */
  unsent?: number[];
  erases?: boolean;
}

export interface Schema extends DBSchema {
  campaigns: { key: string; value: Campaign };
  journal: { key: [string, number]; value: Entry; indexes: { words: string } };
  history: { key: [string, number]; value: UndoStep };
  games: { key: [string, string]; value: KeptGame };
  tables: { key: string; value: OwnTable };
  /** The id of the campaign in play, a word that changes whenever `tables` does, and those tables compiled, as JSON. */
  device: { key: 'campaign' | 'revision' | 'compiled' | 'browser'; value: string };
  links: { key: string; value: Link };
  /** What is yet to be copied: entries by their numbers, and 0 for the rest of a campaign. */
  changes: { key: [string, number]; value: 1 };
}

const KEY_PATHS: Record<StoreNames<Schema>, string | string[] | null> = {
  campaigns: 'id',
  journal: ['campaign', 'number'],
  history: ['campaign', 'number'],
  games: ['campaign', 'key'],
  tables: 'id',
  device: null,
  links: 'id',
  changes: null,
};

const STORES = Object.keys(KEY_PATHS) as StoreNames<Schema>[];

const missingFrom = ({ objectStoreNames }: IDBPDatabase<Schema>) =>
  STORES.filter((name) => !objectStoreNames.contains(name));

export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<Schema, typeof STORES, Mode>;
export type ReadTransaction = Transaction<'readonly' | 'readwrite'>;

export const indexWords = (journal: object) =>
  (journal as IDBObjectStore).createIndex('words', 'words', { multiEntry: true });

export const FIRST = 'first';

// `crypto.randomUUID` is missing over plain HTTP.
export const freshId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** One campaign's entries or undo steps, between two numbers. */
export const within = (campaign: string, after = -Infinity, before = Infinity): IDBKeyRange =>
  IDBKeyRange.bound([campaign, after], [campaign, Math.max(before, after + 1)], true, true);

/** A connection that gives way when a newer release or the browser wants the database, and opens again on demand. */
export class Database {
  /** The transactions that have begun and not ended. */
  readonly unfinished = new Set<{ abort(): void }>();
  private connection?: Promise<IDBPDatabase<Schema>>;

  constructor(readonly name: string) {}

  async begin<Mode extends 'readonly' | 'readwrite'>(mode: Mode): Promise<Transaction<Mode>> {
    try {
      const transaction = (await (this.connection ??= this.open())).transaction(STORES, mode);
      // Callers that write await `done`. The others learn of a failure from their requests.
      const end = () => this.unfinished.delete(transaction);
      transaction.done.then(end, end);
      this.unfinished.add(transaction);
      return transaction;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Gives what `read` finds, or `fallback` if the database will not open. */
  read<T>(read: (transaction: ReadTransaction) => Promise<T>, fallback: T): Promise<T> {
    return this.begin('readonly').then(read, () => fallback);
  }

  private close() {
    this.connection?.then(
      (database) => database.close(),
      () => {},
    );
    this.connection = undefined;
  }

  // With no version named, a database that a newer release has upgraded opens too. Each campaign states its format.
  private async open(version?: number): Promise<IDBPDatabase<Schema>> {
    const database = await openDB<Schema>(this.name, version, {
      upgrade(older) {
        for (const name of missingFrom(older)) {
          const made = older.createObjectStore(name, { keyPath: KEY_PATHS[name] });
          if (name === 'journal') indexWords(made);
        }
      },
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
    if (missingFrom(database).length === 0) return database;
    database.close();
    return this.open(database.version + 1);
  }
}

export const ownTablesIn = (transaction: ReadTransaction) => transaction.objectStore('tables').getAll();

/** The campaign as it is stored, or `unstored` if it never has been. */
export async function campaignIn(transaction: ReadTransaction, unstored: Campaign): Promise<Campaign | Flaw> {
  const [stored, newest] = await Promise.all([
    transaction.objectStore('campaigns').get(unstored.id),
    transaction.objectStore('journal').openKeyCursor(within(unstored.id), 'prev'),
  ]);
  const campaign = stored ? opened(stored) : unstored;
  // A count that has fallen behind would write over entries.
  return typeof campaign === 'string'
    ? campaign
    : { ...campaign, written: Math.max(campaign.written, newest?.key[1] ?? 0) };
}

/** The campaign in play. If that one has a flaw, a spare stands in for it. */
export async function campaignInPlay(transaction: ReadTransaction): Promise<{ campaign: Campaign; flaw?: Flaw }> {
  let flaw: Flaw | undefined;
  for (let id = (await transaction.objectStore('device').get('campaign')) ?? FIRST; ; id += '+') {
    const campaign = await campaignIn(transaction, newCampaign(id, flaw && 'Spare campaign'));
    if (typeof campaign !== 'string') return { campaign, flaw };
    flaw ??= campaign;
  }
}

/** Journal entries, newest first. It reads no more than it gives, however long the journal is. */
export async function entriesIn(transaction: ReadTransaction, { id, state }: Campaign, most: number, before?: number) {
  const entries: Entry[] = [];
  for await (const { value } of transaction.objectStore('journal').iterate(within(id, state.cleared, before), 'prev')) {
    if (entries.push(readableEntry(value)) === most) break;
  }
  return entries;
}
