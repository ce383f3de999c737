import { useLayoutEffect, useState } from 'preact/hooks';
import type { Entry } from '../../campaign/campaign.ts';
import { withNoteEdited } from '../../campaign/edit-note.ts';
import { dayOf, isDated, isHeading, sittingsOf, type Item } from '../../campaign/story.ts';
import { IconButton } from '../controls/IconButton.tsx';
import { openPin } from '../pins/open.ts';
import { pins } from '../pins/pins.ts';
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

/** A note is shown as it was typed, but a pin's name in `[[` and `]]` leads to it. */
const withLinks = (text: string) =>
  text.split(/(\[\[[^[\]]+\]\])/).map((run, at) => {
    const name = at % 2 ? run.slice(2, -2).split('|')[0]!.trim().toLowerCase() : undefined;
    const pinned = name && pins.value.find(({ pin }) => pin.name.toLowerCase() === name);
    return pinned ? <a href={`#pin-${pinned.number}`}>{run}</a> : run;
  });

const Delete = ({ entry }: { entry: Entry }) => (
  <IconButton icon="close" label={`Delete: ${gist(entry)}`} onClick={() => discard(entry)} />
);

function Article({ entry, isLinked, onEdit }: { entry: Entry; isLinked: boolean; onEdit?(): void }) {
  const { number, title, text, time, note, pin } = entry;
  return (
    <article class={note ? 'own' : undefined} id={`entry-${number}`} aria-current={isLinked || undefined}>
      <small class="note">
        <b>{title}</b> {isDated(time) && CLOCK.format(time)}
      </small>
      <p>{note ? withLinks(text) : text}</p>
      {onEdit && (
        <button type="button" aria-label={`Edit: ${gist(entry)}`} onClick={onEdit}>
          Edit
        </button>
      )}
      {pin ? (
        <a class="button" href={`#pin-${number}`} aria-label={`Open ${pin.name}`}>
          Open
        </a>
      ) : (
        <>
          <button type="button" aria-label={`Pin: ${gist(entry)}`} onClick={() => openPin(entry)}>
            Pin
          </button>
          <Delete entry={entry} />
        </>
      )}
    </article>
  );
}

interface Props {
  items: Item[];
  isOldestFirst: boolean;
  /** The number of an entry that a link has led to. */
  linked?: number;
}

/** One page of the journal, in sittings and scenes. */
export function Entries({ items, isOldestFirst, linked }: Props) {
  const [editing, setEditing] = useState<Entry>();
  const unfinished = items.find(({ entries: [entry] }) => entry!.note && draftOf(entry!).text !== undefined)
    ?.entries[0];
  useLayoutEffect(() => unfinished && setEditing((now) => now ?? unfinished), [unfinished?.number]);
  const numberOf = ({ entries }: Item) => entries[0]!.number;
  // A note stays on the page while it is being edited, whatever another tab does to it.
  const shown = editing
    ? [...items.filter((item) => numberOf(item) !== editing.number), { entries: [editing] }].toSorted(
        (a, b) => numberOf(a) - numberOf(b),
      )
    : items;
  const inOrder = <T,>(list: T[]) => (isOldestFirst ? list : list.toReversed());

  function drawEntry(entry: Entry) {
    if (entry !== editing) {
      const onEdit = entry.note && !editing ? () => setEditing(entry) : undefined;
      return <Article key={entry.number} entry={entry} isLinked={entry.number === linked} onEdit={onEdit} />;
    }
    return (
      <NoteForm
        key={entry.number}
        draft={draftOf(entry)}
        label="Your note"
        action="Save"
        text={entry.text}
        onSave={(text) => reword(entry, text)}
        onCancel={() => setEditing(undefined)}
      />
    );
  }

  function drawItem({ entries, fight }: Item) {
    const [first] = entries as [Entry];
    if (!fight || entries.length === 1) return !isHeading(first) && drawEntry(first);
    return (
      <details key={first.number} class="fight" open={entries.some(({ number }) => number === linked)}>
        <summary>
          {fight} <small class="note">{entries.length} entries</small>
        </summary>
        {inOrder(entries).map(drawEntry)}
      </details>
    );
  }

  // One flat list, so that a note which is being edited keeps its place whatever the headings do.
  const blocks = inOrder(sittingsOf(shown)).flatMap(({ time, scenes }) => [
    <h3>
      {dayOf(time)} {isDated(time) && <small class="note">{CLOCK.format(time)}</small>}
    </h3>,
    ...inOrder(scenes).flatMap(({ name, items: inScene }) => {
      const first = inScene[0]!.entries[0]!;
      const heading = name && (
        <div
          class="scene-name"
          key={`scene ${first.number}`}
          id={isHeading(first) ? `entry-${first.number}` : undefined}
        >
          <h4>{name}</h4>
          {isHeading(first) && <Delete entry={first} />}
        </div>
      );
      return [heading, ...inOrder(inScene).map(drawItem)];
    }),
  ]);
  return <div class="entries">{blocks}</div>;
}
