import { Fragment } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Entry } from '../../campaign/campaign.ts';
import { dayOf } from '../../campaign/markdown.ts';
import { withNoteEdited } from '../../campaign/edit-note.ts';
import { IconButton } from '../controls/IconButton.tsx';
import { act } from '../store/act.ts';
import { draft } from '../store/drafts.ts';
import { NoteForm } from './NoteForm.tsx';

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

const gist = ({ text }: Entry) => text.slice(0, 40);

const discard = (seen: Entry) =>
  act('deleting the entry', (state, _dice, _next, entry) => ({ state, removed: entry && [entry.number] }), seen);

const reword = (seen: Entry, text: string) =>
  act('the edit', (state, _dice, _next, entry) => withNoteEdited(state, seen, entry, text), seen);

const draftOf = ({ campaign, number }: Entry) => draft(`note ${number}`, campaign);

/** One page of the journal, under a heading for each day. */
export function Entries({ page }: { page: Entry[] }) {
  const [editing, setEditing] = useState<Entry>();
  const unfinished = page.find((entry) => draftOf(entry).text !== undefined);
  useLayoutEffect(() => unfinished && setEditing((now) => now ?? unfinished), [unfinished?.number]);
  const close = () => setEditing(undefined);
  // A note stays on the page while it is being edited, whatever another tab does to it.
  const entries = editing
    ? [...page.filter(({ number }) => number !== editing.number), editing].toSorted((a, b) => b.number - a.number)
    : page;
  const days = entries.map(dayOf);
  return (
    <div class="entries">
      {entries.map((entry, at) => (
        <Fragment key={entry.number}>
          {days[at] !== days[at - 1] && <h3>{days[at]}</h3>}
          {entry === editing ? (
            <NoteForm
              draft={draftOf(entry)}
              label="Your note"
              action="Save"
              text={entry.text}
              onSave={(text) => reword(entry, text)}
              onCancel={close}
            />
          ) : (
            <article class={entry.note ? 'own' : undefined}>
              <div>
                <small class="note">
                  <b>{entry.title}</b> {days[at] !== 'Undated' && CLOCK.format(entry.time)}
                </small>
                <p>{entry.text}</p>
              </div>
              {entry.note && !editing && (
                <button type="button" aria-label={`Edit: ${gist(entry)}`} onClick={() => setEditing(entry)}>
                  Edit
                </button>
              )}
              <IconButton icon="close" label={`Delete: ${gist(entry)}`} onClick={() => discard(entry)} />
            </article>
          )}
        </Fragment>
      ))}
    </div>
  );
}
