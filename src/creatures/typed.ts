// What a player types on a card → its figures.
import { damageWords } from '../compendium/effect-words.ts';
import { plainDamage, plainDice, type Damage } from '../compendium/plain-dice.ts';
import { DAMAGE_TYPES, type DamageType } from '../compendium/terms.ts';
import { Fault } from '../dice/fault.ts';
import type { Card, HeroFeature } from './card.ts';
import { BASICS } from './creature.ts';

const tidied = (typed: string) => typed.normalize('NFKC').trim().replace(/\s+/g, ' ').replace(/\.$/, '');

function typedDice(typed: string): string {
  const dice = plainDice(tidied(typed));
  if (!dice) throw new Fault(`"${typed}" is not dice. Write it like 2d6 + 3.`);
  return dice;
}

/** Such as "1d8 + 3 slashing plus 1d6 fire". Dice alone keep the type that they had. */
export function typedDamage(typed: string, type: DamageType = 'slashing'): Damage[] {
  return tidied(typed)
    .split(/ (?:plus|and) |, ?|(?<=\p{L}{3}) ?\+ ?| ?\+ ?(?=\d*d\d)/iu)
    .map((part) => {
      const damage = plainDamage(part) ?? plainDamage(`${part} ${type}`);
      if (damage) return damage;
      throw new Fault(
        `"${part}" is not damage. Write it like 1d8 + 3 slashing. The types are ${DAMAGE_TYPES.join(', ')}.`,
      );
    });
}

/** Moves are known by their names, so no two on a card share one. */
export function freshName(wanted: string, { attacks, features, spells }: Card): string {
  const taken = [...attacks, ...features, ...spells, ...Object.values(BASICS)].map(({ name }) => name);
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} ${number}`;
  return name;
}

export const DOINGS = [
  'is only words',
  'is shown each turn',
  'heals you',
  'heals anyone',
  'adds to a hit',
  'adds to a hit, for a slot',
  'halves a hit on you',
] as const;

type Doing = (typeof DOINGS)[number];

/** Absent for one that calls for a save, which only a ready-made hero has. */
export function doingOf({ save, heals, affects, adds_to: addsTo, slot, halves, when }: HeroFeature): Doing | undefined {
  if (save) return undefined;
  if (heals) return affects === 'self' ? 'heals you' : 'heals anyone';
  if (addsTo) return slot ? 'adds to a hit, for a slot' : 'adds to a hit';
  return halves ? 'halves a hit on you' : when?.includes('acts') ? 'is shown each turn' : 'is only words';
}

export const diceOfFeature = ({ heals, extra, damage, save }: HeroFeature): string =>
  heals ?? extra ?? damageWords(damage ?? save?.damage);

/** The fields that make a feature do this, with these dice. What it adds to a hit may name a type of its own. */
export function doing(feature: HeroFeature, does: Doing | undefined, typed?: string): Partial<HeroFeature> {
  if (!does) return { save: { ...feature.save!, damage: typedDamage(typed!, feature.save!.damage?.[0]?.type) } };
  const dice = typed ?? feature.heals ?? feature.extra ?? feature.damage?.[0]?.dice ?? '1d6';
  const [heals, adds] = [does.startsWith('heals'), does.startsWith('adds')];
  const hasType = !plainDice(tidied(dice));
  return {
    heals: heals ? typedDice(dice) : undefined,
    affects: does === 'heals you' ? 'self' : undefined,
    adds_to: adds ? ['weapon'] : undefined,
    extra: adds && !hasType ? typedDice(dice) : undefined,
    damage: adds && hasType ? typedDamage(dice) : undefined,
    slot: does === 'adds to a hit, for a slot',
    halves: does === 'halves a hit on you',
    when: does === 'is shown each turn' ? ['acts'] : undefined,
  };
}
