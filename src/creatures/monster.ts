// A stat block, as a creature in a fight.
import type { Compendium, Monster } from '../compendium/entry.ts';
import type { Spellcasting } from '../compendium/schema.ts';
import { ABILITIES, modifierOf, type Ability } from '../compendium/terms.ts';
import { BASICS, type Act, type Creature, type KnownSpell } from './creature.ts';
import { healingDice, SURGE } from './hero.ts';

type Modifiers = Record<Ability, number>;

function spellsOf(casting: Spellcasting, modifiers: Modifiers, compendium: Compendium): KnownSpell[] {
  const { dc, to_hit: toHit, slots, level = 1, spells = [], at_will: atWill = [], daily = {} } = casting;
  const modifier = modifiers[casting.ability];
  // A block that gives only one of the two implies the other.
  const caster = { dc: dc ?? 8 + (toHit ?? 2 + modifier), toHit: toHit ?? (dc ?? 10 + modifier) - 8, modifier, level };
  const known = (names: string[], how: Partial<KnownSpell>) =>
    names.map((name) => ({ spell: compendium.find('spell', name)!, ...caster, ...how }));
  return [
    ...known(spells, { slots }),
    ...known(atWill, {}),
    ...Object.entries(daily).flatMap(([times, names]) => known(names, { daily: Number(times) })),
  ];
}

/** A fight draws up each of its monsters many times in a step, and looking up their spells is the slow part. */
const SPELLS = new WeakMap<Monster, KnownSpell[]>();

/** Half its Hit Dice. */
export function monsterSurge({ hit_dice: hitDice, abilities }: Monster): Act[] {
  if (!hitDice?.includes('d')) return [];
  const [count, sides] = hitDice.split('d').map((part) => Number.parseInt(part));
  const heals = healingDice(Math.max(1, Math.floor(count! / 2)), sides!, modifierOf(abilities[2]!));
  return [{ name: SURGE, heals, affects: 'self' }];
}

/** `bare` has its id, name, AC and vitals, which the player may have changed. */
export function monsterCreature(bare: Creature, monster: Monster, compendium: Compendium): Creature {
  const { type, saves, skills, vulnerable, resistant, immune, traits, reactions, legendary, spellcasting } = monster;
  const scores = ABILITIES.map((ability, at) => [ability, modifierOf(monster.abilities[at]!)]);
  const modifiers = Object.fromEntries(scores) as Modifiers;
  if (!SPELLS.has(monster))
    SPELLS.set(
      monster,
      spellcasting.flatMap((casting) => spellsOf(casting, modifiers, compendium)),
    );
  const { dodge, help, shove, escape } = BASICS;
  return {
    ...bare,
    type,
    size: monster.size,
    modifiers,
    saves,
    skills,
    vulnerable,
    resistant,
    immune,
    traits,
    reactions,
    legendary,
    initiative: modifiers.dex,
    immuneConditions: monster.immune_conditions,
    actions: [...monster.actions, dodge, help, shove, escape, ...bare.actions],
    legendaryActions: legendary.length > 0 ? monster.legendary_actions : 0,
    spells: SPELLS.get(monster)!,
    slots: spellcasting.find(({ slots }) => slots)?.slots ?? [],
  };
}
