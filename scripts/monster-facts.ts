// The figures that fights are built from, as a module that a browser can load without the compendium.
import { format, resolveConfig } from 'prettier';
import { CRS } from '../src/compendium/challenge.ts';
import type { Compendium } from '../src/compendium/entry.ts';
import { pluralOf } from '../src/compendium/plural.ts';
import { passivePerceptionOf } from '../src/compendium/wording.ts';

export const MONSTER_FACTS_FILE = new URL('../src/games/fights/monster-facts.ts', import.meta.url);

/** "Succubus/Incubus" goes by its first name. */
const firstOf = (names: string) => names.toLowerCase().split('/')[0]!;

/** Only a monster that has an environment is met by chance. */
export async function monsterFactsModule(compendium: Compendium): Promise<string> {
  const monsters = compendium.all('monster').filter(({ environments }) => environments.length > 0);
  const facts = monsters
    .toSorted((a, b) => CRS.indexOf(a.cr) - CRS.indexOf(b.cr))
    .map((one) => [firstOf(one.name), one.type, one.cr, one.ac, one.hp, passivePerceptionOf(one), one.environments]);
  const plurals = monsters
    .flatMap(({ name, plural }) => (plural ? [[firstOf(name), firstOf(plural)] as const] : []))
    .filter(([name, plural]) => plural !== pluralOf(name));

  const source = `// Written from compendium/srd/monsters/ by scripts/fight-tables.ts. Change those files, not this one.
    import type { Cr, Environment, MonsterType } from 'rollbook/game';

    type Facts = [name: string, type: MonsterType, cr: Cr, ac: number, hp: number, perception: number, fits: Environment[]];

    export const MONSTER_FACTS: readonly Facts[] = ${JSON.stringify(facts)};

    export const IRREGULAR_PLURALS = new Map(${JSON.stringify(plurals)});`;
  return format(source, { ...(await resolveConfig(MONSTER_FACTS_FILE)), parser: 'typescript' });
}
