import { COINS, type Purse } from './card.ts';

/** In copper pieces. */
const WORTH = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 };
const CHANGE = ['gp', 'sp', 'cp'] as const;

export const worthOf = (purse: Purse): number => COINS.reduce((sum, coin) => sum + (purse[coin] ?? 0) * WORTH[coin], 0);

/** What is left after paying so many copper pieces, or nothing if there are too few. */
export function afterPaying(before: Purse, price: number): Purse | undefined {
  if (worthOf(before) < price) return undefined;
  const purse = { ...before };
  let owed = price;
  // Whole coins that do not overpay, the largest first, and then the smallest that covers the rest.
  for (const [coins, round] of [
    [COINS, Math.floor],
    [COINS.toReversed(), Math.ceil],
  ] as const) {
    for (const coin of coins) {
      const spent = Math.min(purse[coin] ?? 0, round(Math.max(0, owed) / WORTH[coin]));
      if (spent > 0) [purse[coin], owed] = [purse[coin]! - spent, owed - spent * WORTH[coin]];
    }
  }
  for (const coin of CHANGE) {
    const back = Math.floor(-owed / WORTH[coin]);
    if (back > 0) [purse[coin], owed] = [(purse[coin] ?? 0) + back, owed + back * WORTH[coin]];
  }
  return purse;
}
