// Searches the campaign in play: its pins, its saved places and its journal.
import { areAllIn } from '../../campaign/match-words.ts';
import { ensureIndex, entriesWith } from '../../campaign/search.ts';
import { dayOf } from '../../campaign/story.ts';
import { searchWords } from '../../campaign/words.ts';
import { pinName } from '../../play/pins.ts';
import { loadPins, pins } from '../pins/pins.ts';
import { store } from '../store/store.ts';
import { gameTitle } from '../store/undo.ts';
import { url } from '../url.ts';
import { escaped, excerptOf, titleScore, type SearchResult } from './matching.ts';

/** Of each kind, so that they do not crowd out the rules. */
const MOST = 5;

export async function findInCampaign(typed: string): Promise<SearchResult[]> {
  const sought = searchWords(typed);
  if (sought.length === 0) return [];
  await store.ready;
  const { campaign } = store.view;
  await Promise.all([loadPins(), ensureIndex(store.database).catch(() => {})]);
  const entries = await store.database.read((all) => entriesWith(all, campaign, typed, 2 * MOST), []).catch(() => []);
  const pinned = pins.value.filter(({ words = [] }) => areAllIn(words, sought));
  const places = campaign.state.places.filter(({ name, screen }) => gameTitle(screen) && titleScore(name, typed) > 0);
  return [
    ...pinned
      .toSorted((a, b) => titleScore(b.pin.name, typed) - titleScore(a.pin.name, typed) || b.number - a.number)
      .slice(0, MOST)
      .map(({ number, title, text, pin }) => ({
        url: url(`/journal/#pin-${number}`),
        title: pinName(pin),
        kind: title,
        excerpt: excerptOf(text, sought),
      })),
    ...places.slice(-MOST).map(({ id, name, screen }) => ({
      url: url(`/play/${screen}/#place-${id}`),
      title: name,
      kind: 'Saved place',
      excerpt: escaped(gameTitle(screen)!),
    })),
    ...entries
      .filter(({ pin }) => !pin)
      .slice(0, MOST)
      .map(({ number, time, title, text }) => ({
        url: url(`/journal/#entry-${number}`),
        title,
        kind: `Journal, ${dayOf(time)}`,
        excerpt: excerptOf(text, sought),
        isJournal: true as const,
      })),
  ];
}
