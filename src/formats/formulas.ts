import { attempt } from '../dice/fault.ts';
import { splitAtDice } from '../dice/find.ts';
import { hasDice, variablesIn, type Formula } from '../dice/formula.ts';
import { notation } from '../dice/notation.ts';
import { parseFormula } from '../dice/parse.ts';

/** Another tool's formula in our notation, if it is all dice and numbers. */
export function diceOf(written: string): string | undefined {
  const text = written
    .trim()
    .replace(/^1?d6 ?\* ?100 ?\+ ?1?d6 ?\* ?10 ?\+ ?1?d6$/i, 'd666')
    .replace(/^1?d6 ?\* ?10 ?\+ ?1?d6$/i, 'd66')
    .replace(/(d666?)%/gi, '$1');
  const formula = attempt(() => parseFormula(text), String);
  if (formula === undefined || !hasDice(formula) || variablesIn(formula).length > 0) return undefined;
  return notation(formula).replaceAll('−', '-');
}

export const diceInProse = (prose: string): string[] =>
  splitAtDice(prose.replace(/\b(\d*)D(?=[\d%])/g, '$1d').replaceAll('d%', 'd100')).flatMap(
    ({ text, formula }) => (formula !== undefined && diceOf(text)) || [],
  );

/** A table's own dice, which need no brackets round them. */
export const tableDice = (dice: Formula | undefined): string | undefined =>
  dice === undefined ? undefined : portable(dice)?.replace(/^\(([^()]*)\)$/, '$1');

/** A formula as Foundry and Dice Roller write it. Absent if it needs a variable or our rounding. */
export function portable(formula: Formula): string | undefined {
  if (typeof formula === 'number') return String(formula);
  switch (formula.kind) {
    case 'variable':
      return undefined;
    case 'digits':
      return formula.count === 2 ? '(1d6 * 10 + 1d6)' : '(1d6 * 100 + 1d6 * 10 + 1d6)';
    case 'hundreds':
      return `1d${formula.sides * 100}`;
    case 'd00':
      return '(1d100 - 1)';
    case 'pool':
      return typeof formula.count === 'object' ? undefined : notation({ ...formula, count: formula.count ?? 1 });
    case 'negative': {
      const inner = portable(formula.inner);
      return inner && `(0 - ${inner})`;
    }
    case 'group': {
      const inner = (formula.round ?? formula.min ?? formula.max) === undefined ? portable(formula.inner) : undefined;
      return inner && `(${inner})`;
    }
    case 'arithmetic': {
      const [left, right] = [portable(formula.left), portable(formula.right)];
      return left && right && formula.operator !== '/' ? `${left} ${formula.operator} ${right}` : undefined;
    }
  }
}
