// The campaign's one calendar, and its scenes.
import type { Marks } from '../roll/state.ts';
import { SCENE_MARK } from '../table/table.ts';
import type { Values } from '../table/variable.ts';

/** It is kept among the values. No variable's name has a space, so none can clash with it. */
export const DAY = 'campaign day';

export const dayIn = (values: Values): number => Number(values[DAY] ?? 1);

/** The marks that outlast a scene. */
export const lastingMarks = (marks: Marks): Marks =>
  Object.fromEntries(Object.entries(marks).filter(([, rows]) => !rows.some((row) => row.startsWith(SCENE_MARK))));
