import { die, type Formula, type Lookup } from '../dice/formula.ts';
import { signed } from '../dice/notation.ts';
import { rollFormula, withTotal } from '../dice/roll.ts';
import type { Dice, Throw } from '../dice/source.ts';
import { indexFor, rowFor, rowOdds } from '../table/landing.ts';
import { covers } from '../table/range.ts';
import { canBeMarked, filledRows, isBlank, markOf, type Table } from '../table/table.ts';
import type { Bonus, Landing } from './result.ts';

export interface Attempt {
  dice: Dice;
  lookup: Lookup;
  purpose: string;
  marks: readonly string[];
  /** Rows that this run of rolls has had already. */
  taken?: ReadonlySet<number>;
  modifier?: Formula;
  /** Dice to roll in place of the table's own. */
  by?: Formula;
  bonuses?: Bonus[];
  /** The range of a Shuffle row that was chosen, and so comes before the dice. */
  shuffled?: string;
  /** The one column that will be read. Rows that are blank there do not count. */
  column?: number;
}

export interface Landed {
  landing: Landing;
  throws: Throw[];
  working: string[];
}

// Dice that are stuck on one face would otherwise reroll for ever.
const MOST_REROLLS = 1000;
// A sparse column would otherwise bury the roll that counted.
const MOST_BLANKS_TOLD = 3;

export function landingOn(table: Table, row: number, total?: number): Landing {
  const { label, range, natural } = table.rows[row]!;
  return { row, key: label, total, min: range?.min ?? natural, max: range?.max ?? natural };
}

/** The nearest free row with a lower or higher number. A natural row is never skipped onto. */
function neighbour(table: Table, from: number, up: boolean, isFree: (row: number) => boolean): number | undefined {
  const start = (row: number) => table.rows[row]!.range?.min ?? table.rows[row]!.natural!;
  const away = (row: number) => (start(row) - start(from)) * (up ? 1 : -1);
  const rows = [...table.rows.keys()].filter((row) => table.rows[row]!.range && isFree(row) && away(row) >= 0);
  return rows.toSorted((a, b) => away(a) - away(b))[0];
}

