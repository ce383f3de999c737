import type { UndoStep } from './database.ts';
import { isSound } from './history.ts';

/** What a player is told of a step before taking it. */
export interface StepSummary {
  /** Completes "Undo …". */
  label: string;
  /** The game that it changes, if any. */
  game?: string;
  /** The page that shows the change, if only one does. */
  route?: string;
  /** The words of a journal entry that it puts back. */
  words?: string;
}

export function summaryOf(step?: UndoStep): StepSummary | undefined {
  if (!isSound(step)) return undefined;
  const { label, state, route, rewritten } = step;
  const game = Object.keys(state ?? {})
    .find((key) => key.startsWith('play/'))
    ?.slice('play/'.length);
  return game ? { label, game, route: `/play/${game}/` } : { label, route, words: rewritten[0]?.text };
}
