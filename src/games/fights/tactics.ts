import { capitalised, die, type Needs, type Turn } from 'rollbook/game';
import { countsOf, standing, type Fight } from './fight.ts';
import { pluralOf } from './names.ts';
import { TACTIC_TAGS } from './tactic-tags.ts';

export const TACTICS = 'combat/monster-ai';

/** For any game that calls `rollTactics`. */
export const TACTICS_NEEDS: Needs = { [TACTICS]: { tags: TACTIC_TAGS.forms } };

/** Shares out a die: a d4 between two, and a d6 between three. A lone hero needs no roll. */
export function rollTarget(targets: string[], title: string, turn: Turn, key?: string) {
  if (targets.length < 2) return;
  const options = targets.map((name, at) => ({ range: { min: 2 * at + 1, max: 2 * at + 2 }, text: [name] }));
  turn.request({ part: { kind: 'choice', dice: die(2 * targets.length), options } }, title, key);
}

/** One roll with Menace for each kind of monster still fighting, and a target unless its row names one. */
export function rollTactics(fight: Fight, targets: string[], turn: Turn): Fight {
  const values = turn.capped('menace', fight.menace);
  for (const [name, count] of countsOf(standing(fight))) {
    const who = count === 1 ? name : pluralOf(name);
    const result = turn.table(TACTICS, { values, title: capitalised(who), key: name });
    if (TACTIC_TAGS.count(result, 'names its target') === 0) rollTarget(targets, `Target of the ${who}`, turn, name);
  }
  return { ...fight, begun: true };
}
