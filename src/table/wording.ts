import { splitAtDice } from '../dice/find.ts';
import { hasDice, loneVariable, type Formula } from '../dice/formula.ts';
import { spoken } from '../dice/notation.ts';
import { followsNumber, type Live, type Reference, type Text } from './part.ts';
import {
  capitalised,
  conditionWords,
  counted,
  isFinished,
  named,
  referenceWords,
  tidy,
  untilWords,
} from './phrases.ts';
import { rangeLabel } from './range.ts';
import type { Library, Row, Table } from './table.ts';
import { own, sameValue, type Values } from './variable.ts';

export * from './phrases.ts';

/** A run of words as printed, before anything is rolled. */
export interface Span {
  text: string;
  bold?: boolean;
  italic?: boolean;
  /** What a tap on the words rolls. */
  formula?: Formula;
  reference?: Reference;
}

export const plainText = (spans: Span[]): string => tidy(spans.map((span) => span.text).join(''));

function opened(spans: Span[]): Span[] {
  const first = spans.findIndex((span) => span.text.trim());
  // "d6" stays lower case.
  if (first < 0 || spans[first]!.formula !== undefined) return spans;
  return spans.with(first, { ...spans[first], text: capitalised(spans[first]!.text.trimStart()) });
}

const finished = (spans: Span[]): Span[] =>
  spans.length === 0 || isFinished(plainText(spans)) ? spans : [...spans, { text: '.' }];

export interface Wording {
  library: Library;
  /** Values that are settled for this printing, so that an {if} on one shows only its branch. */
  known?: Values;
  /** For the columns in a `join`. */
  table?: Table;
}

function branchSpans(head: Span[], part: Live & { text: Text; otherwise: Text }, wording: Wording): Span[] {
  const [text, otherwise] = [spans(part.text, wording), spans(part.otherwise, wording)];
  if (!plainText([...text, ...otherwise])) return [];
  const first = plainText(text) ? text : [{ text: 'nothing' }];
  if (part.stance === 'alone') {
    const rest = plainText(otherwise) ? [{ text: ' Otherwise: ' }, ...finished(otherwise)] : [];
    return [...opened(head), ...finished(first), ...rest];
  }
  const rest = plainText(otherwise) ? [{ text: '; otherwise ' }, ...otherwise] : [];
  return [{ text: '(' }, ...head, ...first, ...rest, { text: ')' }];
}

function liveSpans(part: Live, wording: Wording): Span[] {
  const { library, known = {}, table } = wording;
  switch (part.kind) {
    case 'cell':
      return [{ text: table?.columns?.[part.column]?.label ?? '', italic: true }];
    case 'formula': {
      const words = [{ text: spoken(part.formula), ...(hasDice(part.formula) && { formula: part.formula }) }];
      return part.stance ? opened(words) : words;
    }
    case 'reference': {
      const link = [{ text: referenceWords(part, library), reference: part }];
      if (part.stance === 'alone') return finished(opened(link));
      if (!part.label && !part.waits) return [{ text: '(' }, ...link, { text: ')' }];
      return part.stance ? opened(link) : link;
    }
    case 'chance':
      return branchSpans([{ text: `${part.percent}% chance: ` }], part, wording);
    case 'if': {
      const { left, comparison, right } = part.condition;
      const value = own(known, loneVariable(left) ?? '');
      if (value !== undefined && comparison === '=') {
        const branch = spans(sameValue(value, right.written) ? part.text : part.otherwise, wording);
        return part.stance === 'alone' ? finished(opened(branch)) : branch;
      }
      return branchSpans([{ text: `if ${conditionWords(part.condition, library)}: ` }], part, wording);
    }
    case 'choice': {
      const options = part.options.flatMap(({ range, text }, at): Span[] => {
        const words = spans(text, wording);
        const gap = at === part.options.length - 1 ? '' : isFinished(plainText(words)) ? ' ' : '; ';
        return [{ text: `${rangeLabel(range)}\u00a0`, bold: true }, ...words, { text: gap }];
      });
      const rolled = hasDice(part.dice);
      const head = { text: named(part.dice, library), ...(rolled && { formula: part.dice }) };
      const body = [head, { text: ': ' }, ...options];
      if (part.stance === 'alone') return finished([{ text: rolled ? 'Roll ' : 'By ' }, ...body]);
      return [{ text: '(' }, ...body, { text: ')' }];
    }
  }
}

function spans(text: Text, wording: Wording): Span[] {
  return text.flatMap((part, at): Span[] => {
    if (typeof part === 'string') return splitAtDice(followsNumber(text, at) ? counted(part, false) : part);
    if (part.kind === 'set') return [];
    if (part.kind !== 'bold' && part.kind !== 'italic') return liveSpans(part as Live, wording);
    return spans(part.text, wording).map((span) => ({ ...span, [part.kind]: true }));
  });
}

export const textSpans = (text: Text, wording: Wording): Span[] => opened(spans(text, wording));

/** A row's cells as printed. */
export function cellSpans(row: Row, wording: Wording): Span[][] {
  return row.cells.map((cell, at) => {
    const words = textSpans(cell, wording);
    return row.until && at === row.cells.length - 1
      ? [...finished(words), { text: untilWords(row), italic: true }]
      : words;
  });
}

export const rowText = (row: Row, library: Library): string =>
  cellSpans(row, { library })
    .map((cell) => plainText(cell) || '—')
    .join(' · ');

/** "1 grave", "2 graves". */
export const countOf = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;
