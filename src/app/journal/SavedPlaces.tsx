import type { Place } from '../../campaign/campaign.ts';
import { withoutPlace } from '../../campaign/places.ts';
import { Fold } from '../controls/Fold.tsx';
import { IconButton } from '../controls/IconButton.tsx';
import { act } from '../store/act.ts';
import { store } from '../store/store.ts';
import { gameTitle } from '../store/undo.ts';
import { url } from '../url.ts';

const discard = ({ id, name }: Place) => act(`deleting ${name}`, (state) => ({ state: withoutPlace(state, id) }));

export function SavedPlaces() {
  const { places } = store.view.campaign.state;
  if (places.length === 0) return null;
  return (
    <Fold title="Saved places" gist={places.length}>
      <ul class="list">
        {places.map((place) => (
          <li key={place.id}>
            <a href={url(`/play/${encodeURIComponent(place.screen)}/#place-${place.id}`)}>{place.name}</a>
            <small class="note">{gameTitle(place.screen)}</small>
            <IconButton icon="close" label={`Delete ${place.name}`} onClick={() => discard(place)} />
          </li>
        ))}
      </ul>
    </Fold>
  );
}
