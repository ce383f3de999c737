import type { Rules, Turn } from 'rollbook/game';
import { chamber, chasm, entered, START, tunnel, WAY_TABLES, withAddedExit } from './areas.ts';
import { nextExit, type Cavern, type Exit } from './cavern.ts';
import { NEEDS } from './needs.ts';
import { openingsIn } from './survey.ts';

export type CavernAction =
  | { type: 'enter' }
  /** With no exit, the next one. */
  | { type: 'explore'; exit?: string }
  | { type: 'return'; area: number }
  | { type: 'add exit' }
  | { type: 'close exit'; exit: string };

const without = (game: Cavern, id: string): Cavern => ({ ...game, exits: game.exits.filter((one) => one.id !== id) });

function explored(game: Cavern, exit: Exit, turn: Turn): Cavern {
  if (exit.to !== 'rubble' && exit.to !== 'below') {
    const now = { tunnel, chamber, chasm }[exit.to](without(game, exit.id), exit, turn);
    const { level } = now.areas[now.here]!;
    if (level > game.areas[exit.from]!.level && !exit.down) {
      turn.note('The map', `The way dips beneath what you have mapped, to level ${level}.`);
    }
    return now;
  }
  const to = openingsIn(turn.table(`cavern/${exit.to}`))[0]?.to ?? 'tunnel';
  if (to !== 'rubble' && to !== 'below') return explored(game, { ...exit, to }, turn);
  // One obstacle a step, or two tables that lead to each other would never stop.
  return { ...game, here: exit.from, exits: game.exits.map((one) => (one.id === exit.id ? { ...exit, to } : one)) };
}

export const cavern: Rules<Cavern, CavernAction> = {
  name: 'cavern',
  tables: [START, ...WAY_TABLES],
  needs: NEEDS,
  ways: WAY_TABLES,
  start: { areas: [], exits: [], here: 0 },
  reduce(game, action, turn) {
    switch (action.type) {
      case 'enter':
        return entered(turn);
      case 'explore': {
        const exit = action.exit ? game.exits.find(({ id }) => id === action.exit) : nextExit(game);
        return exit ? explored(game, exit, turn) : game;
      }
      case 'return': {
        const area = game.areas[action.area];
        if (area) turn.note(`Back to area ${action.area + 1}`, area.text);
        return area ? { ...game, here: action.area } : game;
      }
      case 'add exit':
        return withAddedExit(game);
      case 'close exit':
        return without(game, action.exit);
    }
  },
};
