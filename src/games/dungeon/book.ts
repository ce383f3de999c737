import type { BookPart } from 'rollbook/game';
import type { Dungeon } from './dungeon.ts';
import { plansOf } from './plan.ts';

export const bookPartOf = (game: Dungeon): BookPart => ({ plans: plansOf(game) });
