// Whom a move is aimed at, until the player says otherwise.
import {
  aimOf,
  hasFaced,
  isDead,
  isDying,
  isUp,
  leadingAct,
  mostHp,
  reachOf,
  worksOn,
  type Creature,
  type Move,
} from 'rollbook/game';
import type { Battle } from '../battle.ts';
import { enemiesOf, helpable } from './choose.ts';
import { harmOf } from './harm.ts';
import type { Tactic } from './slots.ts';

/** All whom the player could aim a move at. An area can catch a friend. */
export function possibleTargets(move: Move, actor: Creature, all: Creature[]): Creature[] {
  const lead = leadingAct(move);
  const aim = aimOf(lead);
  const present = all.filter((one) => (one.isHero ? !isDead(one.vitals) : isUp(one)));
  const friends = present.filter(({ isHero }) => isHero === actor.isHero);
  const enemies = present.filter(({ isHero }) => isHero !== actor.isHero);
  if (aim === 'self') return [];
  if (aim === 'friend') return lead.basic ? friends.filter(({ id }) => id !== actor.id) : friends;
  if (aim === 'anyone') return [...enemies, ...friends];
  return reachOf(lead) === Infinity ? [...enemies, ...friends.filter(({ id }) => id !== actor.id)] : enemies;
}

const need = ({ vitals }: Creature) => (isDying(vitals) ? Infinity : mostHp(vitals) - vitals.left);

function friendsFor(move: Move, actor: Creature, battle: Battle): Creature[] {
  const { heals, basic } = leadingAct(move);
  const friends = possibleTargets(move, actor, battle.all);
  if (basic === 'help' && !actor.isHero) return [helpable(battle) ?? [], friends].flat();
  const selfFirst = friends.toSorted((a, b) => Number(b.id === actor.id) - Number(a.id === actor.id));
  // A monster's tactics only ever have it heal itself.
  if (!actor.isHero && reachOf(leadingAct(move)) === 1) return selfFirst;
  return heals || basic === 'stabilise' ? selfFirst.toSorted((a, b) => need(b) - need(a) || 0) : selfFirst;
}

/** Shares out a die: a d4 between two, and a d6 between three. */
function rolledTarget(targets: Creature[], actor: Creature, battle: Battle): Creature {
  const shares = targets.map(({ name }, at) => `${2 * at + 1}–${2 * at + 2} ${name}`).join(', ');
  return targets[
    Math.ceil(battle.roll(`d${2 * targets.length}`, `${actor.name}’s target: ${shares}`, 'target') / 2) - 1
  ]!;
}

function enemyFor(move: Move, actor: Creature, battle: Battle, tactic?: Tactic): Creature | undefined {
  const enemies = enemiesOf(actor, battle.all);
  const isCharmedBy = ({ id }: Creature) =>
    actor.vitals.statuses?.some(({ from, conditions }) => from === id && conditions.includes('charmed'));
  const open = enemies.filter((one) => harmOf(move, actor, one, enemies) > 0 && !isCharmedBy(one));
  const targets = open.length > 0 ? open : enemies;
  const withId = (id?: string) => targets.find((one) => one.id === id);
  // Where it has been fighting is the best guess at who is nearest.
  const isRolled = tactic && !tactic.options.includes('names its target') && targets.length > 1;
  if (!isRolled) return withId(battle.turns.facing[actor.id]) ?? targets[0];
  return withId(tactic.target) ?? rolledTarget(targets, actor, battle);
}

export function usualTargets(move: Move, actor: Creature, battle: Battle, tactic?: Tactic): Creature[] {
  const lead = leadingAct(move);
  const reach = reachOf(lead);
  switch (aimOf(lead)) {
    case 'self':
      return [actor];
    case 'anyone':
      return [];
    case 'friend':
      return friendsFor(move, actor, battle).slice(0, reach);
    case 'enemy': {
      if (reach === 1) return [enemyFor(move, actor, battle, tactic) ?? []].flat();
      const enemies = enemiesOf(actor, battle.all);
      return enemies.filter((one) => worksOn(lead, one) && !hasFaced(actor, lead, one)).slice(0, reach);
    }
  }
}
