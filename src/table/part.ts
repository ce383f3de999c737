import type { Formula } from '../dice/formula.ts';
import type { Range } from './range.ts';

/** Parsed row text. */
export type Text = Part[];

/** Where a part stands in its sentence: at the start, or as the whole of it. Absent means inside. */
export type Stance = 'opens' | 'alone';

/** The right side of "name = …". A formula's variable may also turn out to be one of the name's own words. */
export interface Assignment {
  name: string;
  written: string;
  formula?: Formula;
}

export interface Reference {
  kind: 'reference';
  table: string;
  /** Offered as a button, not rolled at once. */
  waits?: boolean;
  label?: string;
  times?: Formula;
  different?: boolean;
  modifier?: Formula;
  dice?: Formula;
  column?: string;
  without?: string[];
  given?: Assignment[];
  /** The index of a row that the player chose, in place of a roll. */
  row?: number;
}

export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=';

export interface Condition {
  left: Formula;
  comparison: Comparison;
  right: Omit<Assignment, 'name'>;
}

export type Live = { stance?: Stance } & (
  | Reference
  | { kind: 'formula'; formula: Formula; waits?: boolean; name?: string }
  | { kind: 'choice'; dice: Formula; options: { range: Range; text: Text }[] }
  | { kind: 'chance'; percent: number; text: Text; otherwise: Text }
  | { kind: 'if'; condition: Condition; text: Text; otherwise: Text }
  | { kind: 'cell'; column: number }
);

export type Style = 'bold' | 'italic';

export type Part = string | Live | ({ kind: 'set' } & Assignment) | { kind: Style; text: Text };

export function followsNumber(text: Text, at: number): boolean {
  const before = text[at - 1];
  return typeof before === 'object' && before.kind === 'formula';
}
