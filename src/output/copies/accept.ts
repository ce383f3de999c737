// Decides whether a browser's copy follows from the one on disk, and makes the next one from the two.
import {
  copyText,
  MOST_COPY_BYTES,
  saveIn,
  tooLargeWords,
  withId,
  type Copy,
  type Declined,
} from '../../campaign/copies/copy.ts';
import { holds } from '../../campaign/copies/version.ts';
import { backupOf, type Save } from '../../campaign/write-backup.ts';
import { Fault } from '../../dice/fault.ts';
import type { CopyFolder } from './folder.ts';

export const LIMITS = { copyBytes: MOST_COPY_BYTES, folderBytes: 2_000_000_000, copies: 1000 };

export class TooLarge extends Fault {}

/** Nothing, if the changes do not fit that save. */
function withChanges(old: Save, changed: Save, { removed, entries }: NonNullable<Copy['header']['changes']>) {
  const journal = new Map([...old.journal, ...changed.journal].map((entry) => [entry.number, entry]));
  for (const number of removed) journal.delete(number);
  const places = changed.campaign.state.places.map((place) => {
    if (!place.key || place.game !== undefined) return place;
    const sent = old.campaign.state.places.find(({ key }) => key === place.key);
    return sent && { ...place, game: sent.game };
  });
  if (journal.size !== entries || !places.every((place) => place !== undefined)) return undefined;
  return {
    campaign: { ...changed.campaign, state: { ...changed.campaign.state, places } },
    journal: [...journal.values()].toSorted((a, b) => a.number - b.number),
  };
}

export function accept(folder: CopyFolder, id: string, sent: Copy, limits = LIMITS): Declined | undefined {
  const { version, changes } = sent.header;
  const old = folder.read(id);
  const theirs = old?.header.version ?? {};
  if (!holds(version, theirs)) return 'behind';
  if (holds(theirs, version)) return undefined;

  let save = saveIn(sent);
  if (changes) {
    const [before, after] = [old?.campaigns[0], sent.campaigns[0]];
    save = before && after && holds(theirs, changes.since) ? withChanges(before, after, changes) : undefined;
    if (!save) return 'send it whole';
  }
  const erases = sent.header.erases || old?.tables.some((one) => !sent.tables.some((table) => table.id === one.id));
  const copy = { ...backupOf(save ? [withId(save, id)] : [], undefined, sent.tables), header: { version, erases } };
  const text = copyText(copy);
  const bytes = Buffer.byteLength(text);
  if (bytes > limits.copyBytes) throw new TooLarge(tooLargeWords(copy, limits.copyBytes));
  // An erasure makes room, so it is always let through.
  const countCampaigns = () => folder.list().filter(({ name }) => name !== undefined).length;
  const isFull = folder.bytes + bytes > limits.folderBytes || (!old && save && countCampaigns() >= limits.copies);
  if (isFull && !(erases && old)) throw new TooLarge('The copies are at their limit. Erase a campaign to make room.');
  folder.write(id, copy, text);
  return undefined;
}
