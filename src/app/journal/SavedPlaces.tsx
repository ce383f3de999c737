import type { Place } from '../../campaign/campaign.ts';
import { withoutPlace, withPlaceOpen } from '../../campaign/places.ts';
import { Fold } from '../controls/Fold.tsx';
import { IconButton } from '../controls/IconButton.tsx';
import { act } from '../store/act.ts';
import { guarded } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { url } from '../url.ts';

/** Each game's title, by its name. */
const titles = new Map<string, string>(JSON.parse(document.getElementById('campaign')!.dataset.games!));

const screenOf = ({ screen }: Place) => url(`/play/${encodeURIComponent(screen)}/`);

function open(event: MouseEvent, place: Place) {
  const { id, name, screen } = place;
  if (store.view.campaign.state[`play/${screen}`]?.place === id) return;
  // A new tab opens by itself, and catches up when the place is opened here.
  const here = !(event.ctrlKey || event.metaKey || event.shiftKey || event.button);
  if (here) event.preventDefault();
  void guarded(async () => {
    await act(`opening ${name}`, (state) => ({ state: withPlaceOpen(state, { name: screen, start: undefined }, id) }));
    await store.refresh();
    if (here && !store.unsaved) location.assign(screenOf(place));
  });
}

const discard = ({ id, name }: Place) => act(`deleting ${name}`, (state) => ({ state: withoutPlace(state, id) }));

export function SavedPlaces() {
  const { places } = store.view.campaign.state;
  if (places.length === 0) return null;
  return (
    <Fold title="Saved places" gist={places.length}>
      <ul class="list">
        {places.map((place) => (
          <li key={place.id}>
            <a
              href={screenOf(place)}
              onClick={(event) => open(event, place)}
              onAuxClick={(event) => event.button === 1 && open(event, place)}
            >
              {place.name}
            </a>
            <small class="note">{titles.get(place.screen)}</small>
            <IconButton icon="close" label={`Delete ${place.name}`} onClick={() => discard(place)} />
          </li>
        ))}
      </ul>
    </Fold>
  );
}
