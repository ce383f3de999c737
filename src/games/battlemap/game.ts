import { seatsOf, type Environment, type Request, type Seat } from 'rollbook/game';
import { isOn, NO_FIGHT, type Arrival, type Fight, type Kind } from '../fights/fight.ts';
import type { Site } from './map/site.ts';
import type { QuestOrder } from './ready/order.ts';
import type { Theme } from '../fights/themes.ts';

export const TABLES = {
  quest: 'battlemap/quest-type',
  title: 'words/quest-name',
  ranks: 'battlemap/ranked-monsters',
  move: 'battlemap/move',
  found: 'battlemap/what-found',
  story: 'battlemap/story-point',
  room: 'battlemap/room-contents',
  fight: 'battlemap/fight',
  encounter: 'battlemap/standard-encounter',
  event: 'battlemap/event',
  monsters: 'battlemap/monster',
  boss: 'battlemap/boss',
  treasure: 'treasure/individual',
} as const;

export const TRACKERS = [TABLES.event, TABLES.monsters, TABLES.encounter];

export const RANKS = ['minion', 'soldier', 'leader'] as const;
export type Rank = (typeof RANKS)[number];

/** The figures of the hero at the same place in the campaign's party. */
export interface Hero {
  /** Added to the d20 for initiative. */
  bonus: number;
  initiative: number;
  inspired: boolean;
  surged: boolean;
}

/** The player's choices, which carry over from quest to quest. */
export interface Setup {
  /** Blank, to roll one. */
  title: string;
  /** The key of a row of Quest Type. Absent, to roll one. */
  goal?: string;
  theme: Theme;
  /** The monsters that stand in place of the theme's suggestions. */
  picks: Partial<Record<Rank, Kind>>;
  storyPoints: number;
  place: 'dungeon' | 'wilderness';
  environment: Environment;
  crawl: 'full' | 'simplified';
  /** One Move roll serves both heroes. */
  together: boolean;
  /** Every monster slain has individual treasure. */
  treasure: boolean;
  /** The next map's. Until there is one, the screen gives it. */
  seed?: number;
  /** A map indoors is a natural cave. */
  cave?: boolean;
  ownMap?: boolean;
  /** In an adventure's lair, the villain and their guards take the place of the goal and the boss. */
  bosses?: Kind[];
  /** Of a quest that came whole from a seed. */
  ready?: { order: QuestOrder; story: string; site: { name: string; text: string }; outcome: string; bosses: Kind[] };
}

export interface Effect {
  name: string;
  text: string;
  /** The next Event roll, the next fight, the quest's end, or the end of that round. */
  until: 'event' | 'fight' | 'quest' | number;
  does?: 'lost' | 'sidekick';
}

export interface Quest {
  stage: 'setup' | 'crawl' | 'boss' | 'rewarded';
  title: string;
  /** The key of its row of Quest Type. */
  goal?: string;
  round: number;
  /** The Event roll is made, and the Monster roll is not. */
  monstersDue: boolean;
  /** The last Monster roll said to skip the next. */
  allAttack: boolean;
  /** How many heroes have had their Move roll this round. */
  moved: number;
  /** Story Points reached. */
  reached: number;
  site?: Site;
  /** The numbers of those that were picked out on the map, in order. */
  visited?: number[];
  clues: number;
  /** Clue Points that were in hand for the last roll. One that it gave cannot be spent on it. */
  spendable: number;
  rested: boolean;
  puzzle: boolean;
  effects: Effect[];
  fight: Fight;
  /** The monsters' place in the order, in a fight with ordinary initiative. */
  foeInitiative?: number;
  /** The rolls that winning this fight will earn. */
  spoils?: Request[];
  lastKill?: Arrival & { risen?: boolean };
}

export interface Battlemap extends Quest {
  setup: Setup;
  heroes: Hero[];
}

export const NO_QUEST: Quest = {
  stage: 'setup',
  title: '',

  round: 1,
  monstersDue: false,
  allAttack: false,
  moved: 0,
  reached: 0,
  clues: 0,
  spendable: 0,
  rested: false,
  puzzle: false,
  effects: [],
  fight: NO_FIGHT,
};

const HERO: Hero = { bonus: 0, initiative: 0, inspired: false, surged: false };

export const START: Battlemap = {
  ...NO_QUEST,
  heroes: [HERO, HERO],
  setup: {
    title: '',
    theme: 'warband',
    picks: {},
    storyPoints: 5,
    place: 'dungeon',
    environment: 'forest',
    crawl: 'full',
    together: false,
    treasure: false,
  },
};

export const isFull = (game: Battlemap): boolean => game.setup.crawl === 'full';
/** Whether monsters take ordinary turns, with no Monster roll. */
export const hasInitiative = (game: Battlemap): boolean => game.stage === 'boss' || !isFull(game);

/** The quest's heroes, whatever the campaign's count, and any sidekick. */
export function seatsIn({ heroes, effects }: Battlemap, company: Parameters<typeof seatsOf>[0]): Seat[] {
  const ally = effects.some(({ does }) => does === 'sidekick') ? 'Your sidekick' : '';
  return seatsOf(company, heroes.length, ally).map((seat) => ({
    ...seat,
    maySurge: heroes[seat.at]?.surged === false,
  }));
}

/** The numbers of the Story Points reached. Any that were not picked out on the map are the lowest of the rest. */
export function pointsReached({ reached, visited = [] }: Battlemap): number[] {
  const rest = Array.from({ length: reached }, (_, at) => at + 1).filter((one) => !visited.includes(one));
  return [...visited, ...rest].slice(0, reached);
}

export const isLost = (game: Battlemap): boolean => game.effects.some(({ does }) => does === 'lost');

export type Step =
  | 'begin'
  | 'puzzle'
  | 'move'
  | 'event'
  | 'monsters'
  /** A round of a fight in the simplified crawl. */
  | 'round'
  | 'reward'
  | 'level up';

/** What the rules call for now. */
export function nextStep(game: Battlemap): Step {
  if (game.stage === 'setup') return 'begin';
  if (game.stage === 'rewarded') return 'level up';
  if (game.puzzle) return 'puzzle';
  if (game.monstersDue) return 'monsters';
  if (isOn(game.fight)) return isFull(game) ? 'event' : 'round';
  if (game.stage === 'boss') return 'reward';
  return isFull(game) && game.moved >= game.heroes.length ? 'event' : 'move';
}

/** Who makes the next Move roll. */
export function mover({ setup, heroes, moved }: Battlemap, nameOf: (at: number) => string): string {
  const order = [...heroes.keys()].toSorted((a, b) => heroes[b]!.initiative - heroes[a]!.initiative);
  return setup.together ? 'both' : nameOf(order[moved % heroes.length]!);
}
