// Whatever runs out is counted under a key in `spent`.
import { own } from '../table/variable.ts';
import type { Vitals } from './vitals.ts';

export interface Use {
  key: string;
  /** How many there are when none is spent. */
  of: number;
  /** By default, 1. */
  count?: number;
  /** It must be this one of them. */
  nth?: number;
}

export const HIT_DICE = 'hit dice';
export const LEGENDARY = 'legendary actions';
export const REACTION: Use = { key: 'reaction', of: 1 };

export const slotKey = (level: number): string => `slot ${level}`;

export const spentOf = ({ spent = {} }: Vitals, key: string): number => own(spent, key) ?? 0;

export const leftOf = (vitals: Vitals, { key, of }: Use): number => Math.max(0, of - spentOf(vitals, key));

export const canSpend = (vitals: Vitals, use: Use): boolean =>
  leftOf(vitals, use) >= (use.count ?? 1) && (use.nth ?? spentOf(vitals, use.key) + 1) === spentOf(vitals, use.key) + 1;

/** A count below 0 gives some back. */
export const spending = <Of extends Vitals>(vitals: Of, { key, count = 1 }: Pick<Use, 'key' | 'count'>): Of => ({
  ...vitals,
  spent: { ...vitals.spent, [key]: Math.max(0, spentOf(vitals, key) + count) },
});

/** In turn, since two may draw on the same thing. */
export const canSpendAll = (vitals: Vitals, [first, ...rest]: Use[]): boolean =>
  !first || (canSpend(vitals, first) && canSpendAll(spending(vitals, first), rest));

export function regained<Of extends Vitals>(vitals: Of, keys: string[]): Of {
  if (!keys.some((key) => spentOf(vitals, key) > 0)) return vitals;
  return { ...vitals, spent: Object.fromEntries(Object.entries(vitals.spent!).filter(([key]) => !keys.includes(key))) };
}

/** The levels, from `least` up, at which a slot is left. */
export const slotsLeft = (vitals: Vitals, slots: readonly number[], least = 1): number[] =>
  slots.flatMap((of, at) => (at + 1 >= least && leftOf(vitals, { key: slotKey(at + 1), of }) > 0 ? at + 1 : []));
