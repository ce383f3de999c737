// The ways into the heroes' drawers, whose code is fetched when it is first wanted.
import type { Call } from '../../creatures/calls.ts';
import { guarded, throwScriptMissing } from '../store/errors.ts';

const drawers = () => import('./drawers.tsx').catch(throwScriptMissing);

/** At the card for this place in the party, or at the choice of a hero for it. */
export const openHeroes = (at?: number) => guarded(async () => (await drawers()).showHeroes(at));

export const openCall = (call: Call) => guarded(async () => (await drawers()).showCall(call));
