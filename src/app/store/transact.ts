import type { Transaction } from '../../campaign/database.ts';
import { saveErrorCause } from '../../campaign/save-error.ts';
import { undoably, type Undoable } from '../../campaign/undoable.ts';
import { Fault } from '../../dice/fault.ts';
import { store } from './store.ts';

/** Does all of `work` or none of it, then brings every tab up to date. */
export async function transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  let transaction: Transaction | undefined;
  let outcome: T;
  try {
    transaction = await store.database.begin('readwrite');
    outcome = await work(transaction);
    await transaction.done;
  } catch (error) {
    const cause = transaction?.error ?? error;
    try {
      transaction?.abort();
    } catch {
      // It has ended already.
    }
    throw error instanceof Fault ? error : new Fault(`${saveErrorCause(cause)}, so nothing was changed.`);
  }
  await store.announce();
  return outcome;
}

/** The same, as a step that Undo takes back. */
export const transactUndoably = <T>(step: Undoable, work: (transaction: Transaction) => Promise<T>): Promise<T> =>
  transact((transaction) => undoably(transaction, step, () => work(transaction)));
