import type { BookPart } from 'rollbook/game';
import { pointsReached, type Battlemap } from './game.ts';
import { planOf } from './map/plan.ts';

export const bookPartOf = (game: Battlemap): BookPart => ({
  plans: game.site ? [planOf(game.site, game.setup.storyPoints, pointsReached(game))] : [],
});
