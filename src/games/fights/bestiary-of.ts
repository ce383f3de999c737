import { CRS, passivePerceptionOf, usualPlural, type Compendium } from 'rollbook/game';
import type { Monster } from './bestiary.ts';

/** As it stands in a table's sentence, with nothing that is markup there. "Succubus/Incubus" goes by its first name. */
const plainName = (names: string) =>
  (
    names
      .toLowerCase()
      .split('/')[0]!
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}'’-]*/gu) ?? []
  ).join(' ');

/** Of ours, those with no environment are mounts and the like, which nobody fights. */
export const bestiaryOf = (compendium: Compendium): Monster[] =>
  compendium
    .all('monster')
    .filter(({ environments, isOwn }) => environments.length > 0 || isOwn)
    .toSorted((a, b) => CRS.indexOf(a.cr) - CRS.indexOf(b.cr))
    .map((monster) => {
      const { type, cr, ac, hp, environments } = monster;
      const name = plainName(monster.name);
      const plural = monster.plural ? plainName(monster.plural) : usualPlural(name);
      return { name, plural, type, cr, ac, hp, passivePerception: passivePerceptionOf(monster), environments };
    });
