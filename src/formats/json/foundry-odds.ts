import { Fault } from '../../dice/fault.ts';
import { die } from '../../dice/formula.ts';
import { explodes } from '../../dice/inspect.ts';
import { notation } from '../../dice/notation.ts';
import { fraction, oddsOf } from '../../dice/odds.ts';
import { parseFormula } from '../../dice/parse.ts';
import { covers, OPEN, rangeLabel, type Range } from '../../table/range.ts';
import { runsLabel } from '../../table/runs.ts';
import { listed, type Found, type FoundRow, type Log } from '../found.ts';
import { keyText } from '../keys.ts';
import { joined, type Phrase } from '../phrase.ts';

export interface Result {
  line: number;
  range: Range;
  cells: Phrase[];
}

type Roll = Pick<Found, 'dice' | 'rows'>;

const MOST_OVERLAPPING = 200;
const LARGEST_DIE = 100_000n;
/** Exploding dice have no highest total, so a last row such as 7-99 leaves a sliver above it. */
const NEGLIGIBLE = 1e-6;

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));
const sum = (counts: bigint[]) => counts.reduce((a, b) => a + b, 0n);
const keyed = ({ range, ...row }: Result): FoundRow => ({ ...row, key: keyText(range) });

/** Whether each result starts where the one before ends. */
export const runOn = (sorted: Result[]): boolean =>
  sorted.every(({ range }, at) => at === 0 || range.min === sorted[at - 1]!.range.max + 1);

/** Foundry gives every result that covers a roll, so where they overlap one row holds them all. */
function untangled(results: Result[], { notice }: Log): Result[] {
  const sorted = results.toSorted((a, b) => a.range.min - b.range.min);
  const clash = sorted.find((row, at) => at > 0 && row.range.min <= sorted[at - 1]!.range.max);
  if (!clash) return sorted;
  const overlap = `Results overlap, first at ${clash.range.min}`;
  if (results.length > MOST_OVERLAPPING)
    throw new Fault(`${overlap} (line ${clash.line}), in a table of over ${MOST_OVERLAPPING}. Narrow them.`);
  notice(clash.line, `${overlap}. A roll there gives them all, as it does in Foundry.`);
  const cuts = [...new Set(results.flatMap(({ range }) => [range.min, range.max + 1]))].toSorted((a, b) => a - b);
  return cuts.slice(0, -1).flatMap((min, at) => {
    const hits = results.filter(({ range }) => covers(range, min));
    const cell = joined(
      hits.map((row) => row.cells[0]!),
      '; ',
    );
    return hits[0] ? { line: hits[0].line, range: { min, max: cuts[at + 1]! - 1 }, cells: [cell] } : [];
  });
}

/** The totals, of those in order, that a range covers. */
function within(totals: number[], { min, max }: Range): number[] {
  function firstFrom(value: number): number {
    let [low, high] = [0, totals.length];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (totals[middle]! < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  return totals.slice(firstFrom(min), firstFrom(max + 1));
}

/** Foundry lets a range run past the dice, for rolls that are given a modifier. */
function openEnded({ min, max }: Range, totals: number[]): Range {
  const [lowest, highest] = [totals[0]!, totals.at(-1)!];
  if (max > highest) return { min: Math.max(min, lowest), max: OPEN };
  return { min: min < lowest ? -OPEN : min, max };
}

/** The rows on one die, each with as many faces as the throws that gave it. */
function renumbered(rows: Result[], throws: bigint[][]): Roll | undefined {
  const unit = throws.flat().reduce(gcd);
  const shares = throws.map((counts) => sum(counts) / unit);
  if (sum(shares) > LARGEST_DIE) return undefined;
  let dealt = 0;
  const numbered = rows.map((row, at) =>
    keyed({ ...row, range: { min: dealt + 1, max: (dealt += Number(shares[at])) } }),
  );
  return { dice: notation(die(dealt)), rows: numbered };
}

/** A d66 read as digits gives the same odds as Foundry's 66 sides, if the rows cover just what it can give. */
function asDigits(dice: string, rows: Result[], covered: number[]): Roll | undefined {
  const digits = /^\(1\)(d666?)$/.exec(dice)?.[1];
  const same = digits && [...oddsOf(parseFormula(digits), Number).counts.keys()].join() === covered.join();
  return same ? { dice: digits, rows: rows.map(keyed) } : undefined;
}

/** Dice and rows that give each result as often as Foundry does, which rolls again on a total with no result. */
export function withFoundryOdds(dice: string, results: Result[], line: number, log: Log): Roll {
  const formula = parseFormula(dice);
  const { counts, outOf } = oddsOf(formula, Number);
  const totals = [...counts.keys()];
  const throwsOf = (some: number[]) => some.map((total) => counts.get(total)!);
  const comesUp = ({ range }: Result) => within(totals, range).length > 0;
  const gives = `${dice} gives ${runsLabel(totals)}`;

  const rows = untangled(results.filter(comesUp), log).filter(comesUp);
  const last = rows.pop();
  if (!last) throw new Fault(`No result can come up: ${gives}. Change the formula or the ranges.`);
  const above = sum(throwsOf(totals.filter((total) => total > last.range.max)));
  const endless = explodes(formula) && above > 0n && fraction(above, outOf) < NEGLIGIBLE;
  rows.push(endless ? { ...last, range: { ...last.range, max: OPEN } } : last);

  const never = results.filter((result) => !comesUp(result));
  const picks = never.map(({ range, cells, ...row }) => ({
    ...row,
    pick: true,
    cells: [[{ words: `${rangeLabel(range)}: ` }, ...cells[0]!]],
  }));
  if (never[0]) {
    const labels = listed(never.map(({ range }) => rangeLabel(range)));
    log.notice(never[0].line, `${gives}, so these results never come up, here or in Foundry: ${labels}.`);
  }

  const reached = rows.map(({ range }) => within(totals, range));
  const covered = new Set(reached.flat());
  const gaps = totals.filter((total) => !covered.has(total));
  if (gaps.length === 0) {
    const opened = rows.map((row) => ({ ...row, range: openEnded(row.range, totals) }));
    const wide = opened.find(({ range }) => range.min === -OPEN || range.max === OPEN);
    if (wide) log.notice(wide.line, `${gives}, so a range that runs past that is read as an open end.`);
    return { dice, rows: [...opened.map(keyed), ...picks] };
  }

  const gap = `No result covers ${runsLabel(gaps)} on ${dice}, and Foundry rolls again there`;
  const roll = asDigits(dice, rows, [...covered]) ?? renumbered(rows, reached.map(throwsOf));
  if (!roll) throw new Fault(`${gap}. No die of ours gives those odds, so add a result or widen its neighbour.`);
  log.notice(line, `${gap}. The rows are put on ${roll.dice}, at the same odds.`);
  return { dice: roll.dice, rows: [...roll.rows, ...picks] };
}
