import { rehearsal, type Example } from 'rollbook/game';
import { plansOf } from './map/plans.ts';
import { castle } from './rules.ts';

const SEED = 10;

export const example: Example = {
  caption: 'One floor of a keep.',
  plan(library) {
    const act = rehearsal(castle, library, SEED);
    let game = act({ type: 'approach' });
    game = act({ type: 'go', way: game.entrance });
    for (let step = 0; step < 12; step++) game = act({ type: 'go' });
    const [, ...floors] = plansOf(game, library);
    const [fullest] = floors.toSorted((a, b) => b.places.length - a.places.length);
    return fullest && { ...fullest, signs: [] };
  },
};
