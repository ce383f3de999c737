// When play has built up that nothing outside this browser holds.
import { signal } from '@preact/signals';
import { isDue, type Tally } from '../../campaign/backup-due.ts';
import { preference, setPreference } from '../store/preferences.ts';
import { store } from '../store/store.ts';

/** In milliseconds. Entries are counted in a pause, and never during a tap. */
export const PAUSE = 1500;

/** When this page last made a backup. */
export const backedUp = signal<number>();

const countEntries = () => store.database.read((all) => all.objectStore('journal').count(), 0).catch(() => 0);

function lastTally(): Tally | undefined {
  const [entries, time] = preference('reminded')?.split(' ').map(Number) ?? [];
  return time ? { entries: entries!, time } : undefined;
}

const setTally = ({ entries, time }: Tally) => setPreference('reminded', `${entries} ${time}`);

/** Counts afresh from now, after a backup, a copy or "Later". */
export async function restartCount() {
  setTally({ entries: await countEntries(), time: Date.now() });
}

/** Entries that `work` adds came from a backup, so they need none. */
export async function uncounted<T>(work: () => Promise<T>): Promise<T> {
  const before = await countEntries();
  const outcome = await work();
  const { entries = 0, time = Date.now() } = lastTally() ?? {};
  setTally({ entries: entries + (await countEntries()) - before, time });
  return outcome;
}

export async function isBackupDue(): Promise<boolean> {
  const now = { entries: await countEntries(), time: Date.now() };
  const last = lastTally() ?? { entries: 0, time: now.time };
  // An erased journal leaves fewer entries than were counted.
  setTally({ ...last, entries: Math.min(last.entries, now.entries) });
  return isDue(last, now);
}
