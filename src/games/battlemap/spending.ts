import {
  markOf,
  marksOn,
  nodesOf,
  parseFormula,
  rowName,
  shiftsOn,
  signed,
  type Library,
  type Marks,
  type Result,
  type Row,
  type Spend,
} from 'rollbook/game';
import { TABLES, type Battlemap } from './game.ts';

/** How far one Clue Point moves What Found. */
const CLUE_SHIFT = 5;

/** One way to spend Clue Points on a roll that has been seen. */
export interface Offer {
  label: string;
  revision: Spend;
  /** The name of the row of What Found that it would give. */
  gives?: string;
}

function spendsOnNode(node: Result, inHand: number, library: Library, marks: Marks): Offer[] {
  const { table, landing, key, throws } = node;
  const found = library.tables.get(table ?? '');
  if (!found || landing?.total === undefined || throws.length === 0) return [];
  const { total, row, skipped } = landing;
  const { rows } = found;
  const higher = rows.filter(({ range }) => range && range.min > total);
  const lower = rows.filter(({ range }) => range && range.max < total);
  const isFree = (one: Row) => !marksOn(marks, found.id).includes(markOf(one));
  const offer = (applies: boolean, label: string, spend: string, on?: 'skip'): Offer[] =>
    applies && inHand > 0 ? [{ label, revision: { key, spend: parseFormula(spend), on } }] : [];

  switch (table) {
    case TABLES.found:
      return shiftsOn(node, found, CLUE_SHIFT, inHand).map(({ row: to, ...revision }) => ({
        label: `What Found ${signed(revision.spend)}`,
        revision,
        gives: rowName(rows[to]!),
      }));
    case TABLES.encounter:
      return offer(lower.some(isFree), 'Encounter −1d4', '-d4');
    case TABLES.event: {
      const wentLower = Boolean(skipped) && lower.includes(rows[row]!);
      return [
        ...offer(higher.length > 0, 'Event +10', '10'),
        ...offer(wentLower && higher.some(isFree), 'Skip higher', '10', 'skip'),
      ];
    }
    default:
      return [];
  }
}

/** The spends that could change this result, with the points that were in hand when it was rolled. */
export const spendsOn = (game: Battlemap, result: Result, library: Library, marks: Marks): Offer[] =>
  nodesOf(result).flatMap((node) => spendsOnNode(node, Math.min(game.clues, game.spendable), library, marks));
