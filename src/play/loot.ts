// What a result holds that the party can carry off. Any table in a folder named treasure or items gives loot,
// and a row tagged "reward" gives the coins that it names.
import { COINS, withThing, type Purse, type Thing } from '../creatures/card.ts';
import { isDead } from '../creatures/vitals.ts';
import { childrenOf, textOf, type Result } from '../roll/result.ts';
import { withAnd } from '../table/lists.ts';
import { capitalised } from '../table/phrases.ts';
import type { Turn } from './turn.ts';

export interface Loot {
  purse: Purse;
  things: Thing[];
}

const COIN = /\b(\d[\d,]*) (pp|gp|ep|sp|cp)\b/g;

export const isTreasure = ({ table = '' }: Result) => /^(treasure|items)\//.test(table);

const tablesBelow = (node: Result): Result[] => childrenOf(node).flatMap((one) => (one.table ? one : tablesBelow(one)));

function gather(node: Result, loot: Loot) {
  const below = tablesBelow(node);
  for (const one of below) gather(one, loot);
  if (!isTreasure(node) && !node.tags?.includes('reward')) return;
  const words = below.reduce((rest, one) => rest.replace(textOf(one), ''), textOf(node));
  // A thing's price is not coins.
  if (isTreasure(node) && below.length === 0 && /\p{L}/u.test(words.replace(COIN, '').replace(/\band\b/g, ''))) {
    loot.things.push({ name: capitalised(words.replace(/^(an?|the) /i, '').replace(/\.$/, '')), count: 1 });
    return;
  }
  for (const [, amount, coin] of words.matchAll(COIN)) {
    loot.purse[coin as keyof Purse] = (loot.purse[coin as keyof Purse] ?? 0) + Number(amount!.replaceAll(',', ''));
  }
}

/** Absent if there is none. */
export function lootIn(results: Result[]): Loot | undefined {
  const loot: Loot = { purse: {}, things: [] };
  for (const result of results) gather(result, loot);
  return loot.things.length + Object.keys(loot.purse).length > 0 ? loot : undefined;
}

export const purseWords = (purse: Purse): string[] =>
  COINS.flatMap((coin) => (purse[coin] ? `${purse[coin].toLocaleString('en-GB')} ${coin}` : []));

/** "12 sp and 2 things" */
export const lootWords = ({ purse, things: { length } }: Loot): string =>
  withAnd([...purseWords(purse), ...(length > 0 ? [length > 1 ? `${length} things` : '1 thing'] : [])]);

/** Coins are shared out among the living who have cards. The first takes any odd coin, and the things. */
export function takeLoot(turn: Turn, { purse, things }: Loot, seats: number[]): string {
  const takers = seats.filter((at) => turn.cards[at] && !isDead(turn.cards[at]));
  const told = takers.map((at, nth) => {
    const share = (coins = 0) => Math.floor(coins / takers.length) + (nth < coins % takers.length ? 1 : 0);
    const coins = COINS.filter((coin) => share(purse[coin]) > 0);
    const own = nth === 0 ? things : [];
    turn.changeCard(at, (card) => ({
      ...own.reduce(withThing, card),
      purse: {
        ...card.purse,
        ...Object.fromEntries(coins.map((coin) => [coin, (card.purse[coin] ?? 0) + share(purse[coin])])),
      },
    }));
    const taken = [
      ...purseWords(Object.fromEntries(coins.map((coin) => [coin, share(purse[coin])]))),
      ...own.map(({ name }) => name),
    ];
    return taken.length > 0 ? [`${turn.hero(at)} takes ${taken.join('; ')}.`] : [];
  });
  return told.flat().join(' ') || 'Nobody is left to carry it.';
}
