import { rehearsal, type Example } from 'rollbook/game';
import { ANY_COLOURS } from '../6d12/dice.ts';
import { planOf } from './plan.ts';
import { realm } from './rules.ts';

const SEED = 7;
/** The way into each hex, as `DIRECTIONS` numbers them. */
const ROUTE = [0, 0, 0, 2, 3, 2, 0, 0, 1, 3, 3, 2, 1, 0, 1, 3, 3, 1, 0];

export const example: Example = {
  caption: 'A journey, and what each hex held.',
  plan(library) {
    const act = rehearsal(realm, library, SEED);
    let game = act({ type: 'morning' });
    for (const direction of ROUTE) {
      if (game.next === 'camp') game = act({ type: 'camp' });
      if (game.next === 'morning') act({ type: 'morning' });
      game = act({ type: 'hex', kind: 'standard', colours: ANY_COLOURS, direction });
    }
    return game.land && planOf(game.land, undefined, game.settings.scale, false, library);
  },
};
