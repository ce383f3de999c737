import type { Entry } from './entry.ts';

/** Whether fights and hero cards are run from it. Play screens fetch only these. */
export const isUsedInPlay = (entry: Entry): boolean =>
  entry.kind === 'monster' ||
  entry.kind === 'spell' ||
  (entry.kind === 'item' && entry.type === 'potion' && entry.actions.some(({ heals }) => heals));
