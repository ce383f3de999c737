// Work on whole campaigns. Each function fills one transaction.
import { Fault } from '../dice/fault.ts';
import { newCampaign, type Campaign, type Place } from './campaign.ts';
import { eraseFromCopies } from './copies/links.ts';
import { campaignIn, freshId, within, type ReadTransaction, type Transaction } from './database.ts';
import { FLAWS, opened, type Flaw } from './format.ts';
import { pinsIn } from './read-pins.ts';
import { eraseStepsOn } from './undoable.ts';

export interface Listed {
  id: string;
  name: string;
  campaign?: Campaign;
  flaw?: Flaw;
}

export async function listCampaigns(transaction: ReadTransaction): Promise<Listed[]> {
  const listed = (await transaction.objectStore('campaigns').getAll()).map((stored): Listed => {
    const campaign = opened(stored);
    const name = typeof stored.name === 'string' ? stored.name : 'Unnamed campaign';
    return { id: stored.id, name, ...(typeof campaign === 'string' ? { flaw: campaign } : { campaign }) };
  });
  return listed.toSorted((a, b) => a.name.localeCompare(b.name));
}

export const switchTo = (transaction: Transaction, id: string) => transaction.objectStore('device').put(id, 'campaign');

export async function create(transaction: Transaction, name: string) {
  await switchTo(transaction, await transaction.objectStore('campaigns').add(newCampaign(freshId(), name)));
}

async function update(transaction: Transaction, seen: Campaign, change: (stored: Campaign) => Campaign) {
  const stored = await campaignIn(transaction, seen);
  if (typeof stored === 'string') throw new Fault(`“${seen.name}” ${FLAWS[stored]}, so it was left as it is.`);
  const changed = change(stored);
  await transaction.objectStore('campaigns').put(changed);
  await transaction.objectStore('changes').put(1, [changed.id, 0]);
  return changed;
}

export const rename = (transaction: Transaction, campaign: Campaign, name: string) =>
  update(transaction, campaign, (stored) => ({ ...stored, name }));

export const undelete = (transaction: Transaction, campaign: Campaign) =>
  update(transaction, campaign, (stored) => ({ ...stored, deleted: undefined }));

/** Puts another campaign in play, for one that has gone. */
export async function leave(transaction: Transaction) {
  const other = (await listCampaigns(transaction)).find((one) => one.campaign && !one.campaign.deleted);
  await switchTo(transaction, other?.id ?? freshId());
}

/** Puts a campaign out of the way, whole. If it was in play, another takes its place. */
export async function remove(transaction: Transaction, campaign: Campaign, playing: string) {
  await update(transaction, campaign, (stored) => ({ ...stored, deleted: true }));
  if (campaign.id === playing) await leave(transaction);
}

/** Erases the campaign's stored games, but for those of these places. */
export async function eraseGames(transaction: Transaction, id: string, places: Place[]) {
  const games = transaction.objectStore('games');
  const unused = (await games.getAllKeys()).filter(
    ([campaign, key]) => campaign === id && !places.some((place) => place.key === key),
  );
  await Promise.all(unused.map((key) => games.delete(key)));
}

export async function eraseCampaign(transaction: Transaction, id: string) {
  await transaction.objectStore('campaigns').delete(id);
  await transaction.objectStore('journal').delete(within(id));
  await transaction.objectStore('history').delete(within(id));
  await eraseGames(transaction, id, []);
  await eraseStepsOn(transaction, 'campaigns', id);
  await eraseFromCopies(transaction, id, true);
}

export async function eraseDeleted(transaction: Transaction, { id, name }: Campaign) {
  const stored = await transaction.objectStore('campaigns').get(id);
  if (stored && !stored.deleted) throw new Fault(`“${name}” is in use again, so it was not erased.`);
  await eraseCampaign(transaction, id);
}

/** Pins stay. The steps that could be undone go too, since they hold copies of entries, and so do the games that only they had. */
export async function eraseCleared(transaction: Transaction, seen: Campaign) {
  const { state } = await update(transaction, seen, (stored) => {
    if (stored.state.cleared !== seen.state.cleared) throw new Fault('The journal has changed, so nothing was erased.');
    return { ...stored, state: { ...stored.state, cleared: 0 } };
  });
  const journal = transaction.objectStore('journal');
  const pins = await pinsIn(transaction, { ...seen, state });
  await journal.delete(within(seen.id, 0, seen.state.cleared + 1));
  await Promise.all(pins.map((pin) => journal.put(pin)));
  await transaction.objectStore('history').delete(within(seen.id));
  await eraseGames(transaction, seen.id, state.places);
  await eraseFromCopies(transaction, seen.id);
}
