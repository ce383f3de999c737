// One attack roll, with the reactions that it invites and the damage that can be added to it.
import { keyOf } from '../compendium/entry.ts';
import { added, type Damage } from '../compendium/plain-dice.ts';
import { attackEdge, has, isEveryHitCritical, isUnder } from './conditions.ts';
import { acOf, BASICS, isUp, type Act, type Creature } from './creature.ts';
import { d20, type Edge } from './d20.ts';
import { remindersFor, type Draft } from './draft.ts';
import { isReactionSpell, spellMove, usesOf, type Move } from './moves.ts';
import { blessing } from './saves.ts';
import { statusOf } from './statuses.ts';
import { canSpend, REACTION, slotKey, slotsLeft, type Use } from './uses.ts';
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
  if (face === 1) draft.remind(...remindersFor(actor, 'fumbles'));
  if (face === 1) return miss('a natural 1 misses');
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

/** An act's damage, or the other damage that it has for some case. */
export function damageOf(draft: Draft, { name, damage = [], or = [] }: Act): Damage[] {
  const { hp, left } = draft.actor.vitals;
  const other = or.find(({ when, bloodied }) => (bloodied ? left <= hp / 2 : draft.option(`${name} ${when}`)));
  return other?.damage ?? damage;
}

/** Where a rider turns on where everyone stands, it waits for the player. */
function isUsual({ uses, suits }: Act, draft: Draft, target: Creature, edge: Edge): boolean {
  const { actor, all } = draft;
  if (!actor.isHero || uses?.per !== 'turn') return false;
  if (suits === 'the wounded') return target.vitals.left < target.vitals.hp;
  const hasAlly = all.some((one) => one.isHero && one.id !== actor.id && isUp(one));
  return !suits || edge === 'advantage' || (hasAlly && edge === 'normal');
}

function costOf(rider: Act, actor: Creature): { uses: Use[]; steps: number } | undefined {
  const [level] = rider.slot ? slotsLeft(actor.vitals, actor.slots) : [1];
  if (!level) return undefined;
  const uses = [...usesOf(rider, actor), ...(rider.slot ? [{ key: slotKey(level), of: actor.slots[level - 1]! }] : [])];
  return uses.every((use) => canSpend(actor.vitals, use)) ? { uses, steps: level - 1 } : undefined;
}

/** The traits and spells that add to this hit, each with its damage. A trait does so once in a move. */
export function ridersOn(draft: Draft, act: Act, target: Creature, hit: Hit): Act[] {
  const { actor, riders: used } = draft;
  const isWeapon = !act.spell && !act.spell_attack;
  const fits = ({ adds_to: names = [] }: Pick<Act, 'adds_to'>) =>
    names.some((name) => (name === 'weapon' ? isWeapon : keyOf(name) === keyOf(act.name)));
  const withDamage = (rider: Act, steps = 0): Act => {
    const damage = rider.extra ? [{ dice: rider.extra, type: act.damage?.[0]?.type ?? 'force' }] : rider.damage;
    return {
      ...rider,
      damage: damage?.map((one) => ({ ...one, dice: added(one.dice, one.dice.replace(/^\d+(d\d+).*/, '1$1'), steps) })),
    };
  };

  const spells = actor.spells
    .map(({ spell: { name, adds_to, extra, damage, once } }): Act => ({ name, adds_to, extra, damage, once }))
    .filter((spell) => fits(spell) && isUnder(actor.vitals, spell.name) && draft.option(spell.name, !spell.once));
  const traits = actor.traits.filter(fits).flatMap((trait) => {
    const cost =
      used.has(trait.name) || (trait.slot && act.attack === 'ranged') ? undefined : costOf(trait, draft.actor);
    if (!cost) return [];
    draft.remind({
      name: trait.name,
      text: [trait.targets && `Against ${trait.targets}.`, trait.text].filter(Boolean).join(' '),
    });
    if (!draft.option(trait.name, isUsual(trait, draft, target, hit.edge))) return [];
    used.add(trait.name);
    draft.spend(actor.id, ...cost.uses);
    return withDamage(trait, cost.steps);
  });
  return [...spells.map((spell) => withDamage(spell)), ...traits];
}
