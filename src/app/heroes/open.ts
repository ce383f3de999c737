// The heroes' drawers, whose code is fetched when one is first opened.
import { guarded, throwScriptMissing } from '../store/errors.ts';

export const withDrawers = (show: (drawers: typeof import('./drawers.tsx')) => Promise<void>) =>
  guarded(() => import('./drawers.tsx').then(show, throwScriptMissing));

/** At the card for this place in the party, or at the choice of a hero for it. */
export const openHeroes = (at?: number) => withDrawers(({ showHeroes }) => showHeroes(at));
