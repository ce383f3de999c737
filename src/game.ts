// `rollbook/game`: what a game's rules are written with. It runs in Node and in a browser alike.
import type { ComponentType } from 'preact';
import type { Session } from './app/play/session.ts';
import type { Keeping } from './play/keeping.ts';
import type { Rules } from './play/referee.ts';

export interface GameDefinition<Game = unknown, Action = unknown> extends Rules<Game, Action>, Keeping<Game, Action> {
  title: string;
  summary: string;
  /** The folder in `content/` that holds its rules. By default, its name. */
  system?: string;
  /** Its place in the list of games. */
  order?: number;
  /** Imports its screen, which only a browser can load. */
  screen(): Promise<{ Screen: ComponentType<{ session: Session<Game, Action> }> }>;
  /** A stylesheet in the game's folder, for its screen alone. */
  styles?: string;
  /** A set-up form, which can be filled in while the tables for play are on their way. */
  setup?: {
    /** The tables that it shows. */
    tables: string[];
    /** Whether an action needs the rest. */
    waits(action: Action): boolean;
  };
  /** Further pages: for each route, an Astro file in the game's folder. */
  pages?: Record<string, string>;
}

/** A game's `index.ts` exports this by default. */
export const defineGame = <Game, Action>(game: GameDefinition<Game, Action>): GameDefinition<Game, Action> => game;

// Writing rules.
export { attempt, Fault } from './dice/fault.ts';
export { needsOfEach, type Needs } from './play/needs.ts';
export { heroName } from './play/party.ts';
export type { Overruling, Rules } from './play/referee.ts';
export { pointsSpentOn, shiftOf, shiftsOn, type Spend } from './play/spends.ts';
export { defineTags, type TagName } from './play/tags.ts';
export { plus, type Turn } from './play/turn.ts';
export type { TableNeeds } from './table/needs.ts';

// Dice.
export { die, type Formula } from './dice/formula.ts';
export { parseFormula } from './dice/parse.ts';
export { seededDice } from './dice/seeded.ts';

// Reading results.
export { storedResult } from './play/first-release.ts';
export {
  headlineOf,
  isNothing,
  linksIn,
  nameIn,
  nodeOn,
  nodesOn,
  offersIn,
  openingNumber,
  withoutLinks,
  type Link,
} from './play/reading.ts';
export { childrenOf, nodesOf, textOf, type Result } from './roll/result.ts';
export { onTable, type Line, type Request, type Revision } from './roll/roll.ts';

// Reading tables, variables and marks.
export { environmentOf, valuesForEnvironment } from './play/environment.ts';
export { cellNumber, rowKeyed, rowName, rowWords, tableIn } from './play/reading.ts';
export { marksOn, withMark, withMarks, type Marks } from './roll/state.ts';
export { indexFor, rowFor, rowOdds } from './table/landing.ts';
export { likelihoodsOf } from './table/likelihood.ts';
export type { Reference } from './table/part.ts';
export { partsIn } from './table/walk.ts';
export { canBeMarked, markOf, type Library, type Row } from './table/table.ts';
export { numberIn, numberOf, type Value, type Values } from './table/variable.ts';

// Monsters.
export { CRS, xpOf, type Cr } from './compendium/challenge.ts';
export { pluralOf as usualPlural } from './compendium/plural.ts';
export { ENVIRONMENTS, type Environment, type MonsterType } from './compendium/terms.ts';

// Wording.
export { signed } from './dice/notation.ts';
export { capitalised, cellSpans, countOf, plainText } from './table/wording.ts';
