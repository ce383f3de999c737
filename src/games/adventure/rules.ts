import { Fault, type Rules, type Turn } from 'rollbook/game';
import { BESTIARY_NEEDS } from '../fights/foes.ts';
import {
  isUnderWay,
  LAIR_TAGS,
  LINE_NAMES,
  linesKnown,
  PARTS,
  villainOf,
  wordsOf,
  type Adventure,
  type Choices,
  type PartName,
} from './adventure.ts';
import { inAgreement, offered, ON_CARD, rerolled, revealed, written } from './parts.ts';
import { accepted, arrived, confronted, lost, TABLES, won } from './stages.ts';

export type AdventureAction =
  | { type: 'offer' | 'set out' | 'arrive' | 'confront' | 'win' | 'give up' }
  /** `began` is the last number in the journal. */
  | { type: 'accept'; began: number }
  /** With no journal `entry`, the player has judged something to be a clue. */
  | { type: 'clue'; entry?: number }
  | { type: 'reroll'; part: PartName }
  | { type: 'write'; part: PartName; words: string }
  | { type: 'choose'; choices: Choices }
  | { type: 'party'; name: 'level' | 'heroes'; value: number };

const START: Adventure = { parts: {}, choices: {}, began: 0, lastClue: 0 };

/** A second tap, or a stale tab, asks for a step that is already done. */
function at(game: Adventure, ...stages: Adventure['stage'][]): Adventure {
  if (!stages.includes(game.stage)) throw new Fault('The adventure has moved on. Look at its screen.');
  return game;
}

const underWay = (game: Adventure) => at(game, 'town', 'road', 'lair', 'showdown');

function withClue(game: Adventure, entry: number | undefined, turn: Turn): Adventure {
  if (entry !== undefined && entry <= game.lastClue) throw new Fault('That clue has been counted already.');
  if (linesKnown(game) === LINE_NAMES.length) throw new Fault(`You know all there is to know of ${villainOf(game)}.`);
  return revealed({ ...game, lastClue: entry ?? game.lastClue }, turn);
}

/** An offer may be changed freely. After that, the journal is told. */
function recorded(game: Adventure, part: PartName, turn: Turn): Adventure {
  if (isUnderWay(game)) turn.note(`${PARTS[part][0]}, changed`, wordsOf(game.parts[part]), ON_CARD);
  return game;
}

export const adventure: Rules<Adventure, AdventureAction> = {
  name: 'adventure',
  tables: [...Object.values(PARTS).map(([, table]) => table), ...Object.values(TABLES)],
  needs: {
    ...BESTIARY_NEEDS,
    [PARTS.lair[1]]: { tags: LAIR_TAGS.forms },
    [PARTS.reward[1]]: { tags: ['reward'], tagsOptional: true },
    'people/answer': { tags: ['clue', 'want', 'secret'], tagsOptional: true },
  },
  start: START,
  reduce(game, action, turn) {
    if (action.type === 'offer') return offered(START, turn);
    if (action.type === 'party') {
      turn.set(action.name, action.value);
      return game.stage === 'offer' ? rerolled(rerolled(game, 'foes', turn), 'reward', turn) : game;
    }
    if (!game.stage) throw new Fault('Begin an adventure first.');
    switch (action.type) {
      case 'reroll':
        return recorded(rerolled(game, action.part, turn), action.part, turn);
      case 'write':
        return recorded(written(game, action.part, action.words, turn), action.part, turn);
      case 'choose':
        return inAgreement({ ...game, choices: { ...game.choices, ...action.choices } }, turn);
      case 'accept':
        return accepted(at(game, 'offer'), action.began, turn);
      case 'clue':
        return withClue(underWay(game), action.entry, turn);
      case 'set out':
        return { ...at(game, 'town'), stage: 'road' };
      case 'arrive':
        return arrived(at(game, 'town', 'road'), turn);
      case 'confront':
        return confronted(at(game, 'lair'), turn);
      case 'win':
        return won(at(game, 'lair', 'showdown'), turn);
      case 'give up':
        return lost(underWay(game), turn);
    }
  },
};
