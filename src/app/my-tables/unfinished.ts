// What is in a table's editor, kept as a draft until the table is.
import { draft } from '../store/drafts.ts';
import type { BoxText } from './open-file.ts';

export interface Unfinished {
  source: BoxText;
  /** Titles that the player has typed, by each table's id. */
  titles: Record<string, string>;
}

/** `id` is that of the table being edited, if it is not a new one. */
const draftOf = (id = '') => draft('table', id);

export const unfinished = (id?: string): Unfinished | undefined => JSON.parse(draftOf(id).text ?? 'null') ?? undefined;

export const setUnfinished = (id: string | undefined, work?: Unfinished) =>
  draftOf(id).set(work && JSON.stringify(work));
