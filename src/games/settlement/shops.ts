import { capitalised, nodesOn, partsIn, tableIn, textOf, type Result, type Turn, type Values } from 'rollbook/game';
import { MERCHANTS } from './needs.ts';
import type { District, Shop } from './settlement.ts';

export const QUALITY = 'settlement/merchant-quality';

/** A district of no known kind sells the basics. */
const BASICS = 'commodities';
/** Enough to find the last free row of a table, and an end to it if the dice cannot reach one. */
const MOST_TRIES = 200;

export const merchantsOf = ({ kind = BASICS }: District) => MERCHANTS + kind;
const shopOf = (node: Result) => ({ trade: capitalised(textOf(node)), row: node.landing?.key });

/** Rolls each shop's quality in the settlement's column. */
export function rated(shops: Omit<Shop, 'quality'>[], values: Values, turn: Turn, title = 'Quality'): Shop[] {
  if (shops.length === 0) return [];
  const rolls = nodesOn(turn.table(QUALITY, { times: shops.length, values, title }), QUALITY);
  turn.aside();
  const { rows } = tableIn(turn.library, QUALITY);
  return shops.map((shop, at) => {
    const cell = rows[rolls[at]?.landing?.row ?? -1]?.cells[rolls[at]?.column ?? 0] ?? [];
    const set = partsIn(cell).find((part) => part.kind === 'set');
    return { ...shop, quality: set?.written ?? String(turn.value('merchant_quality')) };
  });
}

/** A district's first shops, of its own trades and no two alike. */
export function newShops(times: number, district: District, values: Values, turn: Turn): Shop[] {
  const table = merchantsOf(district);
  const trades = turn.table(table, { times, different: true, values, title: 'Merchants' });
  turn.aside();
  return rated(nodesOn(trades, table).map(shopOf), values, turn);
}

/** A shop of a trade that the district lacks. Once it has them all, any trade. */
export function anotherShop(district: District, values: Values, turn: Turn): Shop {
  const table = merchantsOf(district);
  const full = district.shops.length >= tableIn(turn.library, table).rows.length;
  for (let tries = 1; ; tries++) {
    const shop = shopOf(turn.table(table, { values, title: `${district.name}: merchant` }));
    const taken = district.shops.some(({ row, trade }) => (row ? row === shop.row : trade === shop.trade));
    if (full || !taken || tries === MOST_TRIES) return rated([shop], values, turn)[0]!;
    turn.aside(`${shop.trade} again, so rerolled`);
  }
}

export function keeperOf({ trade }: Shop, turn: Turn): string {
  const name = textOf(turn.table('people/name', { title: `Keeper: ${trade}` }));
  const habit = textOf(turn.table('settlement/shopkeeper', { title: `${name}'s habit` }));
  return `${name} ${habit.replace(/^./, (letter) => letter.toLowerCase())}.`;
}
