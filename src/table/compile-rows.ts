import { attempt, Fault } from '../dice/fault.ts';
import { variablesIn } from '../dice/inspect.ts';
import { oddsOf } from '../dice/odds.ts';
import type { RowDraft } from './draft.ts';
import { parseText } from './markup.ts';
import { MOMENTS, type Moment } from './moment.ts';
import { parseRange } from './parse-range.ts';
import type { Text } from './part.ts';
import { nearestName, type Report } from './problem.ts';
import { rangeLabel } from './range.ts';
import type { Key, Row, Table } from './table.ts';
import { countOf } from './wording.ts';

const BLANK = /^[-–—]$/;

/** The key of a look-up's row or column. */
export function keyOf(written: string): Key {
  const range = parseRange(written);
  return range ? { label: rangeLabel(range), range } : { label: written, words: written.split(/\s*,\s*/) };
}

function rolledKey(written: string): Pick<Row, 'label' | 'range' | 'natural'> {
  const face = /^nat(?:ural)?\s+(\d+)$/i.exec(written)?.[1];
  if (face) {
    const natural = parseRange(face)!.min;
    return { label: `Natural ${natural}`, natural };
  }
  const key = keyOf(written);
  if (!key.range) throw new Fault(`"${written}" is not a range. Write it like 4, 1-3, 20+ or natural 20.`);
  return key;
}

/** Gives each row of a bare list its share of the dice's totals, in order. */
function dealer({ by }: Table): (weight: string | undefined) => Key {
  const known = by !== undefined && variablesIn(by).length === 0;
  // Dice with too many outcomes are reported when the table is checked.
  const odds = known ? attempt(() => oddsOf(by, Number), String) : undefined;
  const totals = [...(odds?.counts.keys() ?? [])];
  const total = (at: number) => totals[at] ?? (totals.at(-1) ?? 0) + at - totals.length + 1;
  let dealt = 0;
  return (weight = '1') => {
    if (!/^[1-9]\d{0,3}$/.test(weight)) throw new Fault(`"${weight}" is not a weight. Use 1 to 9999.`);
    const range = { min: total(dealt), max: total((dealt += Number(weight)) - 1) };
    return { label: rangeLabel(range), range };
  };
}

function cellsOf({ cells, line, pick }: RowDraft, { columns, columnBy }: Table, report: Report): Text[] {
  const wanted = columns?.length ?? 1;
  if (cells.length !== wanted && !(pick && cells.length === 1)) {
    const fix = columns
      ? 'Quote any cell that holds a comma, and write "-" for a blank one.'
      : 'Put its text in quotes.';
    report(line, `This row has ${countOf(cells.length, 'cell')}, not ${wanted}. ${fix}`);
  } else if (cells.every((cell) => !cell.trim() || (BLANK.test(cell) && columnBy === undefined))) {
    report(line, 'This row is empty. Give it some text, or remove it and close the gap.');
  }
  return cells.map((cell) => (BLANK.test(cell) ? [] : (attempt(() => parseText(cell), report.bind(null, line)) ?? [])));
}

function momentsOf({ until, ends }: RowDraft, report: Report): Moment[] | undefined {
  if (ends && !until) report(ends.line, 'This row has "ends" but no "until". Add until: and the words to print.');
  return ends?.names.flatMap((name) => {
    const moment = MOMENTS.find((known) => known === name.toLowerCase());
    if (moment) return moment;
    const hint = nearestName(name.toLowerCase(), MOMENTS, `Use one of: ${MOMENTS.join(', ')}.`);
    report(ends.line, `"${name}" is not a moment of play. ${hint}`);
    return [];
  });
}

export function compileRows(drafts: RowDraft[], table: Table, report: Report): Row[] {
  let deal: ReturnType<typeof dealer> | undefined;
  let picks = 0;

  function keyFor({ key, weight, pick }: RowDraft): Key {
    if (pick) return { label: `Pick ${++picks}` };
    if (key === undefined) {
      if (table.kind === 'rolled') return (deal ??= dealer(table))(weight);
      throw new Fault('This row has no key. Replace its dash with a name or range and a colon.');
    }
    if (weight) throw new Fault(`This row has both the key "${key}" and a weight. Remove the weight.`);
    return table.kind === 'steps' ? { label: key } : table.kind === 'lookup' ? keyOf(key) : rolledKey(key);
  }

  return drafts.flatMap((draft) => {
    const { line, shuffle, pick, group, until, tags } = draft;
    if (shuffle && !table.marks) report(line, 'This row shuffles, but nothing is marked. Add marks: skip or reroll.');
    const key = attempt(() => keyFor(draft), report.bind(null, line));
    const cells = cellsOf(draft, table, report);
    return key ? { ...key, line, cells, shuffle, pick, group, until, ends: momentsOf(draft, report), tags } : [];
  });
}
