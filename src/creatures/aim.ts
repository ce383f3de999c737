// Whom an act is for.
import type { Act, Creature } from './creature.ts';
import { has } from './conditions.ts';
import type { Move } from './moves.ts';
import { spentOf } from './uses.ts';

/** "Anyone" is for a spell that is only told in words, whose targets the player marks. */
export type Aim = 'self' | 'friend' | 'enemy' | 'anyone';

export function aimOf(act: Act): Aim {
  const { affects, attack, save, damage, conditions = [], basic } = act;
  if (affects === 'self') return 'self';
  if (attack || save || damage || basic === 'shove' || conditions.some((one) => one !== 'invisible')) return 'enemy';
  if (act.heals || act.ac_bonus || act.roll_bonus || basic || conditions.length > 0) return 'friend';
  return act.spell ? 'anyone' : 'self';
}

/** How many creatures it can reach at once. */
export const reachOf = (act: Act): number =>
  act.affects === 'all' || aimOf(act) === 'anyone' ? Infinity : typeof act.affects === 'number' ? act.affects : 1;

/** The act that a move's targets are chosen for. In a Multiattack, that is an attack. */
export const leadingAct = ({ acts }: Move): Act => acts.find(({ attack }) => attack) ?? acts[0]!;

export const worksOn = ({ types, spares }: Act, { type }: Creature): boolean =>
  !type || ((types?.includes(type) ?? true) && !spares?.includes(type));

export const isOpenTo = ({ needs }: Act, { vitals }: Creature): boolean => !needs || has(vitals, ...needs);

/** An act that works only once is counted as spent on whoever has faced it. */
export const onceKey = ({ name }: Act, { id }: Creature): string => `${name} on ${id}`;

export const hasFaced = (actor: Creature, act: Act, target: Creature): boolean =>
  spentOf(actor.vitals, onceKey(act, target)) > 0;
