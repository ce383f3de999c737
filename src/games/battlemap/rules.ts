import { capitalised, Fault, marksOn, withMark, withSurgeDice, type Rules, type Turn } from 'rollbook/game';
import { noteBreakOff } from '../fights/award.ts';
import { inWords, isOn, type Arrival, type Kind } from '../fights/fight.ts';
import { rollTactics, rollTarget, TACTICS } from '../fights/tactics.ts';
import type { FightAction } from '../fights/wounds.ts';
import { placed, withFought } from './arrivals.ts';
import {
  isFull,
  pointsReached,
  seatsIn,
  START,
  TABLES,
  type Battlemap,
  type Hero,
  type Rank,
  type Setup,
  type Step,
} from './game.ts';
import { ROOM_TABLES } from './map/site.ts';
import { fightingBetween } from '../fights/fighting.ts';
import { NEEDS } from './needs.ts';
import { begun, closed, inLastRoom, levelledUp, mapped, readied, rewarded, shareSetup, TOP_LEVEL } from './quest.ts';
import type { QuestOrder } from './ready/order.ts';
import { STORY_TABLES } from './ready/tables.ts';
import { played } from './results.ts';
import { nextRound, settled, withEvent, withMonsterRoll, withMove, withPuzzle } from './rounds.ts';
import { spoilsTaken } from './spoils.ts';
import { withSurgeSpent, withTurnsKept, withTurnsOver } from './turns.ts';

/** Only the first release tallied `foeInitiative`. */
type Tally = 'clues' | 'round' | 'reached' | 'foeInitiative';

export type BattlemapAction =
  | FightAction
  | { type: Exclude<Step, 'puzzle' | 'begin'> | 'room' | 'fight' | 'tactics' | 'target' | 'abandon' }
  /** With no seed, the player has their own map. */
  | { type: 'begin'; seed?: number }
  | { type: 'ready'; order: QuestOrder }
  | { type: 'map'; seed: number }
  /** With no number, the lowest that has not been reached. */
  | { type: 'story'; point?: number }
  | { type: 'puzzle'; solved: boolean }
  | { type: 'last room'; guard?: 'trap' | number }
  | { type: 'add'; kinds: Arrival[] }
  /** Only in a step of the first release, which paid for a spend before the step. */
  | { type: 'pay' }
  | { type: 'inspire'; at: number }
  | { type: 'rest'; rested: boolean }
  | { type: 'setup'; change: Partial<Setup> }
  | { type: 'pick'; rank: Rank; kind: Kind }
  | { type: 'level'; by: number }
  | { type: 'hero'; at: number; change: Partial<Hero> }
  | { type: 'tally'; name: Tally; by: number }
  | { type: 'foe initiative'; initiative: number }
  | { type: 'dismiss'; name: string }
  | { type: 'mark'; table: string; row: string; on: boolean }
  | { type: 'erase'; table: string };

function paid(game: Battlemap): Battlemap {
  if (game.clues < 1) throw new Fault('You have no Clue Point to spend.');
  return { ...game, clues: game.clues - 1, spendable: Math.max(0, game.spendable - 1) };
}

const withHero = (game: Battlemap, at: number, change: Partial<Hero>): Battlemap => ({
  ...game,
  heroes: game.heroes.with(at, { ...game.heroes[at]!, ...change }),
});

function withSetup(game: Battlemap, change: Partial<Setup>, turn: Turn): Battlemap {
  const after = { ...game, setup: { ...game.setup, ...(change.theme && { picks: {} }), ...change } };
  if (change.crawl ?? change.place ?? change.environment) shareSetup(after, turn);
  return isFull(after) ? after : { ...after, monstersDue: false, allAttack: false };
}

const targetsOf = (game: Battlemap, turn: Turn): string[] => seatsIn(game, turn).map(({ name }) => name);

/** In a crawl, every hero has the short rest of the healing surge rule. */
function rest(turn: Turn) {
  turn.pass('short rest');
  turn.changeCards((card) => (card.surges ? card : withSurgeDice(card)));
}

function atStoryPoint(game: Battlemap, point: number | undefined, turn: Turn): Battlemap {
  const before = pointsReached(game);
  if (point && before.includes(point)) throw new Fault(`You have reached Story Point ${point} already.`);
  const after = { ...game, reached: game.reached + 1, visited: point ? [...before, point] : before };
  return played(after, TABLES.story, turn, `Story Point ${pointsReached(after).at(-1)}`);
}

