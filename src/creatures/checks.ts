// A hero's checks and saves, as dice that any roller can throw.
import { modifierOf, type Ability, type Skill } from '../compendium/terms.ts';
import { capitalised } from '../table/phrases.ts';
import { ABILITY_NAMES, initiativeBonus, saveBonus, skillBonus, type Card } from './card.ts';
import { checkEdge, saveEdge } from './conditions.ts';
import { combined, type Edge } from './d20.ts';

export type Check = { ability: Ability } | { save: Ability } | { skill: Skill } | { initiative: true };

export function checkName(check: Check): string {
  if ('skill' in check) return capitalised(check.skill);
  if ('save' in check) return `${ABILITY_NAMES[check.save]} save`;
  return 'ability' in check ? ABILITY_NAMES[check.ability] : 'Initiative';
}

export function checkBonus(card: Card, check: Check): number {
  if ('skill' in check) return skillBonus(card, check.skill);
  if ('save' in check) return saveBonus(card, check.save);
  return 'ability' in check ? modifierOf(card.abilities[check.ability]) : initiativeBonus(card);
}

const D20S: Record<Edge, string> = { normal: 'd20', advantage: '2d20kh1', disadvantage: '2d20kl1' };

/** `asked` is the player's own advantage or disadvantage, which meets any that the hero's conditions give. */
export function checkDice(card: Card, check: Check, asked: Edge = 'normal'): { dice: string; edge: Edge } {
  const isSave = 'save' in check;
  const edge = combined(asked, isSave ? saveEdge(card, check.save) : checkEdge(card));
  const bonus = checkBonus(card, check);
  const blessings = isSave ? (card.statuses ?? []).flatMap((status) => status.bonus ?? []) : [];
  const dice = [D20S[edge], ...blessings].join(' + ') + (bonus ? ` ${bonus < 0 ? '-' : '+'} ${Math.abs(bonus)}` : '');
  return { dice, edge };
}
