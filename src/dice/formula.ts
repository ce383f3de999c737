export type Operator = '+' | '-' | '*' | '/';

export interface Pool {
  kind: 'pool';
  /** Absent in "d6", so that a formula prints as it was written. */
  count?: Formula;
  sides: number;
  keep?: { end: 'highest' | 'lowest'; count: number };
  /** A die that shows its top face is thrown again and added. Never with `keep`. */
  explodes?: boolean;
}

/** Fate dice, each of which is worth -1, 0 or +1. */
export interface Fate {
  kind: 'fate';
  count?: Formula;
}

/** Brackets, with any rounding and bounds: "(level - 3, min 1)". */
export interface Group {
  kind: 'group';
  inner: Formula;
  round?: 'up' | 'down';
  min?: number;
  max?: number;
}

export type Formula =
  | number
  | Pool
  | Fate
  | Group
  | { kind: 'variable'; name: string }
  /** d66 and d666: one d6 for each digit. */
  | { kind: 'digits'; count: number }
  /** "d8 with d100": the first die gives the hundreds, and its top face counts as none. */
  | { kind: 'hundreds'; sides: number }
  /** d00: a d100 read from 00 to 99. */
  | { kind: 'd00' }
  | { kind: 'negative'; inner: Formula }
  | { kind: 'arithmetic'; operator: Operator; left: Formula; right: Formula };

export type Lookup = (name: string) => number;

export const MOST_DICE = 1000;
export const MOST_SIDES = 1_000_000;
/** An exploding die stops after this many throws, so that its odds are finite. */
export const MOST_THROWS = 10;

export function terms(formula: Formula): Exclude<Formula, number>[] {
  if (typeof formula === 'number') return [];
  if (formula.kind === 'arithmetic') return [...terms(formula.left), ...terms(formula.right)];
  if (formula.kind === 'group' || formula.kind === 'negative') return terms(formula.inner);
  return formula.kind === 'pool' || formula.kind === 'fate' ? [formula, ...terms(formula.count ?? 1)] : [formula];
}

export const hasDice = (formula: Formula): boolean => terms(formula).some((term) => term.kind !== 'variable');

/** The variable's name, when a formula is nothing but one variable. */
export const loneVariable = (formula: Formula): string | undefined =>
  typeof formula !== 'number' && formula.kind === 'variable' ? formula.name : undefined;

export const die = (sides: number): Pool => ({ kind: 'pool', sides });
