// What a deck's rule card says: how to draw, and where its odds part from those of the dice.
import { variablesIn } from '../dice/inspect.ts';
import { numeral } from '../dice/notation.ts';
import { percent } from '../dice/percent.ts';
import { isExact, type Deck, type Share } from './deck.ts';
import { keyHeading } from './heading.ts';
import { withAnd } from './lists.ts';
import { rangeLabel } from './range.ts';
import { hasBlanksIn, type Library, type Row, type Table } from './table.ts';
import { numberIn } from './variable.ts';
import { countOf, named } from './wording.ts';

export const SHUFFLE_RULE = 'With cards: shuffle this one and the discards back in, then draw again.';

export function drawingRule(table: Table): string {
  const { marks, rows, apart, columns, columnBy } = table;
  const when = rows.some((row) => row.shuffle) ? 'when a card says so' : 'when the deck runs out';
  const hasBlanks = columns?.some((_, column) => hasBlanksIn(table, column));
  return [
    marks
      ? `Shuffle once. In place of a roll, draw a card and discard it: the discards are the table’s marks. Shuffle them back in ${when}.`
      : 'In place of a roll, shuffle and draw a card. Put it back before the next draw.',
    apart
      ? `Draw once for each heading, and read only that line.${hasBlanks ? ' Draw again if a card lacks it.' : ''}`
      : [],
    columnBy === undefined ? [] : 'Read only the line whose heading applies.',
  ]
    .flat()
    .join(' ');
}

export const rowName = ({ label, natural }: Row): string => (natural === undefined ? `Row ${label}` : label);

/** "Row 4", or "Each row in 1–20 and 31–35": rows that follow one another are named as one range. */
function rowsNamed(rows: Row[]): string {
  if (rows.length === 1) return rowName(rows[0]!);
  const runs: Pick<Row, 'label' | 'range'>[] = [];
  for (const row of rows) {
    const last = runs.at(-1)?.range;
    const range = last && row.range?.min === last.max + 1 && { min: last.min, max: row.range.max };
    if (range) runs[runs.length - 1] = { range, label: rangeLabel(range) };
    else runs.push(row);
  }
  return `Each row in ${withAnd(runs.map(({ label }) => label))}`;
}

function differences(shares: Share[], size: number): string[] {
  const rowsByOdds = new Map<string, Row[]>();
  for (const { row, chance, cards } of shares) {
    const [drawn, rolled] = [percent(cards / size), percent(chance)];
    const odds =
      drawn === rolled
        ? `a little ${cards / size > chance ? 'over' : 'under'} its ${rolled}`
        : `${drawn}, not ${rolled}`;
    rowsByOdds.set(odds, [...(rowsByOdds.get(odds) ?? []), row]);
  }
  return [...rowsByOdds].map(([odds, rows]) => `${rowsNamed(rows)}: ${odds}.`);
}

/** The dice, with whatever a deck has to take as fixed. */
function diceWords(table: Table, library: Library): string {
  const fixed = [table.by ?? 0, table.modifier ?? 0]
    .flatMap(variablesIn)
    .map(
      (name) => `${named({ kind: 'variable', name }, library)} at ${numeral(numberIn(name, {}, library.variables))}`,
    );
  if (table.likelihood) fixed.push('no modifier for likelihood');
  return (
    (keyHeading(table, library) || 'the table') + (fixed.length > 0 ? `, with ${withAnd([...new Set(fixed)])}` : '')
  );
}

/** One sentence on a deck's odds. */
export function oddsSummary({ table, size, shares, exactSize }: Deck, library: Library): string {
  const [cards, dice] = [countOf(size, 'card'), diceWords(table, library)];
  if (shares.every((share) => isExact(share, size))) return `${cards}, with the same odds as ${dice}.`;
  return `${cards}, as near as that many can come to the odds of ${dice}.${exactSize ? ` A deck of ${exactSize} would match them.` : ''}`;
}

/** A line for each way in which a deck differs from its table. */
export function oddsNotes({ table, size, shares }: Deck): string[] {
  const dealt = new Set(shares.map(({ row }) => row));
  const unreached = table.rows.filter((row) => !row.pick && !dealt.has(row));
  return [
    differences(
      shares.filter((share) => !isExact(share, size)),
      size,
    ),
    unreached.length > 0 ? `${rowsNamed(unreached)}: no card, as only a modifier reaches it.` : [],
    table.rows.some((row) => row.pick) ? 'Rows that are chosen, and never rolled, have no cards.' : [],
  ].flat();
}
