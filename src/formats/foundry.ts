import { covers, type Range } from '../table/range.ts';
import { diceOf } from './formulas.ts';
import { quoted, type Found, type FoundRow, type Log } from './found.ts';
import { htmlPhrase } from './html.ts';
import { phraseOf } from './inline.ts';
import { fieldsOf, lineOf, listIn, textIn, wholeIn, type Json } from './json.ts';
import { keyText } from './keys.ts';
import { isBlank, joined, styled, wordsOf, type Phrase } from './phrase.ts';

export const isFoundryTable = (object: Json): boolean => Array.isArray(object.results) && 'name' in object;

const MOST_OVERLAPPING = 200;

function resultPhrase(result: Json): Phrase {
  const name = phraseOf(textIn(result.name));
  const more = htmlPhrase(textIn(result.description) || (isBlank(name) ? textIn(result.text) : ''));
  const uuid = textIn(result.documentUuid);
  const id = uuid.split('.').at(-1) || textIn(result.documentId ?? result.resultId);
  const table = uuid.includes('RollTable.') || (result.documentCollection ?? result.collection) === 'RollTable';
  // Before v13, a result from a compendium does not say what kind of thing it is.
  if (id && (table || result.type === 2 || result.type === 'pack')) {
    const [label, rest] = isBlank(name) ? [more, []] : [name, more];
    return joined([[{ words: wordsOf(label) || id, mention: { name: id, casual: !table } }], rest]);
  }
  if (isBlank(more) || wordsOf(more) === wordsOf(name)) return name;
  if (isBlank(name)) return more;
  return joined([styled([...name, { words: /[.!?:]$/.test(wordsOf(name)) ? '' : '.' }], 'bold'), more]);
}

type Ranged = FoundRow & { range: Range };

/** Foundry gives every result that covers a roll, so where they overlap one row holds them all. */
function untangled(rows: Ranged[], { notice }: Log): FoundRow[] {
  const sorted = rows.toSorted((a, b) => a.range.min - b.range.min);
  const clash = sorted.find((row, at) => at > 0 && row.range.min <= sorted[at - 1]!.range.max);
  if (!clash || rows.length > MOST_OVERLAPPING || rows.some(({ range }) => range.min > range.max)) return sorted;
  notice(
    clash.line,
    `Results overlap, first at ${clash.range.min}. A roll there gives them all, as it does in Foundry.`,
  );
  const cuts = [...new Set(rows.flatMap(({ range }) => [range.min, range.max + 1]))].toSorted((a, b) => a - b);
  return cuts.slice(0, -1).flatMap((min, at) => {
    const hits = rows.filter(({ range }) => covers(range, min));
    const cell = joined(
      hits.map((row) => row.cells[0]!),
      '; ',
    );
    return hits[0] ? { line: hits[0].line, key: keyText({ min, max: cuts[at + 1]! - 1 }), cells: [cell] } : [];
  });
}

/** Reads a RollTable of any version. */
export function foundryTable(table: Json, log: Log): Found {
  const line = lineOf(table);
  const rows = listIn(table.results).map((entry) => {
    const result = typeof entry === 'string' ? { text: entry } : fieldsOf(entry);
    const [min, max] = (Array.isArray(result.range) ? result.range : [result.rangeL, result.rangeH]).map(wholeIn);
    const range = min === undefined || max === undefined ? undefined : { min, max };
    return {
      line: Math.max(line, lineOf(result)),
      range,
      weight: wholeIn(result.weight),
      cells: [resultPhrase(result)],
    };
  });
  const ranged = rows.flatMap(({ range, ...row }) =>
    range ? { ...row, weight: undefined, range, key: keyText(range) } : [],
  );
  for (const row of ranged.length > 0 ? rows.filter(({ range }) => !range) : []) {
    log.problem(row.line, `The result ${quoted(wordsOf(row.cells[0]))} has no range. Give it one, such as [1, 4].`);
  }
  const formula = textIn(table.formula).trim();
  const [title, about] = [wordsOf(phraseOf(textIn(table.name))), htmlPhrase(textIn(table.description))];
  if (formula.includes('@'))
    log.notice(line, `The formula ${quoted(formula)} reads a character sheet. That part is left out.`);
  const dice = formula.replace(/[-+] *@[\w.]+/g, '').trim();
  return {
    line,
    title,
    about: wordsOf(about) === title ? undefined : about,
    dice: diceOf(dice) ?? (dice || undefined),
    drawn: table.replacement === false,
    names: [
      textIn(table._id),
      title,
      textIn(fieldsOf(fieldsOf(table._stats).exportSource).uuid)
        .split('.')
        .at(-1)!,
      textIn(fieldsOf(fieldsOf(table.flags).core).sourceId)
        .split('.')
        .at(-1)!,
    ],
    rows:
      ranged.length > 0
        ? untangled(ranged, log)
        : rows.map(({ weight, ...row }) => ({ ...row, weight: weight && weight > 1 ? String(weight) : undefined })),
  };
}
