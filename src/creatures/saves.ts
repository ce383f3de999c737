// Saves and checks, with all that a creature's state does to them.
import type { Ability, Condition, Skill } from '../compendium/terms.ts';
import { ABILITY_NAMES, SKILL_ABILITIES } from './card.ts';
import { checkEdge, failsSave, saveEdge } from './conditions.ts';
import { traitOf, type Creature } from './creature.ts';
import { combined, d20, type Edge, type Roller } from './d20.ts';
import { afterDeathSave, type Vitals } from './vitals.ts';

const saveBonusOf = ({ saves, modifiers }: Creature, ability: Ability): number => saves[ability] ?? modifiers[ability];

const skillBonusOf = ({ skills, modifiers }: Creature, skill: Skill): number =>
  skills[skill] ?? modifiers[SKILL_ABILITIES[skill]];

/** What Bless and its like add to an attack or a save. */
export const blessing = ({ name, vitals: { statuses = [] } }: Creature, roll: Roller, key: string): number =>
  statuses.reduce((sum, one) => sum + (one.bonus ? roll(one.bonus, `${name}: ${one.name}`, `${key} bonus`) : 0), 0);

export interface SaveOptions {
  key: string;
  isMagic?: boolean;
  /** The conditions that failing would bring, or keep. */
  against?: Condition[];
  /** In place of what its state would give. */
  edge?: Edge;
  bonus?: number;
}

export interface Saved {
  /** Absent if it fails with no roll. */
  total?: number;
  passed: boolean;
  edge: Edge;
}

export function rollSave(who: Creature, ability: Ability, dc: number, roll: Roller, options: SaveOptions): Saved {
  const { key, isMagic, against = [], bonus = 0 } = options;
  const isWarded = who.traits.some(({ wards }) => wards?.some((one) => against.includes(one)));
  const { edge = saveEdge(who.vitals, ability, isWarded || Boolean(isMagic && traitOf(who, 'Magic Resistance'))) } =
    options;
  if (failsSave(who.vitals, ability)) return { passed: false, edge };
  const face = d20(roll, edge, `${who.name}: ${ABILITY_NAMES[ability]} save, DC ${dc}`, key);
  const total = face + saveBonusOf(who, ability) + bonus + blessing(who, roll, key);
  return { total, passed: total >= dc, edge };
}

/** "14 saves" */
export const savedWords = ({ total, passed }: Saved): string =>
  total === undefined ? 'fails at once' : `${total} ${passed ? 'saves' : 'fails'}`;

/** With the best of these skills. */
export function rollCheck(
  who: Creature,
  skills: Skill[],
  roll: Roller,
  key: string,
  edge = checkEdge(who.vitals),
): number {
  const [skill] = skills.toSorted((a, b) => skillBonusOf(who, b) - skillBonusOf(who, a));
  return d20(roll, edge, `${who.name}: ${skill}`, key) + skillBonusOf(who, skill!);
}

export function rollDeathSave(who: Creature, roll: Roller, asked: Edge = 'normal'): { vitals: Vitals; total: number } {
  const face = d20(roll, combined(asked, saveEdge(who.vitals)), `${who.name}: death save`, 'death save');
  const total = face + blessing(who, roll, 'death save');
  return { vitals: afterDeathSave(who.vitals, face, total), total };
}
