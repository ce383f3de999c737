// Adds the saves in a backup to the database.
import type { Campaign } from './campaign.ts';
import { switchTo } from './campaigns.ts';
import { campaignInPlay, freshId, within, type ReadTransaction, type Transaction } from './database.ts';
import { opened } from './format.ts';
import { same } from './merge.ts';
import { mergeTables } from './own-tables.ts';
import { journalOf, type Backup, type Save } from './write-backup.ts';

const progressOf = ({ format, written, state, deleted }: Campaign) => [format, written, state, deleted];
const withoutCampaignId = (journal: Save['journal']) => journal.map((entry) => ({ ...entry, campaign: '' }));

/** The id of a stored campaign that holds just what this save does. */
async function duplicateOf(transaction: ReadTransaction, { campaign, journal }: Save): Promise<string | undefined> {
  for (const other of await transaction.objectStore('campaigns').getAll()) {
    const related = other.id === campaign.id || String(other.name).startsWith(campaign.name);
    if (!related || !same(progressOf(other), progressOf(campaign))) continue;
    if (same(withoutCampaignId(await journalOf(transaction, other.id)), withoutCampaignId(journal))) return other.id;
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
    const duplicate = await duplicateOf(transaction, save);
    if (duplicate) restored.present++;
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
    if (!campaign.deleted && typeof opened(campaign) !== 'string') ids.set(save.campaign.id, duplicate ?? campaign.id);
  }
  // With nothing played here yet, the player carries on where the backup left off.
  if (unplayed) await switchTo(transaction, ids.get(backup.playing ?? '') ?? [...ids.values()][0] ?? freshId());
  return restored;
}
