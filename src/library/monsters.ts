// The compendium's monsters → what fights are run from. Ours are written out ahead, so that a roll need not wait.
import { join } from 'node:path';
import type { Compendium } from '../compendium/entry.ts';
import { pluralOf } from '../compendium/plural.ts';
import { bestiaryOf } from '../games/fights/bestiary-of.ts';
import { PACKAGE_ROOT } from './files.ts';

export const MONSTER_FACTS_FILE = join(PACKAGE_ROOT, 'src/games/fights/monster-facts.ts');

/** The source of `MONSTER_FACTS_FILE`, which a play screen loads in place of the whole compendium. */
export function monsterFactsModule(compendium: Compendium): string {
  const monsters = bestiaryOf(compendium);
  const facts = monsters.map((one) => [
    one.name,
    one.type,
    one.cr,
    one.ac,
    one.hp,
    one.passivePerception,
    one.environments,
  ]);
  const plurals = monsters.filter(({ name, plural }) => plural !== pluralOf(name)).map((one) => [one.name, one.plural]);
  return `// Written from compendium/srd/monsters/ by scripts/fight-tables.ts. Change those files, not this one.
    // In a site whose user has monsters too, the integration writes it afresh.
    import type { Cr, Environment, MonsterType } from 'rollbook/game';

    type Facts = [name: string, type: MonsterType, cr: Cr, ac: number, hp: number, perception: number, fits: Environment[]];

    export const MONSTER_FACTS: readonly Facts[] = ${JSON.stringify(facts)};

    export const IRREGULAR_PLURALS = new Map(${JSON.stringify(plurals)});`;
}
