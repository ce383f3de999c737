import { MOST_BYTES, readBackup, refused } from '../../campaign/backup.ts';
import { restore } from '../../campaign/restore.ts';
import { backupOf, backupText, savesIn } from '../../campaign/write-backup.ts';
import { download } from '../controls/download.ts';
import { uncounted } from '../safekeeping/tally.ts';
import { backupName } from '../store/download-backup.ts';
import { store } from '../store/store.ts';
import { transact } from '../store/transact.ts';
import { reportOn } from './restore-report.ts';

/** One save that will not open, as a backup that a later release may restore. */
export async function downloadKept(id: string) {
  const saves = (await store.database.read(savesIn, [])).filter(({ campaign }) => campaign.id === id);
  download(backupName('kept-'), 'application/json', backupText(backupOf(saves)));
}

/** Restores a backup, and says what came of it. */
export async function restoreText(text: string): Promise<string> {
  const backup = readBackup(text);
  return reportOn(await uncounted(() => transact((transaction) => restore(transaction, backup))));
}

export async function restoreFrom(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw refused(`That file is over ${MOST_BYTES / 1e6} MB, too large to be a backup.`);
  const text = await file.text().catch(() => Promise.reject(refused('That file could not be read.')));
  return restoreText(text);
}
