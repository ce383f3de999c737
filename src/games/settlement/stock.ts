// What a shop has on its shelves, and buying it.
import {
  afterPaying,
  Fault,
  isDead,
  nodesOn,
  rowKeyed,
  seatsOf,
  tableIn,
  textOf,
  withAnd,
  withThing,
  worthOf,
  type Result,
  type Turn,
} from 'rollbook/game';
import { MERCHANT_TAGS, WARE_TAGS, WARES } from './needs.ts';
import type { District, Shop, Ware } from './settlement.ts';
import { merchantsOf } from './shops.ts';

export const GENERAL = `${WARES}general`;

/** How many things a shop stocks, by its quality. */
const SHELVES: Record<string, number> = { atrocious: 2, poor: 3, fair: 4, good: 5, excellent: 6 };

const PRICE = /(\d[\d,]*) ?(pp|gp|ep|sp|cp)\b/;

function wareOf(node: Result): Ware {
  const [name = '', price = ''] = node.pieces.flatMap((piece) =>
    typeof piece === 'object' && piece.kind === 'field' ? textOf(piece).replace(/\.$/, '') : [],
  );
  return { name: name || textOf(node), price, ...(WARE_TAGS.has(node, 'service') && { isService: true }) };
}

/** A trade that names no wares, or wares that have no table, sells general goods. */
export function stockOf(shop: Shop, district: District, turn: Turn): Ware[] {
  const trades = tableIn(turn.library, merchantsOf(district));
  const own = WARES + MERCHANT_TAGS.argument(trades.rows[rowKeyed(trades, shop.row) ?? -1], 'sells');
  const table = turn.library.tables.has(own) ? own : GENERAL;
  const times = Math.min(SHELVES[shop.quality] ?? SHELVES.fair!, tableIn(turn.library, table).rows.length);
  const wares = nodesOn(turn.table(table, { times, different: true, title: 'For sale' }), table).map(wareOf);
  turn.unrecorded();
  turn.note(shop.trade, `For sale: ${wares.map(({ name, price }) => `${name}, ${price}`).join('; ')}.`);
  return wares;
}

/** The buyer pays what they can, and the others make up the rest. A hero with no card settles it on paper. */
export function bought({ name, price, isService }: Ware, buyer: number, turn: Turn): string {
  const [, amount, coin] = PRICE.exec(price) ?? [];
  let owed = amount ? worthOf({ [coin!]: Number(amount.replaceAll(',', '')) }) : 0;
  const words = `${turn.hero(buyer)} buys ${name} for ${price || 'nothing'}`;
  if (!turn.cards[buyer]) return `${words}. Mark it on the sheet.`;
  const others = seatsOf(turn, turn.heroes.length).flatMap(({ at, card }) =>
    card && at !== buyer && !isDead(card) ? at : [],
  );
  const helpers: string[] = [];
  for (const at of [buyer, ...others]) {
    const paid = Math.min(owed, worthOf(turn.cards[at]!.purse));
    turn.changeCard(at, (card) => ({ ...card, purse: afterPaying(card.purse, paid)! }));
    if (paid > 0 && at !== buyer) helpers.push(turn.hero(at));
    owed -= paid;
  }
  if (owed > 0) throw new Fault(`The party has less than ${price}.`);
  if (!isService) turn.changeCard(buyer, (card) => withThing(card, { name, count: 1 }));
  return `${words}${helpers.length > 0 ? `, with help from ${withAnd(helpers)}` : ''}.`;
}
