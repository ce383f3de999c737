// Moves whole saves out of the database and into it.
import type { Backup, Save } from './backup.ts';
import type { Campaign } from './campaign.ts';
import { freshId, switchTo } from './campaigns.ts';
import { campaignInPlay, within, type Reading, type Transaction } from './database.ts';
import { edited, type Edit } from './edit.ts';
import { opened } from './format.ts';
import { rebased, same } from './merge.ts';
import { mergeTables } from './own-tables.ts';

const journalOf = (transaction: Reading, id: string) => transaction.objectStore('journal').getAll(within(id));

export async function savesIn(transaction: Reading): Promise<Save[]> {
  const campaigns = await transaction.objectStore('campaigns').getAll();
  return Promise.all(
    campaigns.map(async (campaign) => ({ campaign, journal: await journalOf(transaction, campaign.id) })),
  );
}

/** The saves as they would be had this edit been stored. One that has a flaw is left be, and the edit stands beside it. */
export function withUnsaved(saves: Save[], unsaved: Edit): Save[] {
  const save = saves.find(({ campaign }) => campaign.id === unsaved.after.id);
  const stored = save && opened(save.campaign);
  if (typeof stored !== 'object')
    return [...saves, { campaign: unsaved.after, journal: edited([], unsaved).toReversed() }];
  const edit = rebased(unsaved, stored);
  return saves.map((one) =>
    one === save ? { campaign: edit.after, journal: edited(one.journal, edit).toReversed() } : one,
  );
}

const play = ({ format, written, state, deleted }: Campaign) => [format, written, state, deleted];
const words = (journal: Save['journal']) => journal.map((entry) => ({ ...entry, campaign: '' }));

/** The id of a stored campaign that holds just what this save does. */
async function twinOf(transaction: Reading, { campaign, journal }: Save): Promise<string | undefined> {
  for (const other of await transaction.objectStore('campaigns').getAll()) {
    const related = other.id === campaign.id || String(other.name).startsWith(campaign.name);
    if (!related || !same(play(other), play(campaign))) continue;
    if (same(words(await journalOf(transaction, other.id)), words(journal))) return other.id;
  }
  return undefined;
}

export interface Restored {
  /** The names of the campaigns that were added. */
  added: string[];
  /** How many tables were added. */
  tables: number;
  /** How many campaigns and tables were here already. */
  present: number;
}

/** Only ever adds. A campaign that differs from the one here arrives beside it, as a copy. */
export async function restore(transaction: Transaction, backup: Backup): Promise<Restored> {
  const [campaigns, journal] = [transaction.objectStore('campaigns'), transaction.objectStore('journal')];
  const inPlay = await campaignInPlay(transaction);
  const unplayed = !(await campaigns.count(inPlay.campaign.id));
  const tables = await mergeTables(transaction, backup.tables);
  const restored: Restored = { added: [], tables, present: backup.tables.length - tables };
  const ids = new Map<string, string>();
  for (const save of [...backup.campaigns, ...backup.kept]) {
    let { campaign } = save;
    const twin = await twinOf(transaction, save);
    if (twin) restored.present++;
    else {
      if ((await campaigns.count(campaign.id)) || (await journal.count(within(campaign.id)))) {
        const flawed = typeof opened(campaign) === 'string';
        campaign = { ...campaign, id: freshId(), ...(!flawed && { name: `${campaign.name} (restored)` }) };
      }
      const { id } = campaign;
      await campaigns.add(campaign);
      await Promise.all(save.journal.map(async (entry) => journal.add({ ...entry, campaign: id })));
      restored.added.push(String(campaign.name));
    }
    if (!campaign.deleted && typeof opened(campaign) !== 'string') ids.set(save.campaign.id, twin ?? campaign.id);
  }
  // With nothing played here yet, the player carries on where the backup left off.
  if (unplayed) await switchTo(transaction, ids.get(backup.playing ?? '') ?? [...ids.values()][0] ?? freshId());
  return restored;
}
