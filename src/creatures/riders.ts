// What a hit deals: its own damage, and the traits and spells that add to it.
import { keyOf } from '../compendium/entry.ts';
import { added, oneDieOf, type Damage } from '../compendium/plain-dice.ts';
import type { Hit } from './attack.ts';
import { isUnder } from './conditions.ts';
import { isUp, type Act, type Creature } from './creature.ts';
import type { Edge } from './d20.ts';
import type { Draft } from './draft.ts';
import { usesOf } from './moves.ts';
import { canSpend, slotKey, slotsLeft, type Use } from './uses.ts';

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
      damage: damage?.map((one) => ({ ...one, dice: added(one.dice, oneDieOf(one.dice), steps) })),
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
