import type { Defence } from '../compendium/schema.ts';
import type { DamageType } from '../compendium/terms.ts';
import type { Make } from './card.ts';
import { has } from './conditions.ts';
import type { Creature } from './creature.ts';

export interface Dealt {
  amount: number;
  type: DamageType;
}

export interface Taken extends Dealt {
  why?: 'immune' | 'resisted' | 'vulnerable';
}

/** Whether a wielder is good is the player's to say, so that one never applies by itself. */
function applies({ from }: Defence, made?: Make): boolean {
  if (!from) return true;
  if (from === "good creatures' magical" || made === 'magical') return false;
  return from !== (made && { silvered: 'nonmagical unsilvered', adamantine: 'nonmagical non-adamantine' }[made]);
}

/** Resistance and then vulnerability come after all else, and each counts once. */
export function afterDefences(target: Creature, dealt: Dealt[], made?: Make): Taken[] {
  return [...new Set(dealt.map(({ type }) => type))].map((type): Taken => {
    const whole = dealt.reduce((sum, one) => sum + (one.type === type ? one.amount : 0), 0);
    const covers = (defences: Defence[]) => defences.some((one) => one.type === type && applies(one, made));
    const isStone = has(target.vitals, 'petrified');
    if (covers(target.immune) || (isStone && type === 'poison')) return { amount: 0, type, why: 'immune' };
    const [resists, suffers] = [covers(target.resistant) || isStone, covers(target.vulnerable)];
    const amount = Math.floor(Math.max(0, whole) / (resists ? 2 : 1)) * (suffers ? 2 : 1);
    return { amount, type, ...(resists !== suffers && { why: resists ? 'resisted' : 'vulnerable' }) };
  });
}

export const halved = (dealt: Dealt[]): Dealt[] => dealt.map((one) => ({ ...one, amount: Math.floor(one.amount / 2) }));

export const totalOf = (dealt: Dealt[]): number => dealt.reduce((sum, { amount }) => sum + amount, 0);

/** "7 piercing and 3 fire (resisted)" */
export const takenWords = (taken: Taken[]): string =>
  taken.map(({ amount, type, why }) => `${amount} ${type}${why ? ` (${why})` : ''}`).join(' and ');
