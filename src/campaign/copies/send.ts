// A campaign on its way to the computer.
import { freshId, within, type Link, type Transaction } from '../database.ts';
import { opened } from '../format.ts';
import { withGame } from '../kept-games.ts';
import { backupOf, journalOf, type Save } from '../write-backup.ts';
import type { Copy, Listing } from './copy.ts';
import { browserIn, changesTo, linksIn } from './links.ts';
import { advanced, holds, isSameVersion, type Version } from './version.ts';

/** The link, with a new version if its campaign has changed. A version then always stands for the same contents. */
async function caughtUp(transaction: Transaction, link: Link): Promise<Link> {
  const changes = await changesTo(transaction, link);
  if (changes.length === 0 && !link.isChanged) return link;
  const version = advanced(link.version, await browserIn(transaction));
  const next = { ...link, version, unsent: [...new Set([...(link.unsent ?? []), ...changes])], isChanged: false };
  if (link.campaign !== undefined) await transaction.objectStore('changes').delete(within(link.campaign));
  await transaction.objectStore('links').put(next);
  return next;
}

const placesOf = (campaign: Save['campaign']) => (Array.isArray(campaign.state?.places) ? campaign.state.places : []);

export const gameKeysOf = (campaign: Save['campaign']): string[] =>
  placesOf(campaign).flatMap((place) => place?.key ?? []);

/** Games keep their keys, so that each is sent only once. */
async function withGames(transaction: Transaction, campaign: Save['campaign'], sent: string[] = []) {
  if (placesOf(campaign).length === 0) return campaign;
  const places = placesOf(campaign).map((place) =>
    !place?.key || sent.includes(place.key) ? place : withGame(transaction, campaign.id, place),
  );
  return { ...campaign, state: { ...campaign.state, places: await Promise.all(places) } };
}

async function copyFor(transaction: Transaction, link: Link, theirs: Version, isWhole: boolean): Promise<Copy> {
  const { version, erases, copied, unsent = [] } = link;
  const campaign = link.campaign !== undefined && (await transaction.objectStore('campaigns').get(link.campaign));
  if (!campaign) return { ...backupOf([]), header: { version, erases } };
  if (isWhole || erases || !copied || !holds(theirs, copied.version)) {
    const journal = await journalOf(transaction, campaign.id);
    const whole = { campaign: await withGames(transaction, campaign), journal };
    return { ...backupOf([whole]), header: { version, erases } };
  }
  const stored = transaction.objectStore('journal');
  const found = await Promise.all(unsent.map((number) => stored.get([campaign.id, number])));
  const journal = found.flatMap((entry) => (entry ? { ...entry, words: undefined } : []));
  const removed = unsent.filter((_, at) => !found[at]);
  const changes = { since: copied.version, removed, entries: await stored.count(within(campaign.id)) };
  const changed = { campaign: await withGames(transaction, campaign, copied.games), journal };
  return { ...backupOf([changed]), header: { version, changes } };
}

/** Notes that the computer has this version. Later changes stay listed, with the earlier ones, until they are sent. */
export async function markSent(transaction: Transaction, id: string, version: Version, games: string[] = []) {
  const link = await transaction.objectStore('links').get(id);
  if (!link || !isSameVersion(link.version, version) || link.isChanged) return;
  await transaction.objectStore('links').put({ id, campaign: link.campaign, version, copied: { version, games } });
}

/** What must be done about a linked campaign, given the version on the computer. */
export async function compare(
  transaction: Transaction,
  id: string,
  theirs: Version = {},
  isWhole = false,
): Promise<Copy | 'fetch' | 'diverged' | undefined> {
  const stored = await transaction.objectStore('links').get(id);
  if (!stored) return undefined;
  if (stored.campaign !== undefined && !(await transaction.objectStore('campaigns').count(stored.campaign))) {
    // It was lost, not erased, so the computer's copy must come back.
    return void (await transaction.objectStore('links').delete(id));
  }
  const link = await caughtUp(transaction, stored);
  const browser = await browserIn(transaction);
  // A browser that was put back from a disk's backup would count again what it has counted before.
  const isRecounted = link !== stored && (theirs[browser] ?? 0) > (stored.version[browser] ?? 0);
  if (isRecounted || !(holds(theirs, link.version) || holds(link.version, theirs))) {
    // It goes as a new campaign, and the computer's arrives as another.
    await transaction.objectStore('links').delete(id);
    return link.campaign === undefined ? undefined : 'diverged';
  }
  if (!holds(theirs, link.version)) return copyFor(transaction, link, theirs, isWhole);
  if (!holds(link.version, theirs)) return 'fetch';
  if (link.unsent) await markSent(transaction, id, theirs);
  return undefined;
}

/** Links the campaigns that the computer has never had, and gives their copies' ids. Each gets a name of its own. */
export async function linkNew(transaction: Transaction, listings: Listing[]): Promise<string[]> {
  const campaigns = transaction.objectStore('campaigns');
  const linked = new Set((await linksIn(transaction)).map(({ campaign }) => campaign));
  const taken = new Set(listings.map(({ name }) => name));
  const ids: string[] = [];
  for (const key of (await campaigns.getAllKeys()).filter((one) => !linked.has(one))) {
    const campaign = (await campaigns.get(key))!;
    if (taken.has(campaign.name) && typeof opened(campaign) !== 'string') {
      const stem = campaign.name.replace(/ \(\d+\)$/, '');
      for (let count = 2; taken.has(campaign.name); count++) campaign.name = `${stem} (${count})`;
      taken.add(campaign.name);
      await campaigns.put(campaign);
    }
    const id = freshId();
    await transaction.objectStore('links').add({ id, campaign: key, version: {}, isChanged: true });
    ids.push(id);
  }
  return ids;
}
