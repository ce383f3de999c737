import type { BookPart, Library } from 'rollbook/game';
import { landOf, type Journey } from './journey.ts';
import { planOf } from './plan.ts';

export function bookPartOf(game: Journey, library: Library): BookPart {
  const land = landOf(game);
  return { plans: land ? [planOf(land, game.course, game.settings.scale, false, library)] : [] };
}
