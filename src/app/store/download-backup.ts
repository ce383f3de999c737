// Every page has this from the start: unsaved play must be rescued even if the network is down or the site has changed.
import { ownTablesIn } from '../../campaign/database.ts';
import { backupOf, backupText, savesIn, withUnsaved } from '../../campaign/write-backup.ts';
import { download } from '../controls/download.ts';
import { store } from './store.ts';

// Swedish dates are year, month, day, in the player's own time zone.
export const backupName = (kind = '') => `rollbook-backup-${kind}${new Date().toLocaleDateString('sv')}.json`;

/** Everything, with any play that this tab could not save. */
export async function wholeBackup(): Promise<string> {
  // This finds whether another tab has saved since, which takes code of its own to join up.
  await store.refresh();
  const { unsaved, view, database, rebased } = store;
  const [saves, tables] = await Promise.all([
    database.read((transaction) => savesIn(transaction, unsaved, rebased), unsaved ? withUnsaved([], unsaved) : []),
    database.read(ownTablesIn, []),
  ]);
  return backupText(backupOf(saves, view.campaign.id, tables));
}

export const downloadBackup = async () => download(backupName(), 'application/json', await wholeBackup());
