// The first release stored rolls with no values and lines with no keys. Only here do their words stand in for those.
// Its steps kept only the values and marks that they changed.
import { textOf, type Piece, type Result } from '../roll/result.ts';
import type { Line, Roll } from '../roll/roll.ts';
import { withMarks, type RollState } from '../roll/state.ts';
import type { Value } from '../table/variable.ts';
import type { Party } from './party.ts';

function withValues(result: Result): Result {
  const digits = /^[-−]?\d+(?:,\d{3})*/.exec(textOf(result))?.[0];
  const value = digits === undefined ? undefined : Number(digits.replace('−', '-').replaceAll(',', ''));
  return { ...result, value, pieces: result.pieces.map(pieceWithValues) };
}

function pieceWithValues(piece: Piece): Piece {
  if (typeof piece === 'string' || piece.kind === 'offer') return piece;
  return piece.kind === 'result' ? withValues(piece) : { ...piece, pieces: piece.pieces.map(pieceWithValues) };
}

/** The result of a roll that was stored, by whichever release, with its values. */
export const storedResult = ({ result, hasValues }: Roll): Result => (hasValues ? result : withValues(result));

/** Whether a stored line is that of the roll with this key and title. */
export const isLineOf = (line: Line, key: string, title = line.title): boolean =>
  line.key === undefined ? line.title === title : line.key === key;

export interface FirstReleaseStep<Game, Action> {
  game: Game;
  /** Its action, what was paid to change it, and any quiet ones since. */
  actions: Action[];
  lines: Line[];
  party?: Party;
  /** What the values and marks that it changed were before. */
  values: Record<string, Value | undefined>;
  marks: Record<string, readonly string[]>;
}

/** The step, with the values and marks that it began with as nearly as they can be told from those of `now`. */
export function withBeginning<Game, Action>(
  { values, marks, ...step }: FirstReleaseStep<Game, Action>,
  now: RollState,
) {
  const set = Object.entries({ ...now.values, ...values }).filter(([, value]) => value !== undefined);
  const began = {
    values: Object.fromEntries(set) as RollState['values'],
    marks: Object.entries(marks).reduce((all, [id, rows]) => withMarks(all, id, rows), now.marks),
  };
  return { ...step, began };
}
