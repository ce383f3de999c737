// The backup file, and how it is made from what is stored.
import { FORMAT, type Campaign, type Entry, type ScreenState } from './campaign.ts';
import { within, type OwnTable, type ReadTransaction } from './database.ts';
import { edited, type Edit } from './edit.ts';
import { isEntry, isRecord, opened } from './format.ts';
import { withGamesInside } from './kept-games.ts';
import type { rebased } from './merge.ts';
import { same } from './same.ts';

export interface Save {
  campaign: Campaign;
  journal: Entry[];
}

export interface Backup {
  /** The id of the campaign in play. */
  playing?: string;
  campaigns: Save[];
  /** Damaged and newer saves, just as they were found. Only their keys can be relied on. */
  kept: Save[];
  /** The player's own tables. A damaged one travels too, so only their ids can be relied on. */
  tables: OwnTable[];
}

/** A last step lists the values that were unset before it as `undefined`, which JSON would drop. */
export function withUnsetAs(unset: null | undefined, save: Save): Save {
  const state = Object.entries(save.campaign.state).map(([key, part]) => {
    const last = key.startsWith('play/') && (part as ScreenState | undefined)?.last;
    if (!last || !isRecord(last.values)) return [key, part];
    const values = Object.fromEntries(Object.entries(last.values).map(([name, value]) => [name, value ?? unset]));
    return [key, { ...part, last: { ...last, values } }];
  });
  return { ...save, campaign: { ...save.campaign, state: Object.fromEntries(state) } };
}

/** Sorts stored saves into those that this release can open and those that it can only copy. */
export function backupOf(saves: Save[], playing?: string, tables: OwnTable[] = []): Backup {
  const backup: Backup = { playing, campaigns: [], kept: [], tables };
  for (const save of saves) {
    const campaign = opened(save.campaign);
    if (typeof campaign === 'string' || !save.journal.every(isEntry)) backup.kept.push(save);
    else backup.campaigns.push({ campaign, journal: save.journal });
  }
  return backup;
}

export const backupText = (backup: Backup): string =>
  JSON.stringify({
    rollbook: 'backup',
    format: FORMAT,
    ...backup,
    campaigns: backup.campaigns.map((save) => withUnsetAs(null, save)),
  });

export const journalOf = async (transaction: ReadTransaction, id: string): Promise<Entry[]> =>
  (await transaction.objectStore('journal').getAll(within(id))).map((entry) => ({ ...entry, words: undefined }));

/** Every campaign whole, with any play that could not be saved. */
export async function savesIn(transaction: ReadTransaction, unsaved?: Edit, merge?: typeof rebased): Promise<Save[]> {
  const campaigns = await transaction.objectStore('campaigns').getAll();
  const stored = await Promise.all(
    campaigns.map(async (campaign) => ({ campaign, journal: await journalOf(transaction, campaign.id) })),
  );
  const saves = unsaved ? withUnsaved(stored, unsaved, merge) : stored;
  return Promise.all(
    saves.map(async (one) => ({ ...one, campaign: await withGamesInside(transaction, one.campaign) })),
  );
}

/** The saves as they would be had this edit been stored. If it cannot be joined to its own, it stands beside that. */
export function withUnsaved(saves: Save[], unsaved: Edit, merge?: typeof rebased): Save[] {
  const save = saves.find(({ campaign }) => campaign.id === unsaved.after.id);
  const stored = save && opened(save.campaign);
  const edit = typeof stored === 'object' && (same(unsaved.before, stored) ? unsaved : merge?.(unsaved, stored));
  if (!edit) return [...saves, { campaign: unsaved.after, journal: edited([], unsaved).toReversed() }];
  return saves.map((one) =>
    one === save ? { campaign: edit.after, journal: edited(one.journal, edit).toReversed() } : one,
  );
}
