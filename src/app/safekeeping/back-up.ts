import { download } from '../controls/download.ts';
import { backupName, wholeBackup } from '../store/download-backup.ts';
import { setPreference } from '../store/preferences.ts';
import { backedUp, restartCount } from './tally.ts';

/** A phone's downloads are hard to find, and its share sheet reaches Files, mail and cloud drives. */
async function shared(text: string): Promise<'shared' | 'cancelled' | undefined> {
  if (!matchMedia('(pointer: coarse)').matches) return undefined;
  // Android shares no JSON.
  const files = [new File([text], backupName().replace(/json$/, 'txt'), { type: 'text/plain' })];
  if (!navigator.canShare?.({ files })) return undefined;
  try {
    await navigator.share({ files });
    return 'shared';
  } catch (error) {
    // The second is a sheet that is open already.
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name) ? 'cancelled' : undefined;
  }
}

export async function backUp() {
  const text = await wholeBackup();
  const outcome = await shared(text);
  if (outcome === 'cancelled') return;
  if (!outcome) download(backupName(), 'application/json', text);
  await restartCount();
  backedUp.value = Date.now();
  setPreference('backed up', String(backedUp.value));
}
