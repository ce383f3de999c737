import type { Place } from '../../campaign/campaign.ts';
import { withScene } from '../../campaign/scene.ts';
import { sleepUntilDawn } from '../heroes/sleep.ts';
import { act } from '../store/act.ts';
import { gameTitle } from '../store/undo.ts';
import { goTo } from './travel.ts';

/** For a place that another screen led to: the day, a night's sleep, and the way back. */
export function Whereabouts({
  name,
  from,
  day,
}: { name: string; day: number } & Pick<NonNullable<Place['visit']>, 'from'>) {
  const leave = async () =>
    (await act(`leaving ${name}`, (state) => withScene(state, `Leaving ${name.replace(/^The /, 'the ')}`, from))) &&
    goTo(from);
  return (
    <p class="whereabouts">
      <span>
        <b>{name}</b>, day {day}
      </span>
      <button type="button" data-once aria-label="Sleep until dawn" onClick={sleepUntilDawn}>
        Sleep
      </button>
      {gameTitle(from) && (
        <button type="button" data-once aria-label={`Leave for ${gameTitle(from)}`} onClick={leave}>
          Leave
        </button>
      )}
    </p>
  );
}
