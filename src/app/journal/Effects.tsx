import type { Effect } from '../../campaign/campaign.ts';
import { withEffectEnded } from '../../campaign/end-effect.ts';
import { act } from '../store/act.ts';

const end = ({ id, title }: Effect) => act(`ending ${title}`, (state) => ({ state: withEffectEnded(state, id) }));

/** The boons and banes in force. */
export function Effects({ effects }: { effects: Effect[] }) {
  return (
    <>
      {effects.map((effect) => (
        <div class="effect" key={effect.id}>
          <p>
            <b>{effect.title}.</b> {effect.text} <i>Until {effect.until}.</i>
          </p>
          <button type="button" aria-label={`End ${effect.title}`} onClick={() => end(effect)}>
            End
          </button>
        </div>
      ))}
    </>
  );
}
