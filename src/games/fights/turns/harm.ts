// How much a monster stands to gain from each of its moves, as damage or its equal in conditions.
import {
  aimOf,
  has,
  hasFaced,
  isOpenTo,
  meanOf,
  reachOf,
  worksOn,
  type Act,
  type Condition,
  type Creature,
  type Move,
} from 'rollbook/game';

/** The damage that a condition is worth. */
const WORTH: Partial<Record<Condition, number>> = {
  paralyzed: 14,
  petrified: 14,
  stunned: 12,
  unconscious: 12,
  incapacitated: 8,
  restrained: 5,
  blinded: 4,
  frightened: 3,
  poisoned: 3,
  charmed: 2,
  grappled: 1,
  prone: 1,
};

function harmTo(target: Creature, act: Act, actor: Creature): number {
  const { damage = [], conditions = [], save } = act;
  const isClosed = !worksOn(act, target) || !isOpenTo(act, target) || hasFaced(actor, act, target);
  if (aimOf(act) !== 'enemy' || isClosed) return 0;
  const dealt = [...damage, ...(save?.damage ?? [])].reduce((sum, { dice }) => sum + meanOf(dice), 0);
  const fresh = [...conditions, ...(save?.conditions ?? [])].filter((one) => !has(target.vitals, one));
  const hampers = fresh.reduce((sum, one) => sum + (WORTH[one] ?? 0), 0);
  // A feature whose failure is only told in words is still worth using. Most such spells are not for a fight.
  return dealt + hampers + (save?.fail && !save.conditions && !act.spell ? 2 : 0);
}

/** With `target` for each act that takes one, and as many of the `enemies` as each other can reach. */
export function harmOf({ acts }: Move, actor: Creature, target: Creature, enemies: Creature[]): number {
  const reached = (act: Act) => (reachOf(act) > 1 ? enemies.slice(0, reachOf(act)) : [target]);
  return acts.flatMap((act) => reached(act).map((one) => harmTo(one, act, actor))).reduce((sum, one) => sum + one, 0);
}

/** Those that would do any harm, the worst first. Of two that do the same, the simpler leads. */
export function byHarm(moves: Move[], actor: Creature, enemies: Creature[]): Move[] {
  const worst = (move: Move) => Math.max(0, ...enemies.map((target) => harmOf(move, actor, target, enemies)));
  return moves
    .map((move) => ({ move, harm: worst(move) }))
    .filter(({ harm }) => harm > 0)
    .toSorted((a, b) => b.harm - a.harm || a.move.acts.length - b.move.acts.length)
    .map(({ move }) => move);
}
