import { Fault, type Rules } from 'rollbook/game';
import { usesCard } from './checks.ts';
import { doChore } from './chores.ts';
import { begin, due, plan, sleep, takeTea, throwDice } from './day.ts';
import { answer, meet, type Answer } from './encounters.ts';
import {
  adding,
  dayOf,
  isOver,
  UNPLANTED,
  withToday,
  type Activity,
  type Check,
  type Count,
  type Flag,
  type Grove,
} from './grove.ts';
import { NEEDS, TABLES } from './rows.ts';

/** A step of the day, which the rules allow only in its turn. */
type Step = { type: 'begin' | 'throw' | 'sleep' } | { type: Activity; inspired?: Check } | Answer;

export type GroveAction =
  | Step
  /** Turns one of the morning's dice to another face. */
  | { type: 'face'; activity: Activity; face: number }
  | { type: 'count'; count: Count; by: number }
  | { type: 'modifier'; check: Check; by: number }
  | { type: 'flag'; flag: Flag; on: boolean }
  | { type: 'lastDay'; day: number }
  | { type: 'discard'; gift: string };

/** The steps that may come next, the usual one first. There are none once the last day is over. */
export function nextSteps(grove: Grove): Step['type'][] {
  const { today } = grove;
  if (grove.day === 0) return ['begin'];
  if (!today) return isOver(grove) ? [] : ['throw'];
  if (today.waiting[0]) return [today.waiting[0]];
  return due(today).length > 0 ? due(today) : ['sleep'];
}

const ACTIVITY = { chores: doChore, encounter: meet, tea: takeTea };

export const groveRules: Rules<Grove, GroveAction> = {
  name: 'grove',
  tables: Object.values(TABLES),
  needs: NEEDS,
  start: UNPLANTED,
  score: ({ structure, tea, copper }) => ({ 'Structural points': structure, Tea: tea, Copper: copper }),
  reduce(grove, action, turn) {
    switch (action.type) {
      case 'count':
        return adding(grove, { [action.count]: action.by });
      case 'modifier':
        return {
          ...grove,
          byCard: grove.byCard ?? (turn.cards[0] && usesCard(grove)),
          modifiers: { ...grove.modifiers, [action.check]: grove.modifiers[action.check] + action.by },
        };
      case 'flag':
        return { ...grove, [action.flag]: action.on };
      case 'lastDay':
        // A day that is past cannot be the last.
        return { ...grove, lastDay: action.day > 0 ? Math.max(action.day, dayOf(grove)) : 0 };
      case 'discard':
        return { ...grove, gifts: grove.gifts.filter((_, at) => at !== grove.gifts.indexOf(action.gift)) };
      case 'face':
        if (grove.today?.done.length !== 0)
          throw new Fault('The day is under way. Undo back to the throw to change a die.');
        return plan(grove, { ...grove.today.dice, [action.activity]: action.face }, turn);
    }

    if (!nextSteps(grove).includes(action.type))
      throw new Fault('That is not the next step of the day. Use the main button.');
    switch (action.type) {
      case 'begin':
        return begin(grove, turn);
      case 'throw':
        return throwDice(grove, turn);
      case 'sleep':
        return sleep(grove, turn);
      case 'chores':
      case 'encounter':
      case 'tea':
        return ACTIVITY[action.type](
          withToday(grove, { done: [...grove.today!.done, action.type] }),
          turn,
          action.inspired,
        );
      default:
        return answer(grove, action, turn);
    }
  },
};
