import { store } from '../store/store.ts';
import { undoOrRedo } from '../store/undo.ts';
import { wordsFor } from './Undo.tsx';

/** Says what was taken back, for as long as it can be put back. */
export default function Undone() {
  const { redo } = store.view;
  if (!redo) return null;
  const words = wordsFor(redo);
  return (
    <p class="undone">
      <span role="status">
        Undone: {words}. {redo.words && <i>{redo.words}</i>}
      </span>
      <button type="button" data-repeats aria-label={`Redo ${words}`} onClick={() => undoOrRedo('redo')}>
        Redo
      </button>
    </p>
  );
}
