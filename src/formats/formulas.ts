import { attempt } from '../dice/fault.ts';
import { splitAtDice } from '../dice/find.ts';
import { hasDice, type Formula } from '../dice/formula.ts';
import { variablesIn } from '../dice/inspect.ts';
import { notation } from '../dice/notation.ts';
import { parseFormula, spelledAsDice } from '../dice/parse.ts';
import { own, PARTY_VARIABLES } from '../table/variable.ts';

/** The tool that a formula is written for. */
export type Dialect = 'foundry' | 'obsidian';

/** To Dice Roller, a bare ! explodes only once. */
const EXPLODES: Record<Dialect, string> = { foundry: 'x', obsidian: '!i' };

/** Another tool's formula in our notation, if it has dice and no variables but level and tier. */
export function diceOf(written: string): string | undefined {
  const text = spelledAsDice(written)
    .trim()
    .replace(/^1?d6 ?\* ?100 ?\+ ?1?d6 ?\* ?10 ?\+ ?1?d6$/i, 'd666')
    .replace(/^1?d6 ?\* ?10 ?\+ ?1?d6$/i, 'd66')
    .replace(/(d666?)%/gi, '$1')
    // Dice Roller's way to explode without end.
    .replace(/(?<=\d!)i\b/gi, '');
  const formula = attempt(() => parseFormula(text), String);
  if (formula === undefined || !hasDice(formula)) return undefined;
  if (!variablesIn(formula).every((name) => own(PARTY_VARIABLES, name))) return undefined;
  return notation(formula).replaceAll('−', '-');
}

export const diceInProse = (prose: string): string[] =>
  splitAtDice(prose.replace(/\b(\d*)[DW](?=[\d%])/g, '$1d').replaceAll('d%', 'd100')).flatMap(
    ({ text, formula }) => (formula !== undefined && diceOf(text)) || [],
  );

/** A table's own dice, which need no brackets round them. */
export const tableDice = (dice: Formula | undefined, dialect?: Dialect): string | undefined =>
  dice === undefined ? undefined : portable(dice, dialect)?.replace(/^\(([^()]*)\)$/, '$1');

/**
 * A formula as Foundry and Dice Roller write it. Absent if it needs a variable or our rounding,
 * or if the two write it differently and no `dialect` says which.
 */
export function portable(formula: Formula, dialect?: Dialect): string | undefined {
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
    case 'fate': {
      if (typeof formula.count === 'object') return undefined;
      const written = notation({ ...formula, count: formula.count ?? 1 });
      return written.endsWith('!') ? dialect && written.replace('!', EXPLODES[dialect]) : written;
    }
    case 'negative': {
      const inner = portable(formula.inner, dialect);
      return inner && `(0 - ${inner})`;
    }
    case 'group': {
      const inner =
        (formula.round ?? formula.min ?? formula.max) === undefined ? portable(formula.inner, dialect) : undefined;
      return inner && `(${inner})`;
    }
    case 'arithmetic': {
      const [left, right] = [portable(formula.left, dialect), portable(formula.right, dialect)];
      return left && right && formula.operator !== '/' ? `${left} ${formula.operator} ${right}` : undefined;
    }
  }
}
