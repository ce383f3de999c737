// The figures that fights are built from, as a module that a browser can load without the compendium.
import type { Compendium } from '../src/compendium/entry.ts';
import { pluralOf } from '../src/compendium/plural.ts';
import { passivePerceptionOf } from '../src/compendium/wording.ts';
import { CRS } from '../src/compendium/challenge.ts';

/** Only a monster that has an environment is met by chance. "Succubus/Incubus" goes by its first name. */
export function monsterFacts(compendium: Compendium) {
  return compendium
    .all('monster')
    .filter(({ environments }) => environments.length > 0)
    .toSorted((a, b) => CRS.indexOf(a.cr) - CRS.indexOf(b.cr))
    .map((monster) => {
      const { type, cr, ac, hp, environments } = monster;
      const name = monster.name.toLowerCase().split('/')[0]!;
      const plural = monster.plural ?? pluralOf(name);
      return { name, plural, type, cr, ac, hp, passivePerception: passivePerceptionOf(monster), environments };
    });
}
