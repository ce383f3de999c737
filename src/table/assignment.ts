import type { Formula } from '../dice/formula.ts';
import type { Assignment } from './part.ts';
import { allowed, own, type Value, type Variables } from './variable.ts';

/** What "name = …" gives: one of the variable's own values as written, or else a formula to work out. */
export function assigned(
  { name, written, formula }: Assignment,
  variables: Variables,
): { value: Value } | { formula: Formula } {
  const variable = own(variables, name);
  const value = variable && allowed(variable, written);
  if (value !== undefined) return { value };
  return formula === undefined ? { value: written } : { formula };
}
