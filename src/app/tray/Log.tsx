import { withNote } from '../../campaign/notes.ts';
import { Jot } from '../controls/Jot.tsx';
import { lazy } from '../controls/lazy.tsx';
import { UndoButton } from '../controls/Undo.tsx';
import { act } from '../store/act.ts';
import { draft } from '../store/drafts.ts';
import { store } from '../store/store.ts';
import { shownEntry, showEntry } from './state.ts';

const InForce = lazy(() => import('./InForce.tsx'));
const Undone = lazy(() => import('../controls/Undone.tsx'));

const addNote = (text: string) => text && act('the note', (state) => withNote(state, text));

/** The tray's roll log, under the boons in force and a line for a quick note. */
export function Log() {
  const { campaign, recent, undo, redo, isLoading } = store.view;
  const { effects } = campaign.state;
  const current = shownEntry.value?.number;
  return (
    <section class="log" aria-label="Roll log">
      <p class="label">Roll log</p>
      {effects.length > 0 && <InForce effects={effects} />}
      <Jot
        draft={draft('quick note')}
        label="Quick note"
        placeholder="A note for the journal"
        button="Add"
        buttonLabel="Add quick note"
        onSubmit={addNote}
      />
      {recent.length === 0 && !isLoading && <p class="note">Nothing yet. Tap any table, or any dice in the text.</p>}
      {undo && <UndoButton />}
      {redo && <Undone />}
      <ol>
        {recent.map(({ number, title, text }) => (
          <li key={number}>
            <button type="button" aria-current={number === current} onClick={() => showEntry(number)}>
              <small>{title}</small> <span>{text}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
