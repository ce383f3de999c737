import { splitAtDice } from '../../dice/find.ts';
import { hasDice, type Formula } from '../../dice/formula.ts';
import { variablesIn } from '../../dice/inspect.ts';
import { spoken } from '../../dice/notation.ts';
import { settled } from '../../dice/settle.ts';
import { totalsOf } from '../../table/check-ranges.ts';
import { columnHeading, keyHeading } from '../../table/heading.ts';
import type { Reference, Style, Text } from '../../table/part.ts';
import { OPEN, type Range } from '../../table/range.ts';
import type { Library, Row, Table } from '../../table/table.ts';
import { numberIn } from '../../table/variable.ts';
import { capitalised, isFinished, referenceWords, textSpans, untilWords } from '../../table/wording.ts';

/** A run of printed words. Another tool may be able to roll its formula or its reference. */
export interface Piece {
  words: string;
  style?: Style;
  formula?: Formula;
  reference?: Reference;
}

/** A table cut down to what other tools have: dice, ranges and words. */
export interface Flat {
  id: string;
  title: string;
  about: Piece[];
  /** Absent in a look-up, whose `heading` names what it goes by. */
  dice?: Formula;
  heading: string;
  columns: string[];
  drawn: boolean;
  rows: { range?: Range; label: string; cells: Piece[][] }[];
}

/** Notes something that the format cannot carry. */
export type Lose = (what: string) => void;

export interface Writer {
  extension: string;
  /** Whether the other tool can roll this table. */
  rolls(table: Flat): boolean;
  /** Absent if the format has no place for the table. `targets` are the exported tables that roll. */
  write(table: Flat, targets: Map<string, Flat>, lose: Lose): string | undefined;
  /** What else it takes to bring the written files in. */
  helper?: { name: string; write(files: string[]): string };
}

function piecesOf(text: Text, library: Library, lose: Lose, style?: Style): Piece[] {
  return text.flatMap((part): Piece | Piece[] => {
    if (typeof part === 'string') return { words: part, style };
    if (part.kind === 'bold' || part.kind === 'italic') return piecesOf(part.text, library, lose, style ?? part.kind);
    if (part.kind === 'formula') {
      const fixed = variablesIn(part.formula).length === 0;
      if (!fixed) lose('Formulas with variables are written as words');
      return {
        words: spoken(part.formula),
        style,
        formula: fixed && !part.waits && hasDice(part.formula) ? part.formula : undefined,
      };
    }
    const printed = textSpans([part], { library })
      .map((span) => span.text)
      .join('');
    if (part.kind === 'reference') {
      return {
        words: part.stance || !(part.label || part.waits) ? printed : referenceWords(part, library),
        style,
        reference: part,
      };
    }
    lose(
      part.kind === 'set' ? 'Rows no longer set variables' : 'Choices and conditions inside a row are written as words',
    );
    return { words: printed, style };
  });
}

export const wordsIn = (pieces: Piece[]): string => pieces.map((piece) => piece.words).join('');

/** Several cells as one, the way that a row is printed. */
export function oneCell(cells: Piece[][], lose: Lose): Piece[] {
  if (cells.length === 1) return cells[0]!;
  lose('Columns are joined into one');
  return cells.flatMap(([first = { words: '—' }, ...rest], at) => [
    ...(at ? [{ words: ' · ' }] : []),
    {
      ...first,
      words: (first.formula ?? splitAtDice(first.words)[0]?.formula) ? first.words : capitalised(first.words),
    },
    ...rest,
  ]);
}

/** A row's totals, with open ends closed and the faces of natural rows cut out. */
function rangesOf({ range, natural }: Row, table: Table, totals: number[]): Range[] {
  if (!range) return [{ min: natural!, max: natural! }];
  let min = range.min > -OPEN ? range.min : Math.min(range.max, totals[0]!);
  const max = range.max < OPEN ? range.max : Math.max(range.min, totals.at(-1)!);
  const faces = table.rows.flatMap((row) => row.natural ?? []).filter((face) => face >= min && face <= max);
  const ranges = [...faces.toSorted((a, b) => a - b), max + 1].map((face) => {
    const stretch = { min, max: face - 1 };
    min = face + 1;
    return stretch;
  });
  return ranges.filter((stretch) => stretch.min <= stretch.max);
}

export function flatten(table: Table, library: Library, lose: Lose): Flat {
  const loseIf = (when: unknown, what: string) => when && lose(what);
  loseIf(table.modifier !== undefined || table.likelihood, 'Modifiers are left off the dice, so add them by hand');
  loseIf(
    table.apart || table.join || table.columnBy !== undefined,
    'Columns that are picked or rolled apart come as one row',
  );
  loseIf(
    table.rows.some((row) => row.pick),
    'Picks are left out',
  );
  loseIf(
    table.rows.some((row) => (row.group && !row.pick) || row.tags),
    'Headings between rows, and tags, are left out',
  );
  loseIf(
    table.rows.some((row) => row.natural !== undefined),
    'Natural rows become ordinary ranges',
  );
  loseIf(
    table.marks === 'skip' || table.rows.some((row) => row.shuffle),
    'Skipping and shuffling of marks are left out',
  );

  loseIf(Boolean(table.isVaried), 'Rows may repeat within a scene');

  function cellsOf(row: Row): Piece[][] {
    const cells = row.cells.map((cell) => piecesOf(cell, library, lose));
    const last = cells.at(-1)!;
    if (row.until) last.push({ words: `${isFinished(wordsIn(last)) ? '' : '.'}${untilWords(row)}` });
    return cells;
  }

  const rows = table.rows.filter((row) => !row.pick);
  const flat = {
    id: table.id,
    title: table.title,
    about: piecesOf(table.about ?? [], library, lose),
    heading: keyHeading(table, library),
    columns: table.columns?.map((column) => columnHeading(table, column, library)) ?? ['Result'],
    drawn: Boolean(table.marks),
  };
  if (table.kind === 'lookup') return { ...flat, rows: rows.map((row) => ({ label: row.label, cells: cellsOf(row) })) };
  if (table.kind === 'steps') {
    lose('Steps are joined into one row');
    const steps = rows.flatMap((row, at): Piece[] => [
      { words: at ? ' ' : '' },
      { words: `${row.label}:`, style: 'bold' },
      { words: ' ' },
      ...oneCell(cellsOf(row), lose),
    ]);
    return {
      ...flat,
      columns: ['Result'],
      dice: { kind: 'pool', sides: 1 },
      rows: [{ range: { min: 1, max: 1 }, label: '1', cells: [steps] }],
    };
  }
  const varies = variablesIn(table.by!).length > 0;
  loseIf(varies, 'Variables in the dice are fixed at their defaults');
  const dice = varies ? settled(table.by!, (name) => numberIn(name, {}, library.variables)) : table.by!;
  const totals = totalsOf(dice, library.variables)!;
  const ranged = rows.flatMap((row) => {
    const ranges = rangesOf(row, table, totals);
    loseIf(ranges.length === 0, 'Rows that only a modifier reaches are left out');
    return ranges.map((range) => ({ range, label: row.label, cells: cellsOf(row) }));
  });
  return { ...flat, dice, rows: ranged.toSorted((a, b) => a.range.min - b.range.min) };
}
