// What a list of entries shows beside each name, and can be narrowed by.
import { CRS } from '../../compendium/challenge.ts';
import type { Entry, Kind } from '../../compendium/entry.ts';
import { CLASSES, ENVIRONMENTS, GEAR_TYPES, MONSTER_TYPES, RARITIES, SCHOOLS } from '../../compendium/terms.ts';
import { priceWords } from '../../compendium/wording.ts';

const SPELL_LEVELS = ['cantrip', ...'123456789'];

/** For each kind, its filters and their choices, in order. */
export const FILTERS: Record<Kind, Record<string, readonly string[]>> = {
  monster: { CR: CRS, Type: MONSTER_TYPES, Environment: ENVIRONMENTS },
  spell: { Level: SPELL_LEVELS, Class: CLASSES, School: SCHOOLS },
  item: { Rarity: RARITIES },
  condition: {},
  gear: { Type: GEAR_TYPES },
};

/** The choices that an entry answers to, by filter. */
export function facetsOf(entry: Entry): Record<string, readonly string[]> {
  if (entry.kind === 'monster') return { CR: [entry.cr], Type: [entry.type], Environment: entry.environments };
  if (entry.kind === 'spell')
    return { Level: [SPELL_LEVELS[entry.level]!], Class: entry.classes, School: [entry.school] };
  if (entry.kind === 'item') return { Rarity: entry.rarity };
  return entry.kind === 'gear' ? { Type: [entry.type] } : {};
}

export function gistOf(entry: Entry): string {
  if (entry.kind === 'monster') return `CR ${entry.cr} ${entry.type}`;
  if (entry.kind === 'spell') return entry.level === 0 ? 'cantrip' : `level ${entry.level}`;
  if (entry.kind === 'item') return entry.rarity.length > 1 ? 'varies' : entry.rarity[0]!;
  return entry.kind === 'gear' ? priceWords(entry.cost) : '';
}
