// A campaign that has come from the computer.
import type { Campaign } from '../campaign.ts';
import { eraseCampaign, eraseGames, leave, switchTo } from '../campaigns.ts';
import { campaignInPlay, freshId, within, type Link, type Transaction } from '../database.ts';
import { opened } from '../format.ts';
import { duplicateOf } from '../restore.ts';
import { same } from '../same.ts';
import { withWords } from '../words.ts';
import { journalOf, type Save } from '../write-backup.ts';
import { saveIn, withId, type Copy } from './copy.ts';
import { changesTo, linkTo } from './links.ts';
import { gameKeysOf } from './send.ts';
import { holds } from './version.ts';

export interface Received {
  /** The name of a campaign that is new to this browser, and was not put in play. */
  arrived?: string;
  /** This browser's id for a campaign that was erased. */
  erased?: string;
}

async function putCampaign(transaction: Transaction, campaign: Campaign) {
  if (typeof opened(campaign) === 'string') return void (await transaction.objectStore('campaigns').put(campaign));
  const places = campaign.state.places.map(async (place) => {
    const { game, ...listed } = place;
    if (!place.key) return place;
    await transaction.objectStore('games').put({ campaign: campaign.id, key: place.key, game });
    return listed;
  });
  const state = { ...campaign.state, places: await Promise.all(places) };
  await transaction.objectStore('campaigns').put({ ...campaign, state });
  await eraseGames(transaction, campaign.id, state.places);
}

/** Writes only the entries that differ, since indexing a long journal takes many seconds. */
async function replace(transaction: Transaction, { campaign, journal }: Save) {
  const stored = transaction.objectStore('journal');
  const old = new Map((await journalOf(transaction, campaign.id)).map((entry) => [entry.number, entry]));
  const changed = journal.filter((entry) => !same(entry, old.get(entry.number)));
  for (const { number } of journal) old.delete(number);
  await Promise.all([
    ...changed.map((entry) => stored.put(withWords(entry))),
    ...[...old.keys()].map((number) => stored.delete([campaign.id, number])),
    // Undo's steps lead back from the state that is being replaced.
    transaction.objectStore('history').delete(within(campaign.id)),
    transaction.objectStore('changes').delete(within(campaign.id)),
    putCampaign(transaction, campaign),
  ]);
}

/** The campaign here that a copy takes the place of: its older self, or one that was restored from the same backup. */
async function olderSelf(transaction: Transaction, save: Save, link?: Link): Promise<string | undefined> {
  if (!link) {
    const twin = await duplicateOf(transaction, save);
    return twin && !(await linkTo(transaction, twin.id)) ? twin.id : undefined;
  }
  const stored = link.campaign !== undefined && (await transaction.objectStore('campaigns').get(link.campaign));
  // A save that will not open is never written to.
  return stored && typeof opened(stored) !== 'string' ? stored.id : undefined;
}

export async function receive(transaction: Transaction, id: string, copy: Copy): Promise<Received> {
  const { version } = copy.header;
  const link = await transaction.objectStore('links').get(id);
  // Play may have gone on while the copy was on its way.
  const isChanged = link && (link.isChanged || (await changesTo(transaction, link)).length > 0);
  if (link && (isChanged || !holds(version, link.version) || holds(link.version, version))) return {};

  const save = saveIn(copy);
  const playing = (await campaignInPlay(transaction)).campaign.id;
  if (!save) {
    await transaction.objectStore('links').put({ id, version });
    if (link?.campaign === undefined) return {};
    await eraseCampaign(transaction, link.campaign);
    if (link.campaign === playing) await leave(transaction);
    return { erased: link.campaign };
  }

  const isUnplayed = !(await transaction.objectStore('campaigns').count(playing));
  const older = await olderSelf(transaction, save, link);
  const campaign = older ?? freshId();
  await replace(transaction, withId(save, campaign));
  const copied = { version, games: gameKeysOf(save.campaign) };
  await transaction.objectStore('links').put({ id, campaign, version, copied });
  if (save.campaign.deleted && campaign === playing) await leave(transaction);
  if (older !== undefined || save.campaign.deleted || typeof opened(save.campaign) === 'string') return {};
  if (!isUnplayed) return { arrived: save.campaign.name };
  await switchTo(transaction, campaign);
  return {};
}
