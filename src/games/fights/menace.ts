import type { Battle } from './battle.ts';
import { crValue, idOf, type Fight, type Foe } from './fight.ts';

const hurtBetween = (before: Fight, after: Fight): Foe[] =>
  after.foes.filter((foe) => before.foes.some((was) => idOf(was) === idOf(foe) && was.left > foe.left));

/** The monsters that are dead now and were not before. */
export const killedBetween = (before: Fight, after: Fight): Foe[] =>
  hurtBetween(before, after).filter(({ left }) => left === 0);

/** X for each monster that the heroes have wounded since `before`, or 2X if they have killed it. */
export function raiseMenace(battle: Battle, before: Fight, isByHeroes = true) {
  const { fight, turn } = battle;
  const killed = killedBetween(before, fight);
  const blows = isByHeroes ? hurtBetween(before, fight).length + killed.length : 0;
  battle.fight = { ...fight, menace: fight.menace + fight.x * blows, begun: true };
  // Treasure goes by the strongest monster slain in the latest fight.
  const [strongest] = fight.foes.filter(({ left }) => left === 0).toSorted((a, b) => crValue(b.cr) - crValue(a.cr));
  if (killed.length > 0) turn.set('cr', strongest!.cr);
}
