// Odds that are written beside a row, in place of a range.
import type { FoundRow } from './found.ts';
import { withoutEnd, withoutStart, wordsOf } from './phrase.ts';

const NUMBER = String.raw`\d{1,6}(?:[.,]\d{1,4})?`;
const ODDS = new RegExp(String.raw`^(${NUMBER}) ?(?:(%)|(?:/|in) ?([1-9]\d{0,3}))?$`);
const FINEST = 10_000;

export const ODDS_HEADING = /^(?:weight|odds|frequency|chance|probability|likelihood|percent|%)(?: ?\(?%\)?)?$/i;

function oddsIn(written: string): { value: number; outOf: number } | undefined {
  const [, count, percent, parts] = ODDS.exec(written) ?? [];
  const outOf = percent ? 100 : Number(parts ?? 1);
  return count ? { value: Number(count.replace(',', '.')) / outOf, outOf } : undefined;
}

export const isOdds = (written: string): boolean => ODDS.test(written);

/** Whether these are percentages or fractions of one whole, give or take their rounding. */
export function areShares(written: string[]): boolean {
  const odds = written.map(oddsIn);
  const sum = odds.reduce((total, one) => total + (one && one.outOf > 1 ? one.value : NaN), 0);
  return written.length > 1 && Math.abs(sum - 1) < 0.021;
}

/** Gives the rows whole weights in the same proportion as their odds. A row with odds of none is a pick. */
export function weighted(rows: FoundRow[], written: string[]): FoundRow[] {
  const odds = written.map((one) => oddsIn(one || '1')!);
  const step = odds.reduce((most, { outOf }) => Math.max(most, outOf), 1);
  const isWhole = (scale: number) =>
    odds.every(({ value }) => Math.abs(value * scale - Math.round(value * scale)) < 1e-6);
  let scale = step;
  while (scale < FINEST && !isWhole(scale)) scale += step;
  return rows.map((row, at) => {
    const { value } = odds[at]!;
    return value === 0 ? { ...row, pick: true } : { ...row, weight: String(Math.round(value * scale)) };
  });
}

const CARET = new RegExp(String.raw` ?\^(${NUMBER})$`);
const SHARE_AFTER = new RegExp(String.raw`(?:[,:]| [-–—])? \(?(${NUMBER} ?%)\)?$`);
const SHARE_BEFORE = new RegExp(String.raw`^\(?(${NUMBER} ?%)\)?(?::| [-–—])? `);

/** Takes the odds out of a list's words: "rats ^3", or a percentage at one end of every row. */
export function withWrittenWeights(rows: FoundRow[]): FoundRow[] {
  if (rows.some((row) => row.key !== undefined || row.weight || row.pick || row.cells.length !== 1)) return rows;
  const words = rows.map(({ cells }) => wordsOf(cells[0]));
  const found = (pattern: RegExp) => words.map((text) => pattern.exec(text)?.[1] ?? '');
  const without = (pattern: RegExp) => rows.map((row) => ({ ...row, cells: [withoutEnd(row.cells[0]!, pattern)] }));
  // A lone "mc^2" is a power.
  const carets =
    found(CARET).filter(Boolean).length > 1 || words.some((text) => / \^[\d.]+$/.test(text) && CARET.test(text));
  if (carets) return weighted(without(CARET), found(CARET));
  if (areShares(found(SHARE_AFTER))) return weighted(without(SHARE_AFTER), found(SHARE_AFTER));
  if (!areShares(found(SHARE_BEFORE))) return rows;
  const rest = rows.map((row, at) => ({
    ...row,
    cells: [withoutStart(row.cells[0]!, SHARE_BEFORE.exec(words[at]!)![0].length)],
  }));
  return weighted(rest, found(SHARE_BEFORE));
}
