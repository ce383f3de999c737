import { useEffect } from 'preact/hooks';
import type { CampaignState, Entry, ScreenState } from '../../campaign/campaign.ts';
import { within, type ReadTransaction } from '../../campaign/database.ts';
import { readableEntry } from '../../campaign/format.ts';
import { dayOf, itemsOf } from '../../campaign/story.ts';
import { DAY } from '../../play/time.ts';
import { capitalised } from '../../table/phrases.ts';
import { useStored } from '../journal/use-stored.ts';
import { loadPins, pins } from '../pins/pins.ts';
import { store } from '../store/store.ts';
import { gameTitle } from '../store/undo.ts';
import { url } from '../url.ts';

/** A scene that began further back than this goes unnamed. */
const FURTHEST = 150;
const MOST_THREADS = 5;

/** The last scene's entries, oldest first. */
async function lastScene(transaction: ReadTransaction): Promise<Entry[]> {
  const { id, state } = store.view.campaign;
  const entries: Entry[] = [];
  for await (const { value } of transaction.objectStore('journal').iterate(within(id, state.cleared), 'prev')) {
    if (entries.unshift(readableEntry(value)) === FURTHEST || value.scene) break;
  }
  return entries;
}

/** The screen that was played last, and the place that was open on it. */
function whereIn(state: CampaignState) {
  const last = store.view.recent.find(({ screen }) => screen)?.screen;
  const [latest] = Object.entries(state)
    .flatMap(([key, part]) => {
      const screen = key.slice('play/'.length);
      return key.startsWith('play/') && part && gameTitle(screen) ? { screen, ...(part as ScreenState) } : [];
    })
    .toSorted((a, b) => Number(b.screen === last) - Number(a.screen === last) || (b.time ?? 0) - (a.time ?? 0));
  return latest && { screen: latest.screen, place: state.places.find(({ id }) => id === latest.place)?.name };
}

/** For a player who has been here before: where they were, what had just happened, and what is still open. */
export function Continue() {
  const { name, state } = store.view.campaign;
  const entries = useStored(() => store.database.read(lastScene, [])) ?? [];
  useEffect(() => void loadPins(), [store.view]);
  const where = whereIn(state);
  const threads = pins.value.filter(({ pin }) => pin.kind === 'thread' && !pin.isClosed).toReversed();
  if (!where && threads.length === 0 && !entries.some(({ note, scene }) => note || scene)) return null;
  const last = itemsOf(entries, false).findLast(({ entries: [first] }) => !first!.pin);
  const said = last?.entries[0];
  const facts = [name, state.values[DAY] && `day ${state.values[DAY]}`, last && dayOf(entries.at(-1)!.time)];
  return (
    <section class="continue" aria-label="Where you left off">
      <p class="label">{facts.filter(Boolean).join(' · ')}</p>
      {entries[0]?.scene && <h2>{entries[0].scene}</h2>}
      {said && said.text !== entries[0]!.scene && (
        <p class="last">
          {!last.fight && !said.note && <b>{said.title} </b>}
          {last.fight ?? said.text}
        </p>
      )}
      {threads.length > 0 && (
        <ul aria-label="Open threads">
          {threads.slice(0, MOST_THREADS).map(({ number, pin }) => (
            <li>
              <a href={url(`/journal/#pin-${number}`)}>{capitalised(pin.name)}</a>
            </li>
          ))}
          {threads.length > MOST_THREADS && <li class="note">and {threads.length - MOST_THREADS} more</li>}
        </ul>
      )}
      <p class="actions">
        {where && (
          <a class="button main" href={url(`/play/${where.screen}/`)}>
            Continue: {where.place ?? gameTitle(where.screen)}
          </a>
        )}
        <a class="button" href={url('/journal/')}>
          Journal
        </a>
      </p>
    </section>
  );
}
