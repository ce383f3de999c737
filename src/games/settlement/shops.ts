import { nodesOf, textOf, type Result } from '../../roll/result.ts';
import { partsIn } from '../../table/part.ts';
import type { Values } from '../../table/variable.ts';
import { capitalised } from '../../table/wording.ts';
import { tableIn } from '../cavern/reading.ts';
import type { Turn } from '../turn.ts';
import type { District, Shop } from './settlement.ts';

export const QUALITY = 'settlement/merchant-quality';

const rollsOn = (result: Result, table: string) =>
  nodesOf(result).filter((node) => node.table === table && node.landing);

/** Rolls each shop's quality in the settlement's column. */
export function rated(shops: Omit<Shop, 'quality'>[], { name }: District, values: Values, turn: Turn): Shop[] {
  if (shops.length === 0) return [];
  const result = turn.table(QUALITY, { times: shops.length, values, title: `${name}: quality of merchants` });
  const { rows } = tableIn(turn.library, QUALITY);
  return rollsOn(result, QUALITY).map(({ landing, column }, at) => {
    const set = partsIn(rows[landing!.row]!.cells[column ?? 0]!).find((part) => part.kind === 'set');
    return { ...shops[at]!, quality: set?.written ?? String(turn.value('merchant_quality')) };
  });
}

/** Shops of the district's own trades, no two alike. */
export function newShops(times: number, district: District, values: Values, turn: Turn): Shop[] {
  const table = `settlement/merchants/${district.kind}`;
  const trades = turn.table(table, { times, different: true, values, title: `${district.name}: merchants` });
  const shops = rollsOn(trades, table).map((node) => ({ trade: capitalised(textOf(node)) }));
  return rated(shops, district, values, turn);
}

export function keeperOf({ trade }: Shop, turn: Turn): string {
  const name = textOf(turn.table('people/name', { title: `Keeper: ${trade}` }));
  const habit = textOf(turn.table('settlement/shopkeeper', { title: `${name}'s habit` }));
  return `${name} ${habit.replace(/^./, (letter) => letter.toLowerCase())}.`;
}
