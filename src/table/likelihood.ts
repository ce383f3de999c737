import { Fault } from '../dice/fault.ts';
import type { Table } from './table.ts';
import { numberOf } from './variable.ts';

/** The named modifiers in a look-up whose last column holds numbers. */
export function likelihoodsOf(scale: Table): { label: string; modifier: number }[] {
  return scale.rows.map(({ label, cells }) => {
    const [written, ...more] = cells.at(-1) ?? [];
    const modifier = typeof written === 'string' && more.length === 0 ? numberOf(written) : undefined;
    if (Number.isInteger(modifier)) return { label, modifier: modifier! };
    throw new Fault(`The row "${label}" of "${scale.id}" is no modifier. End each of its rows with a number like +3.`);
  });
}
