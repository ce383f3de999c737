import type { StepSummary } from '../../campaign/step-summary.ts';
import { store } from '../store/store.ts';
import { gameTitle, pageOf, undoOrRedo } from '../store/undo.ts';

/** Another game's name comes first, since a long label may be cut short. */
export function wordsFor(step: StepSummary): string {
  return step.game && pageOf(step) ? `in ${gameTitle(step.game)}, ${step.label}` : step.label;
}

/** Says what it will take back. */
export function UndoButton() {
  const { undo } = store.view;
  const words = undo ? wordsFor(undo) : '';
  return (
    <button
      type="button"
      class="undo"
      data-repeats
      aria-label={`Undo ${words}`}
      disabled={!undo}
      onClick={() => undoOrRedo('undo')}
    >
      Undo <small>{words}</small>
    </button>
  );
}
