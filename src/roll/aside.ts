import type { Dice } from '../dice/source.ts';
import type { Library } from '../table/table.ts';
import type { Values } from '../table/variable.ts';
import { roll, type Request } from './roll.ts';

/** A roll that is no part of a campaign: it reads no marks and makes none. It gives the values that it leaves. */
export function rollAside(library: Library, request: Request, values: Values, dice: Dice) {
  const made = roll(library, request, { values, marks: {} }, dice);
  return { result: made.roll.result, values: made.state.values };
}
