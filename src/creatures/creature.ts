// A hero or a monster, as the rules of a fight see either.
import type { Feature, Defence } from '../compendium/schema.ts';
import type { Monster, Spell } from '../compendium/entry.ts';
import type { Ability, Condition, MonsterType, Skill } from '../compendium/terms.ts';
import type { HeroFeature, Make } from './card.ts';
import type { Use } from './uses.ts';
import { isDead, type Vitals } from './vitals.ts';

/** The things that anyone can do, which no stat block lists. */
export type Basic = 'dodge' | 'help' | 'shove' | 'escape' | 'stabilise' | 'wait' | 'flee' | 'surrender';

/** One attack, spell, trait or other thing that a creature has. */
export interface Act extends HeroFeature {
  basic?: Basic;
  made?: Make;
  /** The thing in the pack that it uses up. */
  thing?: string;
  /** What it spends besides its own uses. */
  spends?: Use;
  spell?: Pick<Spell, 'level' | 'concentration' | 'duration' | 'again'> & { isClose: boolean; isReaction: boolean };
}

export interface KnownSpell {
  spell: Spell;
  dc?: number;
  toHit?: number;
  modifier: number;
  /** The caster's level, which a cantrip grows with. */
  level: number;
  /** The slots that it is cast from. Without them it is cast at will, or so many times a day. */
  slots?: number[];
  daily?: number;
  boostsHealing?: boolean;
}

export interface Creature {
  id: string;
  name: string;
  isHero: boolean;
  /** Its figures are on the player's own sheet, so what happens to it can only be said. */
  isOnPaper?: boolean;
  /** Absent for a monster with no stat block. */
  type?: MonsterType;
  size?: Monster['size'];
  ac: number;
  vitals: Vitals;
  modifiers: Record<Ability, number>;
  saves: Partial<Record<Ability, number>>;
  skills: Partial<Record<Skill, number>>;
  initiative: number;
  critical: number;
  vulnerable: Defence[];
  resistant: Defence[];
  immune: Defence[];
  immuneConditions: Condition[];
  traits: Act[];
  actions: Act[];
  reactions: Act[];
  legendary: Feature[];
  legendaryActions: number;
  spells: KnownSpell[];
  slots: number[];
}

export const BASICS = {
  dodge: {
    name: 'Dodge',
    basic: 'dodge',
    affects: 'self',
    text: 'Until its next turn, attacks on it have disadvantage and its Dex saves have advantage.',
  },
  help: { name: 'Help', basic: 'help' },
  shove: { name: 'Shove', basic: 'shove' },
  escape: { name: 'Escape', basic: 'escape', affects: 'self' },
  stabilise: { name: 'Stabilise', basic: 'stabilise' },
  wait: { name: 'Wait', basic: 'wait', affects: 'self' },
  flee: { name: 'Flee', basic: 'flee', affects: 'self', text: 'Whoever is beside it may make an opportunity attack.' },
  surrender: { name: 'Surrender', basic: 'surrender', affects: 'self' },
} satisfies Record<Basic, Act>;

/** A creature of which only a name and what has happened to it are known. */
export const bareCreature = (id: string, name: string, vitals: Vitals): Creature => ({
  id,
  name,
  isHero: false,
  ac: 10,
  vitals,
  modifiers: { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0 },
  saves: {},
  skills: {},
  initiative: 0,
  critical: 20,
  vulnerable: [],
  resistant: [],
  immune: [],
  immuneConditions: [],
  traits: [],
  actions: [],
  reactions: [],
  legendary: [],
  legendaryActions: 0,
  spells: [],
  slots: [],
});

export const onPaper = (id: string, name: string): Creature => ({
  ...bareCreature(id, name, { hp: 1, left: 1 }),
  isOnPaper: true,
});

export const isUp = ({ vitals }: Creature): boolean => vitals.left > 0 && !isDead(vitals);

export const traitOf = ({ traits }: Creature, name: string): Act | undefined => traits.find((one) => one.name === name);

export const acOf = ({ ac, vitals: { statuses = [] } }: Pick<Creature, 'ac' | 'vitals'>): number =>
  statuses.reduce((sum, status) => sum + (status.ac ?? 0), ac);
