import { Fault, type Rules } from 'rollbook/game';
import { ELEMENT_TABLES, withTurned } from '../6d12/dice.ts';
import { asOn, type Count, type Journey, type RealmAction } from './journey.ts';
import { NEEDS, TABLES } from './tables.ts';
import { afterHex, camp, hex, morning, storyPoint } from './steps.ts';

function counted(game: Journey, count: Count, by: number): Journey {
  const least = count === 'day' ? game.trail.length : 0;
  const spare = count === 'clues' && by < 0 ? Math.max(0, game.spare + by) : game.spare;
  return { ...game, [count]: Math.max(least, game[count] + by), spare };
}

/** A second tap, or a stale tab, asks for a step that is already done. */
function due(game: Journey, step: Journey['next']): Journey {
  if (game.next !== step) throw new Fault(`The next step is the ${game.next}, not the ${step}.`);
  return game;
}

export const realm: Rules<Journey, RealmAction> = {
  name: 'realm',
  tables: [...Object.values(TABLES), ...ELEMENT_TABLES],
  needs: NEEDS,
  start: {
    next: 'morning',
    settings: { scale: 10, survival: 0, mapped: '' },
    day: 0,
    clues: 0,
    inspiration: 0,
    storyPoints: 0,
    spare: 0,
    trail: [],
  },
  score: ({ clues, inspiration, storyPoints, day }) => ({
    'Clue Points': clues,
    Inspiration: inspiration,
    'Story points': storyPoints,
    Day: day,
  }),
  reduce(before, action, turn) {
    const game = asOn(before, turn.day);
    switch (action.type) {
      case 'morning':
        return morning(due(game, action.type), turn);
      case 'hex':
        return hex(due(game, action.type), action, turn);
      case 'course':
        return { ...game, course: action.course };
      case 'story point':
        return storyPoint(due(game, action.type), turn);
      case 'camp':
        return camp(due(game, action.type), action.check, turn);
      case 'halt':
        return game.next === 'hex' ? { ...game, next: 'camp' } : game;
      case 'press on':
        return game.trail.length === 0 || game.next === 'story point' || turn.day > game.day
          ? game
          : { ...game, next: 'hex' };
      case 'inspire':
        if (game.clues === 0) return game;
        turn.remark('Spent', '1 Clue Point, for inspiration.');
        return counted(counted(game, 'clues', -1), 'inspiration', 1);
      case 'count': {
        const after = counted(action.count === 'day' ? before : game, action.count, action.by);
        if (action.count === 'day') turn.day = Math.max(1, after.day);
        return after;
      }
      case 'survival':
        return { ...game, settings: { ...game.settings, survival: game.settings.survival + action.by } };
      case 'settings': {
        const changed = { ...game, settings: { ...game.settings, ...action.settings } };
        const rescaled = action.settings.scale && (game.next === 'hex' || game.next === 'camp');
        return rescaled ? { ...changed, next: afterHex(changed) } : changed;
      }
      case 'turn die':
        return { ...game, turned: withTurned(game.turned, action) };
    }
  },
};
