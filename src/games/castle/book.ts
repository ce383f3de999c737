import type { BookPart, Library } from 'rollbook/game';
import type { Castle } from './castle.ts';
import { plansOf } from './map/plans.ts';

export const bookPartOf = (game: Castle, library: Library): BookPart => ({ plans: plansOf(game, library) });
