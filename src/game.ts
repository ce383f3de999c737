// `rollbook/game`: what a game's rules are written with. It runs in Node and in a browser alike.
import type { ComponentType } from 'preact';
import type { Session } from './app/play/session.ts';
import type { BookPartOf } from './play/book.ts';
import type { Keeping } from './play/keeping.ts';
import type { Rules } from './play/referee.ts';
import type { GuideProps, Visitable } from './play/visit.ts';

export interface GameDefinition<Game = unknown, Action = unknown>
  extends Rules<Game, Action>, Keeping<Game, Action>, Visitable<Game, Action> {
  title: string;
  summary: string;
  /** The folder in `content/` that holds its rules. By default, its name. */
  system?: string;
  /** Its place in the list of games. */
  order?: number;
  /** Imports its screen, which only a browser can load. */
  screen(): Promise<{ Screen: ComponentType<{ session: Session<Game, Action> }> }>;
  /** Imports a part that every other screen shows at its head, once this game has begun. */
  guide?(): Promise<{ Guide: ComponentType<GuideProps> }>;
  /** Imports what it gives to the campaign's book: its maps, and any further pages. */
  book?(): Promise<{ bookPartOf: BookPartOf<Game> }>;
  /** A file in the game's folder that exports `example`: a map for its chapter of the printed book. */
  example?: string;
  /** The action that begins a new game, for a link whose address ends in `#new`. */
  opening?: NoInfer<Action>;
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
export type { BookPart, Paragraph, Passage } from './play/book.ts';
export { rehearsal, type Example } from './play/example.ts';
export { needsOfEach, type Needs } from './play/needs.ts';
export type { Overruling, Rules } from './play/referee.ts';
export { pointsSpentOn, shiftOf, shiftsOn, type Spend } from './play/spends.ts';
export { defineTags, type TagName } from './play/tags.ts';
export type { Fighting, Pin } from './play/told.ts';
export type { Visit } from './play/visit.ts';
export { plus, type Turn } from './play/turn.ts';
export type { TableNeeds } from './table/needs.ts';

// Dice.
export { die, type Formula } from './dice/formula.ts';
export { parseFormula } from './dice/parse.ts';
export { seededDice } from './dice/seeded.ts';

// Reading results.
export { storedResult } from './play/first-release.ts';
export {
  firstNumber,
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
export { rollAside } from './roll/aside.ts';
export { childrenOf, nodesOf, textOf, type Result } from './roll/result.ts';
export { onTable, type Line, type Request, type Revision } from './roll/roll.ts';

// Reading tables, variables and marks.
export { environmentOf, valuesForEnvironment } from './play/environment.ts';
export { cellNumber, rowKeyed, rowName, rowWords, tableIn } from './play/reading.ts';
export { marksOn, SEEKS_CLUES, withMark, withMarks, type Marks } from './roll/state.ts';
export { indexFor, rowFor, rowOdds } from './table/landing.ts';
export { likelihoodsOf } from './table/likelihood.ts';
export type { Reference } from './table/part.ts';
export { partsIn } from './table/walk.ts';
export { canBeMarked, markOf, type Library, type Row } from './table/table.ts';
export { numberIn, numberOf, type Value, type Values } from './table/variable.ts';

// Monsters.
export { CRS, xpOf, type Cr } from './compendium/challenge.ts';
export { PICTURES } from './compendium/pictures.ts';
export { passivePerceptionOf, priceWords, stealthOf } from './compendium/wording.ts';
export { pluralOf as usualPlural } from './compendium/plural.ts';
export { ENVIRONMENTS, type Environment, type MonsterType } from './compendium/terms.ts';

// Heroes, and the rules of a fight.
export { hasCards, heroName, seatsOf } from './play/party.ts';
export { lootIn, lootWords, purseWords, takeLoot, type Loot } from './play/loot.ts';
export type { Compendium, Entry as CompendiumEntry } from './compendium/entry.ts';
export { meanOf } from './compendium/plain-dice.ts';
export { type Condition } from './compendium/terms.ts';
export { aimOf, hasFaced, isOpenTo, leadingAct, reachOf, worksOn } from './creatures/aim.ts';
export { ABILITY_NAMES, skillBonus, withThing, type Card, type Cards } from './creatures/card.ts';
export { carryOut, hasLapsed, release, releaseIdle, update, type Company } from './creatures/carry-out.ts';
export { checkBonus, checkDice, type Check } from './creatures/checks.ts';
export { canMove, checkEdge, has, isUnder, statusName } from './creatures/conditions.ts';
export { acOf, bareCreature, BASICS, isUp, type Act, type Creature } from './creatures/creature.ts';
export { d20, type Roller } from './creatures/d20.ts';
export { remindersFor } from './creatures/draft.ts';
export { heroCreature, heroId, hitDiceLeft, seatOf, SURGE, type Seat } from './creatures/hero.ts';
export { raisedTo } from './creatures/level.ts';
export { monsterCreature, monsterSurge } from './creatures/monster.ts';
export { legendaryMovesOf, movesOf, usesOf, type Move } from './creatures/moves.ts';
export { offerWords, type Choice, type Offer, type Reminder, type Strike } from './creatures/offer.ts';
export { afterPaying, worthOf } from './creatures/purse.ts';
export { resolve } from './creatures/resolve.ts';
export { cardsAfter, withSurgeDice } from './creatures/rest.ts';
export { rollDeathSave, rollSave, savedWords } from './creatures/saves.ts';
export { leftOf, LEGENDARY, REACTION, regained, slotKey, spending, spentOf } from './creatures/uses.ts';
export {
  conditionStatus,
  healed,
  isDead,
  isDying,
  mostHp,
  withoutStatuses,
  withStatus,
  type Status,
  type Vitals,
} from './creatures/vitals.ts';
export { landWound, stateWords } from './creatures/wounds.ts';

// Wording.
export { withAnd } from './table/lists.ts';
export { signed } from './dice/notation.ts';
export { capitalised, cellSpans, countOf, plainText } from './table/wording.ts';

// Tables for an evening on paper.
export { handoutOf, type Draw, type Handout } from './play/handout/handout.ts';

// Maps.
export { DOOR_KINDS, type Door, type DoorKind } from './maps/doors.ts';
export { lettered } from './maps/exits.ts';
export { bareSquares, furnish, isObstacle, nearest, squaresUnder } from './maps/furnish.ts';
export { FURNITURE, FURNITURE_NAMES, isFurniture, type FurnitureName, type Thing } from './maps/furniture.ts';
export * from './maps/geometry.ts';
export * from './maps/grid.ts';
export * from './maps/ink.ts';
export { listing, once, placeAt, withoutName, type MapPlace, type Plan, type Sign, type Spot } from './maps/plan.ts';
export { tilesFor } from './maps/tiles.ts';
export type { SymbolName } from './maps/symbols.ts';
export { GRIDDED, outlined, walled } from './maps/rooms.ts';
