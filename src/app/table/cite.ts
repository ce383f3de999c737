// On screen a tap on "their pockets" rolls the right table in the right way. Paper has to spell that out.
import { variablesIn } from '../../dice/inspect.ts';
import { spoken } from '../../dice/notation.ts';
import type { Assignment, Reference } from '../../table/part.ts';
import { referencesIn } from '../../table/reach.ts';
import { columnIndex, hasBlanksIn, type Library, type Table } from '../../table/table.ts';
import { own } from '../../table/variable.ts';
import { named, type Span } from '../../table/wording.ts';

/** The anchor of a table that is printed in the same book or booklet. */
export type Holds = (id: string) => string | undefined;

/** What follows a reference's words: " (hard, ", the page of an anchor, and ")". */
export interface Citation {
  notes: string;
  page?: string;
  close: string;
}

export interface CitedSpan extends Span {
  anchor?: string;
  citation?: Citation;
}

interface Citing {
  library: Library;
  holds?: Holds;
  /** Tables that are cited once above the rows, and not in each. */
  common?: string[];
}

const COUNTS = ['', 'one', 'two', 'three', 'four', 'five', 'six'];

const loosely = (words: string) =>
  ` ${words
    .toLowerCase()
    .replace(/s?(?:[^\p{L}\p{N}/+−]+|$)/gu, ' ')
    .trim()} `;

/** Whether a label holds these words already, plurals aside. */
export const says = (label: string, words: string): boolean => loosely(label).includes(loosely(words));

/** The tables that most rows name several times over, where a page number on each would bury the rows. */
export function commonTargets(table: Table): string[] {
  const counts = new Map<string, number>();
  for (const { table: id, label } of referencesIn(table)) if (label) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].flatMap(([id, count]) => (count >= Math.max(30, 1.5 * table.rows.length) ? id : []));
}

function valueWords({ name, written }: Assignment, library: Library): string {
  if (/^\p{L}/u.test(written) && own(library.variables, name)?.values?.includes(written)) return written;
  return `${named({ kind: 'variable', name }, library)} = ${written.replaceAll('_', ' ')}`;
}

/** What it takes to roll a reference, beyond what its words say. */
function notesOn(reference: Reference, target: Table, { library, common }: Citing): string[] {
  const { label, times, dice, modifier, column, without = [], given = [], different } = reference;
  const goesBy = [target.by, target.columnBy, target.modifier].flatMap((formula) => variablesIn(formula ?? 0));
  const values = given
    .filter(({ name }) =>
      own(library.variables, name)?.hidden ? goesBy.includes(name) && !common?.includes(target.id) : label,
    )
    .filter(({ name, written }) => !says(label ?? '', `${name} ${written}`))
    .map((value) => valueWords(value, library))
    .filter((words) => !says(`${label ?? ''} ${target.title}`, words));
  if (column !== undefined && target.kind === 'rolled' && hasBlanksIn(target, columnIndex(target, column)))
    values.push('roll again on a blank');
  if (!label) return values;
  const counted = times === undefined || [spoken(times), COUNTS[Number(times)]].some((one) => one && says(label, one));
  const bonus = modifier === undefined ? '' : spoken(modifier).replace(/^(?!−)/, '+');
  const notes = [
    counted ? [] : times === 2 ? 'twice' : `${spoken(times)} times`,
    dice === undefined ? [] : `roll ${spoken(dice)}`,
    !bonus || says(label, bonus) ? [] : bonus,
    column === undefined || says(label, column) ? [] : `${column} column`,
    without.map((name) => `no ${name}`),
    values,
    different ? 'no repeats' : [],
  ];
  return [...new Set(notes.flat())];
}

/** Follows each reference with how to roll it, and with its table's page or, failing that, its name. */
export function cited(spans: Span[], citing: Citing): CitedSpan[] {
  const closed = new Set<Span | undefined>();
  return spans.flatMap((span, at): CitedSpan[] => {
    const { reference, text } = span;
    if (closed.has(span)) return [];
    const target = reference && citing.library.tables.get(reference.table);
    if (!target) return [span];
    const anchor = citing.holds?.(target.id);
    const isCommon = reference.label && citing.common?.includes(target.id);
    const page = isCommon ? undefined : anchor;
    const name = anchor || isCommon || says(text, target.title) ? [] : [target.title];
    const notes = [...name, ...notesOn(reference, target, citing), ...(page ? [''] : [])];
    if (notes.length === 0) return [{ ...span, anchor }];
    // A bracket that closes here anyway takes the notes in.
    const bracketed = text.endsWith(')') || (spans[at + 1]?.text === ')' && closed.add(spans[at + 1]));
    const citation = { notes: (bracketed ? ', ' : ' (') + notes.join(', '), page, close: ')' };
    return [{ ...span, text: text.replace(/\)$/, ''), anchor, citation }];
  });
}

/** A table's title, with its page. */
export function mention(id: string, citing: Citing): CitedSpan[] {
  return cited([{ text: citing.library.tables.get(id)!.title, reference: { kind: 'reference', table: id } }], citing);
}
