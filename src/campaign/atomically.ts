import type { Database, Transaction } from './database.ts';

/** Does all of `work` or none of it. */
export async function atomically<T>(database: Database, work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const transaction = await database.begin('readwrite');
  try {
    const outcome = await work(transaction);
    await transaction.done;
    return outcome;
  } catch (error) {
    const cause = transaction.error ?? error;
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw cause;
  }
}
