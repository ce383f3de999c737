import type { Fighting } from 'rollbook/game';
import { inWords, isOn, type Fight } from './fight.ts';

/** The line that the journal folds a fight to, as a step leaves it. */
export function fightingBetween(before: Fight, after: Fight): Fighting | undefined {
  if (isOn(after)) return { words: `Fighting ${inWords(after.foes)}.`, ...(!isOn(before) && { isFirst: true }) };
  if (!isOn(before)) return undefined;
  return {
    words: after.foes.length > 0 ? `You beat ${inWords(after.foes)}.` : `You broke off from ${inWords(before.foes)}.`,
  };
}
