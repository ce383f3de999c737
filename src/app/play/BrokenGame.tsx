import { withGameReplaced } from '../../campaign/places.ts';
import type { Rules } from '../../play/referee.ts';
import { act } from '../store/act.ts';
import { guarded } from '../store/errors.ts';
import { url } from '../url.ts';
import { Next } from './controls.tsx';

/** Shown in place of a screen that cannot be drawn. Neither of its buttons loses the saved game. */
export function BrokenGame({ rules, error }: { rules: Pick<Rules<unknown, never>, 'name' | 'start'>; error: unknown }) {
  const setAside = () =>
    guarded(() =>
      act('setting the game aside', (state) => ({
        state: withGameReplaced(state, { ...rules, nameOf: () => 'Game set aside' }, rules.start),
      })),
    );
  return (
    <>
      <p class="trouble stuck" role="alert">
        This game cannot be shown. It is still saved.
      </p>
      <p>
        Undo your last step, or set the game aside and start afresh. It will wait under Saved places in the{' '}
        <a href={url('/journal/')}>journal</a>.
      </p>
      <p class="note">The cause: {error instanceof Error ? error.message : String(error)}</p>
      <Next label="Set it aside" onClick={setAside} />
    </>
  );
}
