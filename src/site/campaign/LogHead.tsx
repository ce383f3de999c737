import { withNote } from '../../campaign/notes.ts';
import { act, store } from '../client/session.ts';
import { Effects } from './Effects.tsx';
import './log.css';

function jot(event: SubmitEvent) {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  const text = form.querySelector('input')!.value.trim();
  form.reset();
  if (text) void act('the note', (state) => withNote(state, text));
}

/** What the tray shows above the roll log. Every page loads it, so it stays small. */
export function LogHead() {
  const { effects } = store.view.campaign.state;
  return (
    <>
      {effects.length > 0 && (
        <details class="in-force">
          <summary>Boons and banes in force: {effects.length}</summary>
          <Effects effects={effects} />
        </details>
      )}
      <form class="jot" onSubmit={jot}>
        <input aria-label="Quick note" placeholder="A note for the journal" autocomplete="off" />
        <button aria-label="Add quick note">Add</button>
      </form>
    </>
  );
}
