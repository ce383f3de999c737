import { attempt } from '../dice/fault.ts';
import { die, hasDice } from '../dice/formula.ts';
import { notation } from '../dice/notation.ts';
import { parseFormula } from '../dice/parse.ts';
import { compileRows, keyOf } from './compile-rows.ts';
import type { Setting, TableDraft } from './draft.ts';
import { parseText } from './markup.ts';
import { withOr } from './lists.ts';
import type { Report } from './problem.ts';
import type { Row, Table } from './table.ts';

export const MOST_ROWS = 10_000;

export function titleFromId(id: string): string {
  const words = id.slice(id.lastIndexOf('/') + 1).replace(/[-_]+/g, ' ');
  return words.replace(/(?<=^| )\p{L}/gu, (letter) => letter.toUpperCase());
}

function checkSettingsAgree({ settings, columns, steps }: TableDraft, table: Table, report: Report) {
  const refuse = (setting: Setting, when: unknown, message: string) =>
    settings[setting] && when && report(settings[setting].line, message);
  refuse('by', settings.dice, 'A table has "dice" or "by", not both. Keep "dice" to roll it, or "by" to look it up.');
  refuse('by', table.kind === 'lookup' && hasDice(table.by ?? 0), '"by" cannot roll. Put dice under "dice".');
  refuse('marks', table.apart, 'Columns that are rolled apart cannot share marks. Remove "marks" or "read".');
  refuse('column_by', table.apart || table.join, '"column_by" takes one column. Remove "read" and "join".');
  for (const setting of ['read', 'join', 'column_by'] as const) {
    refuse(setting, !columns, `"${setting}" needs columns. Add a line like columns: [Name, Job].`);
  }
  for (const setting of ['dice', 'by'] as const) {
    refuse(setting, steps, `Steps all happen, so "${setting}" does nothing. Remove it, or rename "steps" to "rows".`);
  }
  for (const setting of ['marks', 'modifier', 'likelihood'] as const) {
    refuse(setting, table.kind !== 'rolled', `"${setting}" needs a table that is rolled. Remove it.`);
  }
}

/** A row with twice the numbers of the narrowest is meant to come up often, so a scene does not use it up. */
function withRecurring(rows: Row[]): Row[] {
  const widthOf = ({ range }: Row) => (range ? range.max - range.min + 1 : Infinity);
  const narrowest = Math.min(...rows.map(widthOf));
  return rows.map((row) => (row.range && widthOf(row) >= 2 * narrowest ? { ...row, recurs: true } : row));
}

/** Parses a draft. What cannot be parsed is reported and left out, so that checking can go on. */
export function compileTable(draft: TableDraft, report: Report): Table {
  const { id, settings, columns } = draft;

  function setting<T>(name: Setting, parse: (text: string) => T): T | undefined {
    const written = settings[name];
    return written && attempt(() => parse(written.text), report.bind(null, written.line));
  }

  function word<T extends string>(name: Setting, words: T[]): T | undefined {
    const found = words.find((known) => known === settings[name]?.text.toLowerCase());
    if (settings[name] && !found) {
      report(settings[name].line, `"${name}" cannot be "${settings[name].text}". Use ${withOr(words)}.`);
    }
    return found;
  }

  const kind = draft.steps ? 'steps' : settings.by && !settings.dice ? 'lookup' : 'rolled';
  const marks = word('marks', ['skip', 'reroll', 'scene']);
  const table: Table = {
    id,
    title: settings.title?.text || titleFromId(id),
    about: setting('about', parseText),
    kind,
    by: setting(kind === 'lookup' ? 'by' : 'dice', parseFormula),
    modifier: setting('modifier', parseFormula),
    likelihood: settings.likelihood?.text.toLowerCase(),
    ...(marks === 'scene' ? { isVaried: true } : { marks }),
    columns: columns?.names.map(
      (label) => (settings.column_by && attempt(() => keyOf(label), report.bind(null, columns.line))) || { label },
    ),
    apart: word('read', ['across', 'apart']) === 'apart' || undefined,
    columnBy: setting('column_by', parseFormula),
    join: setting('join', (text) => parseText(text, columns?.names)),
    rows: [],
  };
  checkSettingsAgree(draft, table, report);

  if (draft.rows.length > MOST_ROWS) {
    report(draft.line, `${draft.rows.length} rows is too many. Split the table into parts of ${MOST_ROWS} or fewer.`);
    return table;
  }
  table.rows = compileRows(draft.rows, table, report);
  if (kind !== 'rolled') return table;
  if (table.isVaried) table.rows = withRecurring(table.rows);

  const ranges = table.rows.flatMap((row) => row.range ?? []);
  const highest = Math.max(1, ...ranges.map((range) => range.max));
  if (!settings.dice && draft.rows.some((row) => row.key !== undefined)) {
    const guess = Math.max(1, ...ranges.map((range) => (range.max > 1e9 ? range.min : range.max)));
    report(draft.line, `These rows have no dice. Add a line like dice: d${guess}, or "by" to make a look-up.`);
  } else if (!settings.dice) table.by = die(highest);
  else if (/^1?d100$/.test(notation(table.by ?? 0)) && ranges.some(({ min }) => min === 0) && highest < 100) {
    table.by = { kind: 'd00' };
  }
  return table;
}
