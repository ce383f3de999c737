// Damage as it lands, with the saves that it calls for.
import { countOf } from '../table/wording.ts';
import { traitOf, type Creature } from './creature.ts';
import type { Roller } from './d20.ts';
import type { Taken } from './damage.ts';
import { rollSave, savedWords } from './saves.ts';
import { concentrationDc, heroHurt, hurt, isDead, mostHp, type Vitals } from './vitals.ts';

export interface Wound {
  amount: number;
  /** Unknown, for damage that the player enters. */
  types?: Taken['type'][];
  isCritical?: boolean;
}

/** Before any save that it calls for. */
export const woundedBy = ({ isHero, vitals }: Creature, { amount, isCritical }: Wound): Vitals =>
  isHero ? heroHurt(vitals, amount, isCritical) : hurt(vitals, amount);

export function landWound(who: Creature, wound: Wound, roll: Roller, key: string): { vitals: Vitals; said: string[] } {
  const { amount, types = [], isCritical } = wound;
  if (amount <= 0) return { vitals: who.vitals, said: [] };
  let vitals = woundedBy(who, wound);
  const said: string[] = [];
  if (types.length > 0 && !who.isHero)
    vitals = { ...vitals, suffered: [...new Set([...(vitals.suffered ?? []), ...types])] };

  const mayRise = traitOf(who, 'Undead Fortitude') && wound.types && !types.includes('radiant') && !isCritical;
  if (vitals.left === 0 && who.vitals.left > 0 && mayRise) {
    const saved = rollSave(who, 'con', 5 + amount, roll, { key: `${key} fortitude` });
    said.push(`Undead Fortitude, DC ${5 + amount}: ${savedWords(saved)}.`);
    if (saved.passed) vitals = { ...vitals, left: 1 };
  }
  if (vitals.concentration && vitals.left > 0) {
    const dc = concentrationDc(amount);
    const saved = rollSave(who, 'con', dc, roll, { key: `${key} concentration` });
    said.push(
      `Concentration, DC ${dc}: ${savedWords(saved)}${saved.passed ? '' : `, and ${vitals.concentration} ends`}.`,
    );
    if (!saved.passed) vitals = { ...vitals, concentration: undefined };
  }
  return { vitals, said };
}

/** "Ilse is on 5 of 12 HP." */
export function stateWords({ name, isHero, vitals }: Pick<Creature, 'name' | 'isHero' | 'vitals'>): string {
  const { left, temp, fate, deathSaves: { passed = 0, failed = 0 } = {} } = vitals;
  if (isDead(vitals)) return `${name} is dead.`;
  if (left > 0) return `${name} is on ${left} of ${mostHp(vitals)} HP${temp ? `, with ${temp} temporary` : ''}.`;
  if (!isHero) return `${name} is slain.`;
  if (fate === 'stable') return `${name} is stable at 0 HP.`;
  const tally = passed + failed > 0 ? `: ${countOf(passed, 'save')} made, ${failed} failed` : '';
  return `${name} is dying${tally}.`;
}
