import { storedResult, type Result } from 'rollbook/game';
import type { Entry } from 'rollbook/screen';
import { kindsIn, type Kind } from '../fight.ts';
import { foesIn } from '../foes.ts';

/** The newest of these journal entries that rolled monsters. */
export function latestFight(entries: Entry[]): { number: number; result: Result; kinds: Kind[] } | undefined {
  return entries
    .flatMap(({ number, roll }) => (roll ? { number, result: storedResult(roll) } : []))
    .map((rolled) => ({ ...rolled, kinds: kindsIn(foesIn(rolled.result)) }))
    .find(({ kinds }) => kinds.length > 0);
}
