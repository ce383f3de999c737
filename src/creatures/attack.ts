// One attack roll, with the reactions that it invites.
import { attackEdge, has, isEveryHitCritical } from './conditions.ts';
import { acOf, BASICS, type Act, type Creature } from './creature.ts';
import { d20, type Edge } from './d20.ts';
import { remindersFor, type Draft } from './draft.ts';
import { isReactionSpell, spellMove, type Move } from './moves.ts';
import { blessing } from './saves.ts';
import { statusOf } from './statuses.ts';
import { canSpend, REACTION } from './uses.ts';
import { withoutStatuses } from './vitals.ts';

export interface Hit {
  /** For a target on paper, that it may have. */
  lands: boolean;
  isCritical: boolean;
  edge: Edge;
  words: string;
}

export const COVER = { name: 'Cover', bonus: 2 };

const canReact = ({ vitals }: Creature) => canSpend(vitals, REACTION) && !has(vitals, 'incapacitated');

/** A parry or a spell that would raise the target's AC by this much or more. */
function guardOf(target: Creature, needed: number, isMelee: boolean): Move | undefined {
  const parries = isMelee ? target.reactions.map((act): Move => ({ name: act.name, acts: [act], spends: [] })) : [];
  const spells = target.spells.filter(isReactionSpell).flatMap((known) => spellMove(known, target) ?? []);
  return [...parries, ...spells].find(
    ({ acts, spends }) => (acts[0]!.ac_bonus ?? 0) >= needed && spends.every((use) => canSpend(target.vitals, use)),
  );
}

/** The name of the reaction that turns a hit aside, if any does. A monster uses its own, and a hero's is offered. */
function guarded(draft: Draft, at: number, target: Creature, needed: number, isMelee: boolean): string | undefined {
  const guard = canReact(target) ? guardOf(target, needed, isMelee) : undefined;
  if (!guard || !draft.option(`${target.name}: ${guard.name}`, !target.isHero)) return undefined;
  draft.spend(target.id, REACTION, ...guard.spends);
  const [act] = guard.acts;
  if (act!.spell) {
    const lead = `${target.name} casts ${guard.name}`;
    draft.add({ at, target: target.id, lead, words: '', statuses: [statusOf(act!, target, target)] });
  }
  return guard.name;
}

export function rollAttack(draft: Draft, act: Act, at: number, target: Creature): Hit {
  const { actor, roll } = draft;
  const isMelee = act.attack !== 'ranged';
  const edge = draft.choice.edge ?? attackEdge(actor.vitals, target.vitals, isMelee);
  draft.offer.edge ??= edge;
  draft.remind(...remindersFor(actor, 'attacks'), ...remindersFor(target, 'attacked'));
  draft.change(
    actor.id,
    withoutStatuses(actor.vitals, ({ name }) => name === BASICS.help.name),
  );

  const face = d20(roll, edge, `${actor.name}: ${act.name}, to hit`, `attack ${at}`);
  const total = face + (act.to_hit ?? 0) + blessing(actor, roll, `attack ${at}`);
  const miss = (words: string): Hit => ({ lands: false, isCritical: false, edge, words });
  if (face === 1) {
    draft.remind(...remindersFor(actor, 'fumbles'));
    return miss('a natural 1 misses');
  }
  if (face >= (act.spell ? 20 : actor.critical))
    return { lands: true, isCritical: true, edge, words: `${total} is a critical hit` };
  if (target.isOnPaper) return { lands: true, isCritical: false, edge, words: `${total} to hit` };

  const ac = acOf(target) + (draft.option(COVER.name) ? COVER.bonus : 0);
  if (total < ac) return miss(`${total} misses`);
  const guard = guarded(draft, at, target, total - ac + 1, isMelee);
  if (guard) return miss(`${total} misses (${guard})`);
  const isCritical = isEveryHitCritical(target.vitals, isMelee);
  return { lands: true, isCritical, edge, words: `${total} ${isCritical ? 'is a critical hit' : 'hits'}` };
}

/** Whether the target halves this hit with its reaction. */
export function dodges(draft: Draft, target: Creature): boolean {
  const dodge = canReact(target) ? target.reactions.find(({ halves }) => halves) : undefined;
  if (!dodge || !draft.option(`${target.name}: ${dodge.name}`)) return false;
  draft.spend(target.id, REACTION);
  return true;
}
