import type { Throw } from '../dice/source.ts';
import type { Moment } from '../table/moment.ts';
import type { Live, Style } from '../table/part.ts';
import type { Value, Values } from '../table/variable.ts';
import { isFinished, tidy } from '../table/phrases.ts';

/** A roll that waits for a tap, with the values that were in force where it was offered. */
export interface Offer {
  kind: 'offer';
  label: string;
  part: Live;
  given: Values;
}

export type Piece =
  | string
  | Result
  | Offer
  | { kind: Style; pieces: Piece[] }
  /** One column or step, on a line of its own. */
  | { kind: 'field'; label: string; pieces: Piece[] };

/** The row that a table gave, and how. */
export interface Landing {
  row: number;
  /** The row's range or key, as printed. */
  key: string;
  /** Absent if the row was looked up or chosen. */
  total?: number;
  min?: number;
  max?: number;
  /** The mark that this roll made, and those it erased. */
  marked?: string;
  erased?: string[];
  /** For each time that the dice were rolled, what the player added once they had seen them. */
  bonuses?: Bonus[];
  /** The dice gave a marked row, and a d20 moved it. */
  skipped?: boolean;
  /** The range of the Shuffle row that was chosen before the dice were rolled. */
  shuffled?: string;
}

/** Added to a table's roll, or to the d20 of a skip. */
export interface Bonus {
  roll?: number;
  skip?: number;
  /** What the player paid for it. */
  points?: number;
}

/** A change to one landing that keeps its dice: a bonus, or another row in its place. */
export type Amendment = { bonus: Bonus } | { row: number };

/** One node of a rolled tree. It holds its own words, so it outlives the table that gave them. */
export interface Result {
  kind: 'result';
  /** The node's place in the tree. The keys of its descendants start with it. */
  key: string;
  /** A table's title, a column's name or a formula. */
  label: string;
  pieces: Piece[];
  throws: Throw[];
  /** The dice and arithmetic, one string for each stage. */
  working: string[];
  /** What a formula came to. */
  value?: Value;
  /** The whole roll gave no words, so it says "Nothing". */
  empty?: boolean;
  /** It makes a whole sentence, so it may stand apart from its parent's words. */
  alone?: boolean;
  table?: string;
  landing?: Landing;
  column?: number;
  until?: string;
  ends?: Moment[];
  tags?: string[];
}

export function childrenOf({ pieces }: { pieces: Piece[] }): Result[] {
  return pieces.flatMap((piece) => {
    if (typeof piece === 'string' || piece.kind === 'offer') return [];
    return piece.kind === 'result' ? piece : childrenOf(piece);
  });
}

/** A node and all below it, in the order they were rolled. */
export const nodesOf = (result: Result): Result[] => [result, ...childrenOf(result).flatMap(nodesOf)];

export const usedDice = (result: Result): boolean => nodesOf(result).some((node) => node.throws.length > 0);

function wordsOf(pieces: Piece[]): string {
  let words = '';
  for (const piece of pieces) {
    if (typeof piece === 'string') words += piece;
    else if (piece.kind === 'offer') words += piece.label;
    else if (piece.kind !== 'field') words += wordsOf(piece.pieces);
    else {
      const gap = !words.trim() ? '' : isFinished(words) ? ' ' : '. ';
      words += `${gap}${piece.label && `${piece.label}: `}${wordsOf(piece.pieces)}`;
    }
  }
  return words;
}

export const textOf = ({ pieces }: { pieces: Piece[] }): string => tidy(wordsOf(pieces));
