// What conditions do to rolls.
import type { Ability, Condition } from '../compendium/terms.ts';
import { BASICS } from './creature.ts';
import { edgeOf, type Edge } from './d20.ts';
import { isDead, type Status, type Vitals } from './vitals.ts';

const HELPLESS: Condition[] = ['paralyzed', 'petrified', 'stunned', 'unconscious'];

/** Those that it has been given, and those that follow from them or from being at 0 HP. */
function conditionsOf(vitals: Vitals): Set<Condition> {
  const all = new Set(vitals.statuses?.flatMap(({ conditions }) => conditions));
  if (vitals.left === 0 || isDead(vitals)) all.add('unconscious');
  if (all.has('unconscious')) all.add('prone');
  if (HELPLESS.some((one) => all.has(one))) all.add('incapacitated');
  return all;
}

export function has(vitals: Vitals, ...conditions: Condition[]): boolean {
  const all = conditionsOf(vitals);
  return conditions.some((one) => all.has(one));
}

export const isUnder = ({ statuses = [] }: Vitals, name: string): boolean => statuses.some((one) => one.name === name);

export const canMove = (vitals: Vitals): boolean => !has(vitals, 'grappled', 'restrained', ...HELPLESS);

const isDodging = (vitals: Vitals) =>
  isUnder(vitals, BASICS.dodge.name) && canMove(vitals) && !has(vitals, 'incapacitated');

/** A melee attack is taken to come from within 5 ft., and any other from further off. */
export function attackEdge(attacker: Vitals, target: Vitals, isMelee: boolean): Edge {
  const advantage =
    has(attacker, 'invisible') ||
    isUnder(attacker, BASICS.help.name) ||
    has(target, 'blinded', 'restrained', ...HELPLESS) ||
    (isMelee && has(target, 'prone'));
  const disadvantage =
    has(attacker, 'blinded', 'frightened', 'poisoned', 'prone', 'restrained') ||
    (attacker.exhaustion ?? 0) >= 3 ||
    has(target, 'invisible') ||
    isDodging(target) ||
    (!isMelee && has(target, 'prone'));
  return edgeOf(advantage, disadvantage);
}

export const isEveryHitCritical = (target: Vitals, isMelee: boolean): boolean =>
  isMelee && has(target, 'paralyzed', 'unconscious');

export const failsSave = (vitals: Vitals, ability: Ability): boolean =>
  (ability === 'str' || ability === 'dex') && has(vitals, ...HELPLESS);

/** With no ability, for a death save. */
export const saveEdge = (vitals: Vitals, ability?: Ability, advantage = false): Edge =>
  edgeOf(
    advantage || (ability === 'dex' && isDodging(vitals)),
    (vitals.exhaustion ?? 0) >= 3 || (ability === 'dex' && has(vitals, 'restrained')),
  );

export const checkEdge = (vitals: Vitals): Edge =>
  edgeOf(false, has(vitals, 'frightened', 'poisoned') || (vitals.exhaustion ?? 0) >= 1);

/** "paralyzed", or "Bless". */
export const statusName = ({ name, conditions }: Status): string => conditions.join(', ') || name;
