import type { Formula, Lookup } from '../dice/formula.ts';
import { fraction, oddsOf } from '../dice/odds.ts';
import { covers } from './range.ts';
import type { Key, Table } from './table.ts';
import { numberOf, sameValue, type Value } from './variable.ts';

export function matches(key: Omit<Key, 'label'>, value: Value): boolean {
  if (key.words) return key.words.some((word) => sameValue(word, value));
  return covers(key.range, numberOf(value) ?? NaN);
}

/** The key that takes a value. A number that none covers goes to the nearest, so totals clamp at the ends. */
export function indexFor(keys: Omit<Key, 'label'>[], value: Value): number {
  const exact = keys.findIndex((key) => matches(key, value));
  const number = numberOf(value);
  if (exact >= 0 || number === undefined) return exact;
  let [nearest, least] = [-1, Infinity];
  keys.forEach(({ range }, at) => {
    const away = range ? Math.max(range.min - number, number - range.max) : Infinity;
    if (away < least) [nearest, least] = [at, away];
  });
  return nearest;
}

/** The row for what the dice showed. A natural row is read before the modifier. */
export function rowFor(table: Table, natural: number, modifier: number): number {
  const index = table.rows.findIndex((row) => row.natural === natural);
  return index >= 0 ? index : indexFor(table.rows, natural + modifier);
}

/** The chance of each row of a rolled table, before marks. */
export function rowOdds(table: Table, lookup: Lookup, modifier: Formula = 0, dice = table.by ?? 1): number[] {
  const rolled = oddsOf(dice, lookup);
  const added = oddsOf({ kind: 'arithmetic', operator: '+', left: table.modifier ?? 0, right: modifier }, lookup);
  const counts = table.rows.map(() => 0n);
  for (const [natural, ways] of rolled.counts) {
    for (const [bonus, more] of added.counts) counts[rowFor(table, natural, bonus)]! += ways * more;
  }
  return counts.map((count) => fraction(count, rolled.outOf * added.outOf));
}
