// A hero's card: the figures that play needs, and no record of how they were arrived at.
import type { Damage } from '../compendium/plain-dice.ts';
import type { Feature } from '../compendium/schema.ts';
import { modifierOf, type Ability, type DamageType, type Skill } from '../compendium/terms.ts';
import type { Vitals } from './vitals.ts';

export const COINS = ['pp', 'gp', 'ep', 'sp', 'cp'] as const;
export type Purse = Partial<Record<(typeof COINS)[number], number>>;

/** What a weapon may be that gets past a resistance. */
export const MAKES = ['magical', 'silvered', 'adamantine'] as const;
export type Make = (typeof MAKES)[number];

export interface Attack {
  name: string;
  toHit: number;
  damage: Damage[];
  isRanged?: boolean;
  made?: Make;
}

export interface HeroFeature extends Feature {
  /** It spends a spell slot, and adds a die for each level above the first. */
  slot?: boolean;
  /** When one that adds to a hit is taken for granted: an opening is advantage, or an ally at hand. */
  suits?: 'an opening' | 'the wounded';
  /** The hero's healing spells add 2 + their level. */
  boostsHealing?: boolean;
  /** As a reaction, it halves one hit. */
  halves?: boolean;
}

export interface Thing {
  name: string;
  count: number;
}

export interface Card extends Vitals {
  /** Such as "dwarf fighter". */
  about: string;
  /** The ready-made hero that it began as. */
  origin?: string;
  level: number;
  ac: number;
  speed: number;
  abilities: Record<Ability, number>;
  /** What is added to the ability's modifier, so that each follows a change of score. */
  initiative: number;
  saves: Partial<Record<Ability, number>>;
  skills: Partial<Record<Skill, number>>;
  resistant: DamageType[];
  attacks: Attack[];
  /** The least face of the d20 that makes a weapon's hit critical. */
  critical: number;
  casting: { ability: Ability; dc: number; toHit: number };
  spells: { name: string; level: number }[];
  /** How many of each level, from the first. */
  slots: number[];
  slotsReturn: 'long rest' | 'short rest';
  features: HeroFeature[];
  /** The sides of a Hit Die. There is one for each level. */
  hitDie: number;
  /** It follows the house rule of healing surges. */
  surges: boolean;
  xp: number;
  purse: Purse;
  pack: Thing[];
}

/** By the hero's place in the party. A hero who is kept on paper has none. */
export type Cards = Readonly<Partial<Record<number, Card>>>;

// prettier-ignore
export const SKILL_ABILITIES: Record<Skill, Ability> = {
  acrobatics: 'dex', 'animal handling': 'wis', arcana: 'int', athletics: 'str', deception: 'cha', history: 'int',
  insight: 'wis', intimidation: 'cha', investigation: 'int', medicine: 'wis', nature: 'int', perception: 'wis',
  performance: 'cha', persuasion: 'cha', religion: 'int', 'sleight of hand': 'dex', stealth: 'dex', survival: 'wis',
};

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

export const proficiencyAt = (level: number): number => 1 + Math.ceil(level / 4);

export const saveBonus = (card: Card, ability: Ability): number =>
  modifierOf(card.abilities[ability]) + (card.saves[ability] ?? 0);

export const skillBonus = (card: Card, skill: Skill): number =>
  modifierOf(card.abilities[SKILL_ABILITIES[skill]]) + (card.skills[skill] ?? 0);

export const initiativeBonus = (card: Card): number => modifierOf(card.abilities.dex) + card.initiative;

/** An average person of this level, for the player to correct. */
export function blankCard(level: number): Card {
  const [hp, proficiency] = [8 + 5 * (level - 1), proficiencyAt(level)];
  return {
    about: '',
    level,
    hp,
    left: hp,
    ac: 10,
    speed: 30,
    abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
    initiative: 0,
    saves: {},
    skills: {},
    resistant: [],
    attacks: [],
    critical: 20,
    casting: { ability: 'int', dc: 8 + proficiency, toHit: proficiency },
    spells: [],
    slots: [],
    slotsReturn: 'long rest',
    features: [],
    hitDie: 8,
    surges: false,
    xp: 0,
    purse: {},
    pack: [],
  };
}

/** Adds things to the pack, or with a count below 0 takes them out. */
export function withThing(card: Card, { name, count }: Thing): Card {
  const at = card.pack.findIndex((one) => one.name.toLowerCase() === name.toLowerCase());
  const pack =
    at < 0
      ? [...card.pack, { name, count }]
      : card.pack.with(at, { ...card.pack[at]!, count: card.pack[at]!.count + count });
  return { ...card, pack: pack.filter((one) => one.count > 0) };
}
