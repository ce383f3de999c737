import type { Example } from 'rollbook/game';
import { planOf } from './map/plan.ts';
import { siteOf } from './map/site.ts';

const SEED = 39;

export const example: Example = {
  caption: 'A battlemap, ready for a quest with five Story Points.',
  plan: (library) => planOf(siteOf({ seed: SEED, style: 'dungeon', environment: 'dungeon' }, library), 5, []),
};
