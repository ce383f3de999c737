import { rehearsal, type Example } from 'rollbook/game';
import { plansOf } from './plan.ts';
import { cavern } from './rules.ts';

const SEED = 35;

export const example: Example = {
  caption: 'A cavern, numbered in the order that it was explored.',
  plan(library) {
    const act = rehearsal(cavern, library, SEED);
    let game = act({ type: 'enter' });
    for (let step = 0; step < 10; step++) game = act({ type: 'explore' });
    return plansOf(game)[0];
  },
};
