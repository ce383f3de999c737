import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Fault } from '../dice/fault.ts';
import type { Loaded } from './tables.ts';

export type CheckedTables = Omit<Loaded, 'drafts' | 'extra'>;

/** Reads and checks a folder's tables on another core, and leaves this one free. */
export async function loadTablesAside(dir: string): Promise<CheckedTables> {
  const thread = new Worker(new URL('tables-thread.js', import.meta.url), { workerData: dir });
  const [sent] = await once(thread, 'message');
  if (typeof sent === 'string') throw new Fault(sent);
  return sent;
}
