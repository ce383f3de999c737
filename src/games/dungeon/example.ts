import { rehearsal, type Example } from 'rollbook/game';
import { ANY_COLOURS } from '../6d12/dice.ts';
import { plansOf } from './plan.ts';
import { dungeon } from './rules.ts';

const SEED = 55;

export const example: Example = {
  caption: 'A dungeon, drawn one exit at a time.',
  plan(library) {
    const act = rehearsal(dungeon, library, SEED);
    let game = act({ type: 'enter' });
    for (let step = 0; step < 18; step++) game = act({ type: 'explore', colours: ANY_COLOURS });
    return plansOf(game)[0];
  },
};