function reduce(game: Battlemap, action: BattlemapAction, turn: Turn): Battlemap {
  switch (action.type) {
    case 'begin':
      return action.seed === undefined ? begun(game, turn) : mapped(begun(game, turn), action.seed, turn.library);
    case 'ready':
      if (game.stage !== 'setup') throw new Fault('Finish this quest first, or give it up.');
      return readied(game, action.order, turn);
    case 'map':
      return mapped(game, action.seed, turn.library);
    case 'move':
      return withMove(game, turn);
    case 'event':
      return withEvent(game, turn);
    case 'monsters':
      return withMonsterRoll(game, turn);
    case 'round':
      turn.note('The fight goes on', `Round ${game.round + 1}.`);
      return nextRound(withTurnsOver(game));
    case 'story':
      return atStoryPoint(game, action.point, turn);
    case 'room':
    case 'fight':
      return played(game, TABLES[action.type], turn, action.type === 'fight' ? 'A fight' : undefined);
    case 'add':
      if (!isFull(game)) turn.note('On the map', `${capitalised(inWords(action.kinds))}.`);
      return placed(game, action.kinds, turn);
    case 'tactics':
      return { ...game, fight: rollTactics(game.fight, targetsOf(game, turn), turn) };
    case 'target':
      rollTarget(targetsOf(game, turn), 'It attacks', turn);
      return game;
    case 'puzzle':
      return withPuzzle(game, action.solved, turn);
    case 'last room':
      return inLastRoom(game, action.guard, turn);
    case 'reward':
      return rewarded(game, turn);
    case 'level up':
      return levelledUp(game, turn);
    case 'abandon':
      noteBreakOff(game.fight, seatsIn(game, turn), turn);
      turn.note('Given up', game.title);
      turn.pass('quest ends');
      return closed(game);
    case 'pay':
      return paid(game);
    case 'inspire':
      turn.remark('Spent', `1 Clue Point, to inspire ${turn.hero(action.at)}.`);
      return withHero(paid(game), action.at, { inspired: true });
    case 'rest':
      if (action.rested && game.rested) throw new Fault('You have had this quest’s one short rest.');
      if (action.rested) rest(turn);
      return { ...game, rested: action.rested };
    case 'setup':
      return withSetup(game, action.change, turn);
    case 'pick':
      return withSetup(game, { picks: { ...game.setup.picks, [action.rank]: action.kind } }, turn);
    case 'level':
      turn.set('level', Math.min(TOP_LEVEL, Math.max(1, Number(turn.value('level')) + action.by)));
      return game;
    case 'hero':
      return withHero(game, action.at, action.change);
    case 'tally':
      return { ...game, [action.name]: Math.max(0, (game[action.name] ?? 0) + action.by) };
    case 'foe initiative':
      return { ...game, foeInitiative: action.initiative };
    case 'dismiss':
      return { ...game, effects: game.effects.filter(({ name }) => name !== action.name) };
    case 'mark':
      turn.mark(action.table, marksOn(withMark(turn.state.marks, action.table, action.row, action.on), action.table));
      return game;
    case 'erase':
      turn.mark(action.table);
      return game;
    case 'apply':
      return withSurgeSpent(withFought(game, action, turn), game.fight);
    default:
      return withFought(game, action, turn);
  }
}

/** What comes of a fight's beginning or ending, whichever action brought that about. */
function withFightFollowed(before: Battlemap, game: Battlemap, turn: Turn): Battlemap {
  if (isOn(game.fight) === isOn(before.fight)) return game;
  const after = isOn(game.fight) ? game : spoilsTaken(game, turn);
  turn.pass(isOn(game.fight) ? 'fight begins' : 'fight ends');
  return after;
}

export const battlemap: Rules<Battlemap, BattlemapAction> = {
  name: 'battlemap',
  tables: [...Object.values(TABLES), ...Object.values(ROOM_TABLES), ...Object.values(STORY_TABLES), TACTICS],
  needs: NEEDS,
  readsCompendium: true,
  start: START,
  reduce(game, action, turn) {
    const after = settled(withFightFollowed(game, reduce(game, action, turn), turn));
    return withTurnsKept(game, after, ['event', 'monsters', 'round'].includes(action.type), turn);
  },
  // The step that brings monsters is part of the story.
  fighting: (before, after) => (isOn(before.fight) ? fightingBetween(before.fight, after.fight) : undefined),
  score: ({ clues, reached }) => ({ 'Clue Points': clues, 'Story Points': reached }),
};
