import { rehearsal, type Example } from 'rollbook/game';
import { planOf } from './map/plan.ts';
import { settlement } from './rules.ts';

const SEED = 22;

export const example: Example = {
  caption: 'A settlement and its districts.',
  plan(library) {
    const game = rehearsal(settlement, library, SEED)({ type: 'found', sketch: true });
    if (game.districts.length === 0) return undefined;
    // Only a district that has been walked has its roofs in ink.
    const districts = game.districts.map((district) => ({ ...district, visited: true }));
    return { ...planOf({ ...game, districts }), note: undefined };
  },
};
