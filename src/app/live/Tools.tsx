import { UndoButton } from '../controls/Undo.tsx';
import Undone from '../controls/Undone.tsx';
import { store } from '../store/store.ts';
import { url } from '../url.ts';
import type { LiveSheet } from './sheet.ts';

export function Tools({ sheet }: { sheet: LiveSheet }) {
  async function print() {
    await sheet.finishWriting();
    // Play that is not saved would be lost with the page, so then it stays.
    if (!store.unsaved) location.assign(url(`/print/sheet/?s=${encodeURIComponent(sheet.name)}`));
  }
  return (
    <>
      <div class="actions">
        <UndoButton />
        <button type="button" data-once onClick={() => sheet.erase()}>
          Start again
        </button>
        <button type="button" data-once onClick={print}>
          Print it
        </button>
      </div>
      <Undone />
    </>
  );
}

/** What was written in fields that the sheet's author has since taken away. */
export function Leftovers({ sheet }: { sheet: LiveSheet }) {
  const leftovers = Object.entries(sheet.placed.leftovers);
  if (leftovers.length === 0) return null;
  return (
    <>
      <h2>No longer on this sheet</h2>
      <ul class="list">
        {leftovers.map(([id, { label, value }]) => (
          <li key={id}>
            <p>
              <b>{label}</b> <bdi>{value === true ? 'ticked' : value}</bdi>
            </p>
            <button type="button" data-once aria-label={`Rub out ${label}`} onClick={() => sheet.rubOut(id, label)}>
              Rub out
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
