import type { Cr, Environment, MonsterType } from 'rollbook/game';
import { NEIGHBOURS } from './environment.ts';
import { MONSTER_FACTS } from './monster-facts.ts';
import { pluralOf } from './names.ts';

export interface Monster {
  /** In lower case, as it stands in a sentence. */
  name: string;
  plural: string;
  type: MonsterType;
  cr: Cr;
  ac: number;
  hp: number;
  passivePerception: number;
  environments: readonly Environment[];
}

export const BESTIARY: readonly Monster[] = MONSTER_FACTS.map(
  ([name, type, cr, ac, hp, passivePerception, environments]) => ({
    name,
    plural: pluralOf(name),
    type,
    cr,
    ac,
    hp,
    passivePerception,
    environments,
  }),
);

const BY_NAME = new Map(BESTIARY.map((monster) => [monster.name, monster]));

export const monsterNamed = (name: string): Monster | undefined => BY_NAME.get(name.toLowerCase());

/** The monsters of a CR in an environment, or else in its nearest neighbour that has any. No monster is CR 18. */
export function monstersFor(
  environment: Environment,
  cr: Cr,
  bestiary = BESTIARY,
): { from: Environment; monsters: Monster[] } | undefined {
  for (const from of [environment, ...NEIGHBOURS[environment]]) {
    const monsters = bestiary.filter((monster) => monster.cr === cr && monster.environments.includes(from));
    if (monsters.length > 0) return { from, monsters };
  }
  return undefined;
}
