import type { BookPart } from 'rollbook/game';
import type { Cavern } from './cavern.ts';
import { plansOf } from './plan.ts';

export const bookPartOf = (game: Cavern): BookPart => ({ plans: plansOf(game) });
