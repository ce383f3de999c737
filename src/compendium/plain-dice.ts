// The dice of entries and hero cards are sums, such as "2d6 + 3", so they can be grown and doubled as words.
import { DAMAGE_TYPES, type DamageType } from './terms.ts';

export interface Damage {
  dice: string;
  type: DamageType;
}

const DICE = /^(?:(\d{0,3})d([1-9]\d{0,2})(?: ?([-+]) ?(\d{1,4}))?|(\d{1,4}))$/;

/** Like dice and a bonus, or a fixed number, in their usual spelling. Absent for anything else. */
export function plainDice(written: string): string | undefined {
  const [matched, count, sides, sign, added, fixed] = DICE.exec(written.replace(/[−–]/, '-').toLowerCase()) ?? [];
  return matched && (fixed ?? `${count || 1}d${sides}${sign ? ` ${sign} ${added}` : ''}`);
}

export const damageType = (written = ''): DamageType | undefined =>
  DAMAGE_TYPES.find((type) => type === written.toLowerCase());

/** Such as "2d4 + 2 piercing". */
export function plainDamage(written: string): Damage | undefined {
  const [, amount = '', named] = /^(.*\d) +(\p{L}+)(?: damage)?$/u.exec(written) ?? [];
  const [dice, type] = [plainDice(amount), damageType(named)];
  return dice && type ? { dice, type } : undefined;
}

/** A fixed number is so many dice of one side. */
const termsOf = (dice: string) =>
  [...dice.matchAll(/(- ?)?(\d+)(?:d(\d+))?/g)].map(([, minus, count, sides = 1]) => ({
    count: Number(count) * (minus ? -1 : 1),
    sides: Number(sides),
  }));

export const meanOf = (dice: string): number =>
  termsOf(dice).reduce((sum, { count, sides }) => sum + (count * (sides + 1)) / 2, 0);

/** What dice come to on average, rounded down. */
export const averageOf = (dice: string): number => Math.floor(meanOf(dice));

/** `dice`, and `more` so many times over. */
export function added(dice: string, more: string | number, times = 1): string {
  const counts = new Map<number, number>();
  const terms = [...termsOf(dice), ...termsOf(String(more)).map((term) => ({ ...term, count: term.count * times }))];
  for (const { count, sides } of terms) counts.set(sides, (counts.get(sides) ?? 0) + count);
  const written = [...counts]
    .filter(([, count]) => count !== 0)
    .toSorted(([a], [b]) => b - a)
    .map(([sides, count]) => `${count < 0 ? '-' : '+'} ${Math.abs(count)}${sides > 1 ? `d${sides}` : ''}`);
  return written.join(' ').replace(/^\+ /, '') || '0';
}

/** For a critical hit: twice the dice, and the bonus once. */
export const doubled = (dice: string): string => dice.replace(/\d+(?=d)/g, (count) => String(2 * Number(count)));

/** "1d8" for "2d8 + 3", and 0 for a fixed number. */
export const oneDieOf = (dice: string): string =>
  dice.replace(/^\d+(?:(d\d+).*)?$/, (_, die) => (die ? `1${die}` : '0'));
