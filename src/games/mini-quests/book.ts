import type { BookPart } from 'rollbook/game';
import { plansOf } from './plan.ts';
import type { Quest } from './quest.ts';

export const bookPartOf = ({ delve }: Quest): BookPart => ({ plans: delve ? plansOf(delve) : [] });
