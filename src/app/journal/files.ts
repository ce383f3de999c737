import { MOST_BYTES, readBackup, refused } from '../../campaign/backup.ts';
import { entriesIn } from '../../campaign/database.ts';
import { edited } from '../../campaign/edit.ts';
import { restore } from '../../campaign/restore.ts';
import { backupOf, backupText, savesIn } from '../../campaign/write-backup.ts';
import { download } from '../controls/download.ts';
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
export async function restoreFrom(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw refused(`That file is over ${MOST_BYTES / 1e6} MB, too large to be a backup.`);
  const text = await file.text().catch(() => Promise.reject(refused('That file could not be read.')));
  const backup = readBackup(text);
  return reportOn(await transact((transaction) => restore(transaction, backup)));
}

/** The journal on screen, newest first, with any entries that this tab could not save. */
export async function journalPage(most: number, before = Infinity) {
  const { unsaved, view } = store;
  const { campaign } = view;
  const wanted = most + (unsaved?.entries.size ?? 0);
  const stored = await store.database.read((transaction) => entriesIn(transaction, campaign, wanted, before), []);
  return (unsaved ? edited(stored, unsaved) : stored)
    .filter(({ number }) => number < before && number > campaign.state.cleared)
    .slice(0, most);
}
