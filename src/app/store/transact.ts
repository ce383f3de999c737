import { atomically } from '../../campaign/atomically.ts';
import type { Transaction } from '../../campaign/database.ts';
import { saveErrorCause } from '../../campaign/save-error.ts';
import { undoably, type Undoable } from '../../campaign/undoable.ts';
import { Fault } from '../../dice/fault.ts';
import { store } from './store.ts';

/** Does all of `work` or none of it, then brings every tab up to date. */
export async function transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const outcome = await atomically(store.database, work).catch((error: unknown) => {
    throw error instanceof Fault ? error : new Fault(`${saveErrorCause(error)}, so nothing was changed.`);
  });
  await store.announce();
  return outcome;
}

/** The same, as a step that Undo takes back. */
export const transactUndoably = <T>(step: Undoable, work: (transaction: Transaction) => Promise<T>): Promise<T> =>
  transact((transaction) => undoably(transaction, step, () => work(transaction)));
