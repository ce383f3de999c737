import { diceOf } from './formulas.ts';
import type { Found, FoundRow } from './found.ts';
import { fieldsOf, lineOf, listIn, textIn, wholeIn, type Json } from './json.ts';
import { keyText } from './keys.ts';
import { markdownPhrase, parseMarkdown } from './markdown-inline.ts';
import { cleaned, joined, type Phrase } from './phrase.ts';

export const isOracle = (object: Json): boolean =>
  Array.isArray(object.rows) && ('oracle_type' in object || 'dice' in object);

const TEXTS = ['text', 'text2', 'text3'];
const PLACEHOLDER = /\{\{\w+[:>]([^{}]{1,300})\}\}/;

const nameIn = (id: string) => id.slice(id.lastIndexOf('/') + 1).replaceAll('_', ' ');

function phraseIn(markdown: string): Phrase {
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

function furtherRolls(row: Json, own: string, written: string): Phrase[] {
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

function creditOf(source: Json): Phrase {
  const authors = listIn(source.authors).map((author) => textIn(fieldsOf(author).name));
  const credit = [textIn(source.title), authors.join(' and '), textIn(source.license)].filter(Boolean);
  return credit.length > 0 ? [{ words: `Source: ${credit.join(', ')}` }] : [];
}

/** Reads an oracle of Datasworn 0.0.10 or 0.1. Its credit goes with it, as its licence asks. */
export function oracleTable(oracle: Json, root: Json): Found {
  const [id, entries] = [textIn(oracle._id), listIn(oracle.rows).map(fieldsOf)];
  const texts = TEXTS.filter((field) => field === 'text' || entries.some((row) => textIn(row[field])));
  const rows = entries.map((row): FoundRow => {
    const [min, max] = [fieldsOf(row.roll ?? row).min, fieldsOf(row.roll ?? row).max].map(wholeIn);
    const written = texts.map((field) => textIn(fieldsOf(row.template)[field]) || textIn(row[field]));
    const cells = written.map(phraseIn);
    cells[0] = joined([cells[0]!, ...furtherRolls(row, id, written.join())]);
    const key = min === undefined || max === undefined ? { pick: true } : { key: keyText({ min, max }) };
    return { line: lineOf(row), ...key, cells };
  });
  const dice = textIn(oracle.dice) || '1d100';
  const labels = texts.map((field, at) => textIn(fieldsOf(oracle.column_labels)[field]) || `Column ${at + 1}`);
  return {
    line: lineOf(oracle),
    title: cleaned(textIn(oracle.name)).trim() || nameIn(id),
    about: joined([phraseIn(textIn(oracle.summary)), creditOf(fieldsOf(oracle._source ?? root))]),
    dice: diceOf(dice) ?? dice,
    columns: texts.length > 1 ? labels : undefined,
    names: [id],
    rows,
  };
}
