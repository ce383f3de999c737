import { runsOf } from '../../compendium/runs.ts';
import { callsIn } from '../../creatures/calls.ts';
import { EntryLink } from '../compendium/EntryLink.tsx';
import { store } from '../store/store.ts';
import { withDrawers } from './open.ts';

/** An entry's words. Its dice roll, the entries that it names open, and a hero with a card can roll against its DCs. */
export function Prose({ text }: { text: string }) {
  const hasCards = Object.keys(store.view.campaign.state.cards ?? {}).length > 0;
  return (
    <>
      {runsOf(text).map(({ text: words, dice, mention }) => {
        if (mention) return <EntryLink {...mention}>{words}</EntryLink>;
        const [call] = dice && hasCards ? callsIn(words) : [];
        if (call) {
          return (
            <button type="button" class="dice" onClick={() => withDrawers(({ showCall }) => showCall(call))}>
              {words}
            </button>
          );
        }
        return dice ? (
          <button type="button" class="dice" data-dice={dice}>
            {words}
          </button>
        ) : (
          words
        );
      })}
    </>
  );
}
