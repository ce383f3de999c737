import { Fold } from '../controls/Fold.tsx';
import { IconButton } from '../controls/IconButton.tsx';
import { Jot } from '../controls/Jot.tsx';
import { draft } from '../store/drafts.ts';
import type { Session } from './session.ts';

interface PlacesProps {
  session: Pick<Session<unknown, never>, 'name' | 'places' | 'place' | 'savePlace' | 'openPlace' | 'deletePlace'>;
}

const isEmpty = ({ name, places }: PlacesProps['session']) => name === undefined && places.length === 0;

function PlaceList({ session }: PlacesProps) {
  const { name, place: open } = session;
  return (
    <>
      {name !== undefined && (
        <>
          <p class="note">When you start or open another, this one is kept here.</p>
          <Jot
            draft={draft(`${location.pathname} name of ${name}`)}
            start={name}
            label="Name to save under"
            maxLength={200}
            button={open === undefined ? 'Save' : 'Rename'}
            onSubmit={(typed) => session.savePlace(typed || name)}
          />
        </>
      )}
      <ul class="list">
        {session.places.toReversed().map((place) => (
          <li key={place.id}>
            <span>{place.name}</span>
            {place.id === open ? (
              <small class="note">Open now</small>
            ) : (
              <button type="button" aria-label={`Open ${place.name}`} onClick={() => session.openPlace(place.id)}>
                Open
              </button>
            )}
            <IconButton icon="close" label={`Delete ${place.name}`} onClick={() => session.deletePlace(place.id)} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** Names the game on screen, and lists those kept before, newest first. */
export function Places({ session }: PlacesProps) {
  if (isEmpty(session)) return null;
  return (
    <section class="places" aria-label="Saved">
      <h2>Saved</h2>
      <PlaceList session={session} />
    </section>
  );
}

/** The same, folded, for a long game. `another` names a button that starts a new one. */
export function SavedGames({ session, another, onStart }: PlacesProps & { another?: string; onStart?(): unknown }) {
  if (isEmpty(session)) return null;
  return (
    <Fold title={another ? 'Save, or start again' : 'Saved'} gist={session.places.length}>
      <div class="places">
        <PlaceList session={session} />
      </div>
      {another && session.name !== undefined && (
        <p class="actions">
          <button type="button" onClick={onStart}>
            {another}
          </button>
        </p>
      )}
    </Fold>
  );
}
