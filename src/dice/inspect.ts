// What checking and printing ask of a formula. A roll needs neither, so a table's page does not load them.
import { terms, type Formula } from './formula.ts';

export const explodes = (formula: Formula): boolean =>
  terms(formula).some((term) => term.kind === 'pool' && term.explodes);

export const variablesIn = (formula: Formula): string[] => [
  ...new Set(terms(formula).flatMap((term) => (term.kind === 'variable' ? term.name : []))),
];
