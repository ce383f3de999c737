import type { Direction } from '../../campaign/history.ts';
import { takeStep } from '../../campaign/take-step.ts';
import { Fault } from '../../dice/fault.ts';
import { store } from './store.ts';
import { pageOf } from './undo.ts';

let isLeaving = false;
addEventListener('pageshow', () => (isLeaving = false));

/** Undoes or redoes a step. A change that another page shows takes the player there. */
export async function takeNext(direction: Direction) {
  const step = store.view[direction];
  // Further taps would take steps that the player has not been shown.
  if (!step || isLeaving) return;
  const page = pageOf(step);
  const isTaken = await store.take(direction, takeStep);
  if (isTaken === false) throw new Fault('That has changed again since, so it was left as it is.');
  if (!isTaken || !page || store.unsaved) return;
  isLeaving = true;
  location.assign(page);
}
