// Adds the saves in a backup to the database.
import type { Campaign } from './campaign.ts';
import { switchTo } from './campaigns.ts';
import { campaignInPlay, freshId, within, type ReadTransaction, type Transaction } from './database.ts';
import { opened } from './format.ts';
import { withGamesInside } from './kept-games.ts';
import { same } from './same.ts';
import { mergeTables, type MergedTables } from './own-tables.ts';
import { withWords } from './words.ts';
import { journalOf, type Backup, type Save } from './write-backup.ts';

const progressOf = ({ format, written, state, deleted }: Campaign) => [format, written, state, deleted];
const withoutCampaignId = (journal: Save['journal']) => journal.map((entry) => ({ ...entry, campaign: '' }));

/** A stored campaign that holds just what this save does. */
export async function duplicateOf(transaction: ReadTransaction, save: Save): Promise<Campaign | undefined> {
  // A copy from the computer has its games' keys too.
  const [campaign, journal] = [await withGamesInside(transaction, save.campaign), save.journal];
  for (const other of await transaction.objectStore('campaigns').getAll()) {
    const related = other.id === campaign.id || String(other.name).startsWith(campaign.name);
    if (!related) continue;
    // As a backup made now would hold it.
    const whole = await withGamesInside(transaction, other);
    const current = opened(whole);
    if (![whole, current].some((one) => typeof one !== 'string' && same(progressOf(one), progressOf(campaign))))
      continue;
    if (same(withoutCampaignId(await journalOf(transaction, other.id)), withoutCampaignId(journal))) return other;
  }
  return undefined;
}

/** Whether a campaign here shares this save's past, and has been played as lately. */
async function isOutdated(transaction: ReadTransaction, { campaign, journal }: Save): Promise<boolean> {
  const times = new Map(journal.map(({ number, time }) => [number, time]));
  const latest = journal.at(-1)?.time ?? 0;
  for (const other of await transaction.objectStore('campaigns').getAll()) {
    if (other.deleted) continue;
    const entries = await journalOf(transaction, other.id);
    // An id proves little, since every browser's first campaign has the same one.
    const isSame =
      journal.length > 0 ? entries.some(({ number, time }) => times.get(number) === time) : other.id === campaign.id;
    if (isSame && (entries.at(-1)?.time ?? 0) >= latest) return true;
  }
  return false;
}

/** Stores a save, under a new id if its own is taken. */
async function add(transaction: Transaction, save: Save): Promise<Campaign> {
  const [campaigns, journal] = [transaction.objectStore('campaigns'), transaction.objectStore('journal')];
  let { campaign } = save;
  const isNameTaken = (await campaigns.getAll()).some(({ name }) => name === campaign.name);
  if ((await campaigns.count(campaign.id)) || (await journal.count(within(campaign.id)))) {
    const isRenamed = isNameTaken && typeof opened(campaign) !== 'string';
    campaign = { ...campaign, id: freshId(), ...(isRenamed && { name: `${campaign.name} (restored)` }) };
  }
  const { id } = campaign;
  await campaigns.add(campaign);
  await Promise.all(save.journal.map(async (entry) => journal.add(withWords({ ...entry, campaign: id }))));
  return campaign;
}

export interface Restored {
  added: Campaign[];
  tables: MergedTables;
  /** How many campaigns and tables were here already. */
  present: number;
  /** The name of the campaign that was put in play. */
  playing?: string;
}

/**
 * Only ever adds. A campaign that differs from the one here arrives beside it, as a copy.
 * The player carries on where the backup left off, unless this browser has that campaign, as far on or further.
 */
export async function restore(transaction: Transaction, backup: Backup): Promise<Restored> {
  const campaigns = transaction.objectStore('campaigns');
  const isUnplayed = !(await campaigns.count((await campaignInPlay(transaction)).campaign.id));
  const playable = backup.campaigns.filter(({ campaign }) => !campaign.deleted);
  const last = playable.find(({ campaign }) => campaign.id === backup.playing) ?? playable[0];
  const isResumed = last && (isUnplayed || !(await isOutdated(transaction, last)));

  const tables = await mergeTables(transaction, backup.tables);
  const restored: Restored = { added: [], tables, present: backup.tables.length - tables.added.length };
  for (const save of [...backup.campaigns, ...backup.kept]) {
    const duplicate = await duplicateOf(transaction, save);
    const campaign = duplicate ?? (await add(transaction, save));
    if (duplicate) restored.present++;
    else restored.added.push(campaign);
    if (save !== last || !isResumed) continue;
    await switchTo(transaction, campaign.id);
    restored.playing = campaign.name;
  }
  // A deleted or damaged save may have taken the id of the blank campaign on screen.
  if (isUnplayed && !last) await switchTo(transaction, freshId());
  return restored;
}
