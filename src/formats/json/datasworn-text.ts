import { diceOf } from '../formulas.ts';
import { fieldsOf, listIn, textIn, wholeIn, type Json } from './json.ts';
import { markdownPhrase, parseMarkdown } from '../notes/markdown-inline.ts';
import type { Phrase } from '../phrase.ts';

const PLACEHOLDER = /\{\{\w+[:>]([^{}]{1,300})\}\}/;

/** The words at the end of an id. */
export const nameIn = (id: string): string => id.slice(id.lastIndexOf('/') + 1).replaceAll('_', ' ');

export function phraseIn(markdown: string): Phrase {
  return markdown.split(PLACEHOLDER).flatMap((part, at): Phrase => {
    if (at % 2) return [{ words: nameIn(part), mention: { name: part, unlabelled: true } }];
    // The joiner keeps "1. " or "# " from opening a block, and the ends from being trimmed.
    const runs = /[*_[&\\`<]/.test(part) ? markdownPhrase(parseMarkdown(`\u2060 ${part} \u2060`)) : undefined;
    if (!runs) return [{ words: part }];
    const [first, last] = [runs[0], runs.at(-1)];
    if (first && !/^\s/.test(part)) first.words = first.words.trimStart();
    if (last && !/\s$/.test(part)) last.words = last.words.trimEnd();
    return runs;
  });
}

/** The rolls that a row asks for, but for those that are `written` in its template. */
export function furtherRolls(row: Json, own: string, written: string): Phrase[] {
  return listIn(row.oracle_rolls)
    .map(fieldsOf)
    .flatMap((roll) => {
      const name = textIn(roll.oracle) || own;
      if (written.includes(`${name}}}`)) return [];
      const [times, dice] = [wholeIn(roll.number_of_rolls) ?? 1, diceOf(textIn(roll.dice))];
      const options = [dice ? `with ${dice}` : [], times > 1 && roll.duplicates === 'reroll' ? 'different' : []].flat();
      const mention = { name, waits: roll.auto === false, times: String(times), options, unlabelled: true };
      return [[{ words: `(${nameIn(name)})`, mention }]];
    });
}
