import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Campaign, CampaignState, Entry } from './campaign.ts';

/** What it takes to undo one action. */
export interface Step {
  campaign: string;
  number: number;
  label: string;
  /** The parts of the state that the action replaced. */
  state: Partial<CampaignState>;
  added: number[];
  rewritten: Entry[];
}

interface Schema extends DBSchema {
  campaigns: { key: string; value: Campaign };
  journal: { key: [string, number]; value: Entry };
  history: { key: [string, number]; value: Step };
}

export type Database = IDBPDatabase<Schema>;

export const STORES = ['campaigns', 'journal', 'history'] as const;

/** Everything numbered that belongs to one campaign. */
export const within = (campaign: string): IDBKeyRange => IDBKeyRange.bound([campaign, 0], [campaign, Infinity]);

/** Sites that share an origin each get a database of their own. */
export function openDatabase(base: string): Promise<Database> {
  return openDB<Schema>(`rollbook ${base}`, 1, {
    upgrade(database) {
      database.createObjectStore('campaigns', { keyPath: 'id' });
      database.createObjectStore('journal', { keyPath: ['campaign', 'number'] });
      database.createObjectStore('history', { keyPath: ['campaign', 'number'] });
    },
  });
}
