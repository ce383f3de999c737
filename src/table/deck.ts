// A table as a deck: how many cards each row gets, so that a draw has the odds of the dice.
import { Fault } from '../dice/fault.ts';
import { rowOdds } from './landing.ts';
import type { Row, Table } from './table.ts';
import { numberIn, type Variables } from './variable.ts';

export const MOST_CARDS = 1000;

/** For dice that no deck of up to `MOST_CARDS` can match. */
const USUAL_CARDS = 100;

export interface Share {
  row: Row;
  /** By the dice, with every variable at its default. */
  chance: number;
  cards: number;
}

export interface Deck {
  table: Table;
  size: number;
  /** Each row that the dice can give. */
  shares: Share[];
  /** The fewest cards that have the very odds of the dice, unless that takes too many. */
  exactSize?: number;
}

/** Odds are exact until they are divided, so this allows only for that division. */
const ROUNDING = 1e-9;

export const isExact = ({ chance, cards }: Omit<Share, 'row'>, size: number): boolean =>
  Math.abs(chance * size - cards) < ROUNDING * cards;

function exactSizeFor(chances: number[]): number | undefined {
  for (let size = chances.length; size <= MOST_CARDS; size++) {
    if (chances.every((chance) => isExact({ chance, cards: Math.round(chance * size) }, size))) return size;
  }
  return undefined;
}

/** Each row gets a card, and each further card goes to the row that is owed most, which leaves the least error. */
function sharedOut(chances: number[], size: number): number[] {
  const cards = chances.map(() => 1);
  for (let left = size - cards.length; left > 0;) {
    const owed = chances.map((chance, at) => chance * size - cards[at]!);
    const most = Math.max(...owed);
    const tied = [...owed.keys()].filter((at) => owed[at]! > most - ROUNDING);
    // Tables often run from bad to good, so too few cards are spread along a tie, and favour neither end.
    const count = Math.min(left, tied.length);
    for (let nth = 0; nth < count; nth++) cards[tied[Math.floor(((nth + 0.5) * tied.length) / count)]!]!++;
    left -= count;
  }
  return cards;
}

function possibleRows(table: Table, variables: Variables): Omit<Share, 'cards'>[] {
  const odds = rowOdds(table, (name) => numberIn(name, {}, variables));
  return table.rows.map((row, at) => ({ row, chance: odds[at]! })).filter(({ chance }) => chance > 0);
}

/** Why a table cannot be a deck, if it cannot. */
export function whyNoDeck(table: Table): string | undefined {
  const refusal = `"${table.id}" cannot be a deck`;
  if (table.kind === 'lookup') return `${refusal}: it is looked up, not rolled. Choose a table that has dice.`;
  if (table.kind === 'steps')
    return `${refusal}: all its steps happen, so none is drawn. Choose a table that has dice.`;
  const { length } = table.rows.filter((row) => !row.pick);
  if (length <= MOST_CARDS) return undefined;
  return `${refusal}: it has ${length} rows, and a deck holds at most ${MOST_CARDS} cards. Split the table.`;
}

/** With no `size`, the smallest deck that has the odds of the dice. */
export function deckOf(table: Table, variables: Variables, size?: number): Deck {
  const refusal = whyNoDeck(table);
  if (refusal) throw new Fault(refusal);
  const rows = possibleRows(table, variables);
  const chances = rows.map(({ chance }) => chance);
  const exactSize = exactSizeFor(chances);
  size ??= exactSize ?? Math.max(USUAL_CARDS, rows.length);
  if (!Number.isInteger(size) || size < rows.length || size > MOST_CARDS) {
    const why = size < rows.length ? ` Each of its ${rows.length} rows needs a card.` : '';
    throw new Fault(
      `"${table.id}" cannot be a deck of that many cards.${why} Give a whole number from ${rows.length} to ${MOST_CARDS}.`,
    );
  }
  const cards = sharedOut(chances, size);
  return { table, size, exactSize, shares: rows.map((row, at) => ({ ...row, cards: cards[at]! })) };
}