/** Rolls a table's dice until they give a row to take, by its marking rule. */
export function land(table: Table, attempt: Attempt): Landed {
  const { dice, lookup, purpose, column, shuffled, by = table.by ?? 1 } = attempt;
  const throws: Throw[] = [];
  const working: string[] = [];
  const bonuses: Bonus[] = [];
  let { marks, taken } = attempt;
  let erased: string[] | undefined;
  let odds: number[] | undefined;
  let blanks = 0;

  const chances = () => (odds ??= rowOdds(table, lookup, attempt.modifier, by));
  const filled = column === undefined ? [] : filledRows(table, column);
  const isEmpty = (row: number) => filled.length > 0 && isBlank(table.rows[row]!, column!);
  const counts = (row: number) => !isEmpty(row) || Boolean(table.rows[row]!.shuffle);
  const isMarked = (row: number) => Boolean(table.marks) && marks.includes(markOf(table.rows[row]!, table));
  const isFree = (row: number) => counts(row) && !isMarked(row) && !taken?.has(row);

  function cast(formula: Formula, why = purpose) {
    const rolled = rollFormula(formula, dice, lookup, why);
    throws.push(...rolled.throws);
    return rolled;
  }

  function erase(why: string) {
    working.push(why);
    erased = [...(erased ?? []), ...marks];
    marks = [];
  }

  function rollRow(bonus = 0): [row: number, total: number] {
    // A table of one row throws no die.
    const rolled = typeof by === 'object' && by.kind === 'pool' && by.sides === 1 ? undefined : cast(by);
    const natural = rolled?.total ?? 1;
    const added = [table.modifier, attempt.modifier, bonus].map((formula) => cast(formula ?? 0));
    const terms = added.filter(({ total, throws: own }) => total !== 0 || own.length > 0);
    const modifier = terms.reduce((sum, { total }) => sum + total, 0);
    const row = rowFor(table, natural, modifier);
    const { range, label, natural: face } = table.rows[row]!;
    if (!rolled) return [row, natural];
    if (face !== undefined) working.push(`${withTotal(rolled)}, a natural ${face}`);
    else {
      const sum = terms.map((term) => term.working.replace(/^(−?)/, (minus) => (minus ? ' − ' : ' + '))).join('');
      const line = withTotal({ working: rolled.working + sum, total: natural + modifier });
      working.push(covers(range, natural + modifier) ? line : `${line}, read as ${label}`);
    }
    return [row, face ?? natural + modifier];
  }

  function skip(from: number, bonus = 0): number {
    const [lower, higher] = [neighbour(table, from, false, isFree), neighbour(table, from, true, isFree)];
    if (lower === undefined && higher === undefined) {
      erase('Every row was marked, so the marks are erased');
      return from;
    }
    const rolled = cast(die(20), `${purpose}: which way to skip`);
    const up = rolled.total + bonus > 10;
    const line = bonus ? `${rolled.working} ${signed(bonus)} = ${rolled.total + bonus}` : rolled.working;
    const to = (up ? (higher ?? lower) : (lower ?? higher))!;
    const turned = (up ? higher : lower) === undefined ? `nothing free ${up ? 'higher' : 'lower'}, so ` : '';
    const way = to === higher ? 'higher' : 'lower';
    working.push(`${table.rows[from]!.label} is marked. ${line}: ${turned}skip ${way} to ${table.rows[to]!.label}`);
    return to;
  }

  /** Frees a table that has run out, and says whether that lets the row stand. */
  function stands(row: number): boolean {
    const reachable = chances().flatMap((chance, at) =>
      chance > 0 && counts(at) && !table.rows[at]!.recurs ? at : [],
    );
    if (reachable.some(isFree))
      working.push(
        `${table.rows[row]!.label} is ${isMarked(row) && !table.isVaried ? 'marked' : 'a repeat'}: roll again`,
      );
    else if (reachable.every((at) => taken?.has(at))) taken = undefined;
    else erase('Every row was marked, so the marks are erased');
    return isFree(row);
  }

  function tellBlank(row: number) {
    if (++blanks <= MOST_BLANKS_TOLD) working.push(`${table.rows[row]!.label} is blank: roll again`);
    else if (blanks === MOST_BLANKS_TOLD + 1) working.splice(-1, 1, 'More blanks follow');
    else working.pop();
  }

  /** For dice that cannot get off the blanks: the nearest row with words, and a free one if there is any. */
  function nearestFilled(from: number, total: number): number {
    const rows = filled.some(isFree) ? filled.filter(isFree) : filled;
    const keys = rows.map((row) => table.rows[row]!);
    const to = rows[indexFor(keys, total)] ?? rows[0]!;
    working.push(`${table.rows[from]!.label} is blank, so it is read as ${table.rows[to]!.label}`);
    return to;
  }

  if (shuffled) erase(`${shuffled} is chosen, and shuffles: erase the marks and roll`);
  for (let rerolls = 0; ; rerolls++) {
    const bonus = (bonuses[rerolls] = attempt.bonuses?.[rerolls] ?? {});
    let [row, total] = rollRow(bonus.roll);
    const skipped = (table.marks === 'skip' && counts(row) && isMarked(row)) || undefined;
    const stuck = isEmpty(row) && !filled.some((at) => chances()[at]! > 0);
    if (rerolls < MOST_REROLLS && !stuck) {
      if (!counts(row)) {
        tellBlank(row);
        continue;
      }
      if (skipped) row = skip(row, bonus.skip);
      if (!isFree(row) && !stands(row)) continue;
      if (table.rows[row]!.shuffle && chances()[row] !== 1) {
        erase(`${table.rows[row]!.label} shuffles: erase the marks and roll again`);
        continue;
      }
    }
    if (isEmpty(row)) row = nearestFilled(row, total);
    const marked = canBeMarked(table, table.rows[row]!) ? markOf(table.rows[row]!, table) : undefined;
    if (table.rows[row]!.shuffle) erase('The marks are erased');
    const landing = { ...landingOn(table, row, total), marked, erased, bonuses, skipped, shuffled };
    return { landing, throws, working };
  }
}
