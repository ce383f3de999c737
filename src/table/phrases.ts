// The wording that a roll shares with the printed table. It stands apart so that rolling loads nothing more.
import { loneVariable, type Formula } from '../dice/formula.ts';
import { spoken } from '../dice/notation.ts';
import type { Comparison, Condition, Reference } from './part.ts';
import type { Library, Row } from './table.ts';
import { own } from './variable.ts';

export const capitalised = (words: string): string => words.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
export const isFinished = (words: string): boolean => /[.!?:…]["”’)]?\s*$/.test(words);
export const tidy = (words: string): string => words.replace(/ +(?=[ ,;]|\.(?![.\d]))/g, '').trim();

/** Settles "day(s)" in the words that follow a number. */
export const counted = (words: string, one: boolean): string => words.replace(/(?<=\p{L})\(s\)/u, one ? '' : 's');

const COMPARED: Record<Comparison, string> = {
  '=': 'is %',
  '!=': 'is not %',
  '<': 'is under %',
  '<=': 'is % or less',
  '>': 'is over %',
  '>=': 'is % or more',
};

/** A formula in words, with a lone variable under its label. */
export function named(formula: Formula, { variables }: Pick<Library, 'variables'>): string {
  const label = own(variables, loneVariable(formula) ?? '')?.label;
  return label?.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase()) ?? spoken(formula);
}

export function conditionWords({ left, comparison, right }: Condition, library: Library): string {
  return `${named(left, library)} ${COMPARED[comparison].replace('%', () => right.written.replaceAll('_', ' '))}`;
}

export function referenceWords(reference: Reference, library: Library): string {
  if (reference.label) return reference.label;
  const { times, dice, modifier, column, without = [], given = [] } = reference;
  const table = library.tables.get(reference.table);
  const often = times === undefined ? '' : times === 2 ? ' twice' : ` ${spoken(times)} times`;
  const verb = `roll${dice ? ` ${spoken(dice)}` : ''}${often} on`;
  const notes = [
    column ?? [],
    without.map((name) => `no ${name}`),
    modifier === undefined ? [] : spoken(modifier).replace(/^(?!−)/, '+'),
    given.flatMap(({ name, written }) => {
      const variable = own(library.variables, name);
      if (variable?.hidden) return [];
      // "hard" needs no label, but "3" does.
      const plain = /^\p{L}/u.test(written) && variable?.values?.includes(written);
      return plain ? written : `${named({ kind: 'variable', name }, library)} ${written.replaceAll('_', ' ')}`;
    }),
    reference.different ? 'no repeats' : [],
  ].flat();
  return `${verb} ${table?.title ?? reference.table}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

export const untilWords = (row: Row): string => (row.until ? ` Lasts until ${row.until.replace(/\.$/, '')}.` : '');
