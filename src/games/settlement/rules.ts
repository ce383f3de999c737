import { rowKeyed, tableIn, type Reference, type Revision, type Rules, type Turn, type Values } from 'rollbook/game';
import { adjusted, detailed, listed, rechecked, revised } from './districts.ts';
import { DISTRICT, needsIn } from './needs.ts';
import { valuesOf, type Aspect, type District, type Settlement, type Shop } from './settlement.ts';
import { anotherShop, keeperOf, QUALITY } from './shops.ts';
import { bought, GENERAL, stockOf } from './stock.ts';
import { STREET, walked, type StreetAction } from './streets.ts';

export const SIZE = 'settlement/size';
const WHOLE = 'settlement/whole';
const COUNT = 'settlement/district-count';
const STOCK = 'settlement/item-availability';

type DistrictAction = { district: number } & (
  | { type: 'detail' }
  /** With no revision, the d20 for a disturbance is thrown again. */
  | { type: 'recheck'; revision?: Revision }
  | { type: 'add shop' }
  | { type: 'reroll shop' | 'keeper' | 'stock'; shop: number }
  | { type: 'quality'; shop: number; quality: string }
);

/** A `sketch` leaves each district until it is opened, which spares a player with real dice. */
export type SettlementAction =
  | { type: 'found'; name?: string; size?: number; sketch?: boolean }
  | { type: 'revise'; part: Aspect; revision: Revision; sketch?: boolean }
  | { type: 'rename'; name: string }
  | { type: 'ask'; district: number; shop: number; rarity: string; item?: string }
  | { type: 'buy'; district: number; shop: number; ware: number; buyer: number }
  | DistrictAction
  | StreetAction;

function rolledLine(turn: Turn, table: string, options?: Partial<Reference> & { values?: Values; title?: string }) {
  turn.table(table, options);
  return turn.last;
}

function districtList(values: Values, turn: Turn) {
  const row = rowKeyed(tableIn(turn.library, WHOLE), 'Districts');
  return rolledLine(turn, row === undefined ? COUNT : WHOLE, { row, values, title: 'Districts' });
}

function filledOut(game: Settlement, sketch: boolean | undefined, turn: Turn): Settlement {
  return sketch ? game : { ...game, districts: game.districts.map((one) => detailed(one, game, turn)) };
}

function founded(
  { name: own, size: chosen = -1 }: Extract<SettlementAction, { type: 'found' }>,
  turn: Turn,
): Settlement {
  const name = rolledLine(turn, 'settlement/name');
  if (own) turn.unrecorded();
  const size = rolledLine(turn, SIZE, { row: tableIn(turn.library, SIZE).rows[chosen] && chosen });
  const people = rolledLine(turn, 'settlement/demographics');
  const rule = rolledLine(turn, 'settlement/rule');
  const game = { parts: { name, size, people, rule, districts: districtList(size.roll!.sets, turn) }, districts: [] };
  return { ...game, ...(own && { name: own }), districts: listed(game, turn) };
}

/** Changes one aspect, and whatever hangs on it. */
function withAspect(before: Settlement, aspect: Aspect, revision: Revision, turn: Turn): Settlement {
  if (!before.parts) return before;
  // A size that was chosen at the start can still be rolled.
  const anew = aspect === 'size' && 'afresh' in revision && revision.key === before.parts.size.roll!.result.key;
  if (anew) turn.table(SIZE);
  else turn.revise(before.parts[aspect], revision);
  const parts = { ...before.parts, [aspect]: turn.last };
  const resized = valuesOf({ parts }).settlement_size !== valuesOf(before).settlement_size;
  if (resized) parts.districts = districtList(parts.size.roll!.sets, turn);
  let game: Settlement = { ...before, parts, name: aspect === 'name' ? undefined : before.name };
  if (resized || aspect === 'districts') {
    const districts = listed(game, turn, before);
    const district = game.walk ? districts.indexOf(before.districts[game.walk.district]!) : -1;
    game = { ...game, districts, asked: undefined, walk: district < 0 ? undefined : { ...game.walk!, district } };
  }
  return { ...game, districts: game.districts.map((one) => adjusted(one, before, game, turn)) };
}

function changed(district: District, action: DistrictAction, game: Settlement, turn: Turn): District {
  const values = valuesOf(game);
  const { shops } = district;
  if (action.type === 'detail') return detailed(district, game, turn);
  if (action.type === 'add shop') return { ...district, shops: [...shops, anotherShop(district, values, turn)] };
  if (action.type === 'recheck') {
    return action.revision ? revised(district, values, turn, action.revision) : rechecked(district, values, turn);
  }
  const shop = shops[action.shop];
  if (!shop) return district;
  const withShop = (now: Shop) => ({ ...district, shops: shops.with(action.shop, now) });
  if (action.type === 'quality') return withShop({ ...shop, quality: action.quality });
  if (action.type === 'keeper') return withShop({ ...shop, keeper: keeperOf(shop, turn) });
  if (action.type === 'stock') return withShop({ ...shop, stock: stockOf(shop, district, turn) });
  return withShop(anotherShop(district, values, turn));
}

export const settlement: Rules<Settlement, SettlementAction> = {
  name: 'settlement',
  tables: [WHOLE, COUNT, DISTRICT, STREET, QUALITY, STOCK, GENERAL, 'settlement/shop', 'settlement/street-details'],
  needs: needsIn,
  start: { districts: [] },
  reduce(game, action, turn) {
    switch (action.type) {
      case 'found':
        return filledOut(founded(action, turn), action.sketch, turn);
      case 'revise':
        return filledOut(withAspect(game, action.part, action.revision, turn), action.sketch, turn);
      case 'rename':
        return { ...game, name: action.name || undefined };
      case 'ask': {
        const { district, shop, rarity, item } = action;
        const seller = game.districts[district]?.shops[shop];
        if (!seller) return game;
        const values = { merchant_quality: seller.quality, stock_rarity: rarity };
        const answer = rolledLine(turn, STOCK, { values, title: `Asking for ${item || 'an item'} (${rarity})` });
        return { ...game, asked: { district, shop, answer } };
      }
      case 'buy': {
        const { district, shop, ware, buyer } = action;
        const wanted = game.districts[district]?.shops[shop]?.stock?.[ware];
        if (wanted) turn.note('Bought', bought(wanted, buyer, turn), `${district} ${shop}`);
        return game;
      }
      case 'stock':
      case 'detail':
      case 'recheck':
      case 'add shop':
      case 'reroll shop':
      case 'keeper':
      case 'quality': {
        const district = game.districts[action.district];
        if (!district) return game;
        const now = changed(district, action, game, turn);
        const replaced = action.type === 'reroll shop' || now.kind !== district.kind;
        return {
          ...game,
          districts: game.districts.with(action.district, now),
          asked: replaced ? undefined : game.asked,
        };
      }
      default:
        return walked(game, action, turn);
    }
  },
};
