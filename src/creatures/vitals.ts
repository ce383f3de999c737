// What a fight does to anyone, hero or monster.
import type { Ability, Condition, DamageType } from '../compendium/terms.ts';

/** Something that a creature is under: conditions, a spell, or a Dodge. */
export interface Status {
  /** What caused it. */
  name: string;
  conditions: Condition[];
  /** What else it does, and how it ends. */
  text?: string;
  /** The id of whoever caused it. */
  from?: string;
  isSpell?: boolean;
  /** It lasts while `from` concentrates on it. */
  isHeld?: boolean;
  /** The DC to break a grapple. */
  escape?: number;
  /** The save that ends it, made as each turn ends. */
  repeats?: { ability: Ability; dc: number };
  /** It ends once `turns` more of that creature's turns have started, at the start or end of the last. */
  ends?: { who: string; at: 'start' | 'end'; turns: number };
  ac?: number;
  /** Dice added to attacks and saves. */
  bonus?: string;
}

export interface Vitals {
  hp: number;
  left: number;
  temp?: number;
  statuses?: Status[];
  /** The name of a spell. */
  concentration?: string;
  /** That spell does nothing but keep up its statuses, so it ends with the last of them. */
  isTied?: boolean;
  /** The slot that each spell in force was cast from, if it can be used again. */
  castAt?: Record<string, number>;
  /** How many times each limited thing has been used. */
  spent?: Record<string, number>;
  /** The types of damage taken since its last turn began. */
  suffered?: DamageType[];
  exhaustion?: number;
  /** Only a hero at 0 HP has these. */
  deathSaves?: { passed: number; failed: number };
  fate?: 'stable' | 'dead';
}

const MOST_EXHAUSTION = 6;

export const mostHp = ({ hp, exhaustion = 0 }: Vitals): number => (exhaustion >= 4 ? Math.floor(hp / 2) : hp);
export const isDead = ({ fate, exhaustion }: Vitals): boolean => fate === 'dead' || exhaustion === MOST_EXHAUSTION;
export const isDying = (vitals: Vitals): boolean => vitals.left === 0 && !vitals.fate && !isDead(vitals);

export const conditionStatus = (condition: Condition): Status => ({ name: condition, conditions: [condition] });

/** The same thing twice does not stack: the later takes the earlier's place. */
export function withStatus<Of extends Vitals>(vitals: Of, status: Status): Of {
  const others = (vitals.statuses ?? []).filter(
    ({ name, from }) => name !== status.name || (from !== status.from && !status.isSpell),
  );
  return { ...vitals, statuses: [...others, status] };
}

export function withoutStatuses<Of extends Vitals>(vitals: Of, ends: (status: Status) => unknown): Of {
  return vitals.statuses?.some(ends) ? { ...vitals, statuses: vitals.statuses.filter((one) => !ends(one)) } : vitals;
}

/** Three failures kill, and three successes stabilise. */
export function withDeathSaves<Of extends Vitals>(vitals: Of, passed: number, failed: number): Of {
  if (failed < 3 && passed < 3) return { ...vitals, deathSaves: { passed, failed }, fate: undefined };
  return { ...vitals, deathSaves: undefined, fate: failed >= 3 ? 'dead' : 'stable' };
}

/** Takes damage as a monster does, which is dead at 0. Temporary hit points go first. */
export function hurt<Of extends Vitals>(vitals: Of, amount: number): Of {
  const { temp = 0, left } = vitals;
  const soaked = Math.min(temp, amount);
  return { ...vitals, ...(soaked > 0 && { temp: temp - soaked }), left: Math.max(0, left - amount + soaked) };
}

/** Takes damage as a hero does, who at 0 is dying, or dead if what is left over comes to their maximum. */
export function heroHurt<Of extends Vitals>(vitals: Of, amount: number, isCritical = false): Of {
  const after = hurt(vitals, amount);
  const taken = amount - (vitals.temp ?? 0);
  if (after.left > 0 || taken <= 0 || isDead(vitals)) return after;
  const down = { ...withStatus(after, conditionStatus('prone')), concentration: undefined };
  if (taken - vitals.left >= mostHp(vitals)) return withDeathSaves(down, 0, 3);
  if (vitals.left > 0) return withDeathSaves(down, 0, 0);
  const { passed = 0, failed = 0 } = vitals.deathSaves ?? {};
  return withDeathSaves(down, passed, failed + (isCritical ? 2 : 1));
}

export function healed<Of extends Vitals>(vitals: Of, amount: number): Of {
  if (amount <= 0 || isDead(vitals)) return vitals;
  return { ...vitals, left: Math.min(mostHp(vitals), vitals.left + amount), deathSaves: undefined, fate: undefined };
}

/** Temporary hit points never add up, so the larger lot is kept. */
export const withTemp = <Of extends Vitals>(vitals: Of, amount: number): Of => ({
  ...vitals,
  temp: Math.max(vitals.temp ?? 0, amount),
});

/** `face` is the d20's, and `total` has any bonus added. */
export function afterDeathSave<Of extends Vitals>(vitals: Of, face: number, total = face): Of {
  if (face === 20) return healed(vitals, 1);
  const { passed = 0, failed = 0 } = vitals.deathSaves ?? {};
  if (face === 1) return withDeathSaves(vitals, passed, failed + 2);
  return total >= 10 ? withDeathSaves(vitals, passed + 1, failed) : withDeathSaves(vitals, passed, failed + 1);
}

export const concentrationDc = (damage: number): number => Math.max(10, Math.floor(damage / 2));
