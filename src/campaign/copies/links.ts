// What a browser remembers of each copy on the computer.
import { freshId, within, type Link, type ReadTransaction, type Transaction } from '../database.ts';

export const linksIn = (transaction: ReadTransaction) => transaction.objectStore('links').getAll();

export const linkTo = async (transaction: ReadTransaction, campaign: string): Promise<Link | undefined> =>
  (await linksIn(transaction)).find((link) => link.campaign === campaign);

/** The name that this browser's changes go by. */
export async function browserIn(transaction: Transaction): Promise<string> {
  const device = transaction.objectStore('device');
  const browser = await device.get('browser');
  if (browser) return browser;
  const fresh = freshId();
  await device.put(fresh, 'browser');
  return fresh;
}

/** The numbers of the entries that have changed since a link last took note, and 0 if the rest of its campaign has. */
export const changesTo = async (transaction: ReadTransaction, { campaign }: Link): Promise<number[]> =>
  campaign === undefined
    ? []
    : (await transaction.objectStore('changes').getAllKeys(within(campaign))).map(([, number]) => number);

/** Has the copies lose what was just erased from a campaign, or with `isWhole`, the campaign itself. */
export async function eraseFromCopies(transaction: Transaction, campaign: string, isWhole = false) {
  const link = await linkTo(transaction, campaign);
  if (isWhole) await transaction.objectStore('changes').delete(within(campaign));
  if (!link) return;
  const left = isWhole ? { id: link.id, version: link.version } : link;
  await transaction.objectStore('links').put({ ...left, erases: true, isChanged: true });
}
