// Undo for what lies outside a campaign's state: the list of campaigns, and the kept tables.
import { freshId, type Patch, type Transaction } from './database.ts';

/** Gives the patches that take these back. If a record has since been changed or erased, none is applied. */
export async function applyPatches(transaction: Transaction, patches: Patch[]): Promise<Patch[] | undefined> {
  const records = await Promise.all(patches.map(({ store, id }) => transaction.objectStore(store).get(id)));
  const isAsLeft = ({ from }: Patch, at: number) =>
    Object.entries(from).every(([field, value]) => records[at] && Reflect.get(records[at], field) === value);
  if (!patches.every(isAsLeft)) return undefined;
  await Promise.all(patches.map(({ store, to }, at) => transaction.objectStore(store).put({ ...records[at]!, ...to })));
  if (patches.some(({ store }) => store === 'tables')) {
    await transaction.objectStore('device').put(freshId(), 'revision');
  }
  return patches.map((patch) => ({ ...patch, from: patch.to, to: patch.from }));
}
