import type { Portal, Section } from './tiles.ts';

/** A kind of miniature that the player owns. Everything else refers to it by name. */
export interface Mini {
  name: string;
  cost: number;
  /** "LG", "NE", "LG/CG" or "Any". */
  alignment: string;
  level: number;
  owned: number;
}

export interface Member {
  name: string;
  /** A revived figure has half its hit points, and no spells or abilities, until the next rest. */
  state: 'fit' | 'fallen' | 'revived';
}

/** A name for each figure. */
export type Group = string[];

export const FOE_STATES = ['unaware', 'aware', 'routing', 'defeated'] as const;

export interface Foe {
  /** No two in play share one: "Goblin 2". */
  name: string;
  /** The name of its miniature. */
  mini?: string;
  level: number;
  state: (typeof FOE_STATES)[number];
  main?: boolean;
  /** It has been near a main monster, which helps it to rally from then on. */
  led?: boolean;
}

/** The level being played. */
export interface Delve {
  level: number;
  section: number;
  /** Sections without monsters since the last encounter. */
  empty: number;
  /** The numbers of the wandering groups that have been met. */
  met: number[];
  /** Those not yet opened, oldest first. */
  doors: { words: string; loud?: boolean; portal?: Portal }[];
  /** The map. A level from before there was one has only the sections that were opened since. */
  sections?: Section[];
  stairs: boolean;
  chamber: boolean;
  foes: Foe[];
  /** The place in `foes` to look from for the next to act. */
  turn: number;
  /** What the last level's aftermath left in force. */
  aftermath?: string;
  /** Set once the main monsters are beaten, with the aftermath for the level below. */
  rest?: { aftermath?: string };
}

export type Challenge = 'standard' | 'easier' | 'smaller' | 'humbler';

export interface Quest {
  minis: Mini[];
  /** Lines of the list that could not be read, kept until the player mends them. */
  unread: string;
  /** The point value of level 1. */
  points: number;
  challenge: Challenge;
  warband: Member[];
  morale: boolean;
  /** Victory points, and what has gone on revivals and in the shop. */
  earned: number;
  spent: number;
  items: { name: string; effect: string }[];
  /** For each level, the main monsters and then wandering groups 1 to 12. Empty until drawn. */
  groups: Group[][];
  seed: number;
  delve?: Delve;
}

export const LEVELS = 5;
export const WANDERING_GROUPS = 12;
export const MAIN = 0;
export const VICTORY_POINTS = 5;
export const REVIVAL_COST = 5;
export const MORALE_COST = 5;

export const NEW_QUEST: Quest = {
  minis: [],
  unread: '',
  points: 30,
  challenge: 'standard',
  warband: [],
  morale: false,
  earned: 0,
  spent: 0,
  items: [],
  groups: [],
  seed: 0,
};

export const miniNamed = ({ minis }: Quest, name: string): Mini | undefined => minis.find((mini) => mini.name === name);

export const costOf = (quest: Quest, group: Group): number =>
  group.reduce((sum, name) => sum + (miniNamed(quest, name)?.cost ?? 0), 0);

export const countIn = (group: Group, name: string): number => group.filter((one) => one === name).length;

/** "Ogre, 2 × Goblin". */
export const groupWords = (group: Group): string =>
  [...new Set(group)].map((name) => (countIn(group, name) > 1 ? `${countIn(group, name)} × ${name}` : name)).join(', ');

export const isStanding = (foe: Foe): boolean => foe.state !== 'defeated';

export type Phase = 'mustering' | 'exploring' | 'fighting' | 'victorious' | 'resting' | 'won' | 'lost';

export function phaseOf({ delve, warband }: Quest): Phase {
  if (!delve) return 'mustering';
  if (delve.rest) return delve.level === LEVELS ? 'won' : 'resting';
  if (warband.every(({ state }) => state === 'fallen')) return 'lost';
  if (delve.foes.some(isStanding)) return 'fighting';
  return delve.chamber ? 'victorious' : 'exploring';
}
