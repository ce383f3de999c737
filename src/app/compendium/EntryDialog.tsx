import { signal } from '@preact/signals';
import { render } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../controls/IconButton.tsx';
import { Modal } from '../controls/Modal.tsx';
import '../heroes/dc-taps.ts';
import { selection, shownEntry } from '../tray/state.ts';
import { fetchEntry, type ShownEntry } from './fetch-entry.ts';

/** Each entry that has been opened from the one before, the latest last. */
const opened = signal<ShownEntry[]>([]);

const close = () => (opened.value = []);

/** The tray is behind the dialog, so a roll that is made here is shown here. */
function LatestRoll() {
  const [before] = useState(selection.peek());
  const entry = selection.value === before ? undefined : shownEntry.value;
  return (
    <footer role="status">
      {entry && (
        <p key={entry.number}>
          <b>{entry.text}</b> {entry.roll?.result.working.join('. ')}
        </p>
      )}
    </footer>
  );
}

function Dialog() {
  const [earlier, entry] = [opened.value.at(-2), opened.value.at(-1)];
  if (!entry) return null;
  return (
    <Modal label={entry.name} class="entry-dialog" onClose={close}>
      <header>
        <h2>{entry.name}</h2>
        {earlier && (
          <button
            type="button"
            aria-label={`Back to ${earlier.name}`}
            onClick={() => (opened.value = opened.value.slice(0, -1))}
          >
            Back
          </button>
        )}
        <IconButton icon="close" class="close" label="Close" onClick={close} />
      </header>
      <div key={entry.href} class="body" tabIndex={0} dangerouslySetInnerHTML={{ __html: entry.html }} />
      <LatestRoll />
    </Modal>
  );
}

render(<Dialog />, document.body.appendChild(document.createElement('div')));

export async function openEntry(href: string) {
  const entry = await fetchEntry(href);
  if (opened.value.at(-1)?.href !== href) opened.value = [...opened.value, entry];
}
