import { keyOf, type Entry, type Kind } from './entry.ts';

/** Each kind's folder, in `compendium/` and on the site. */
export const FOLDERS: Record<Kind, string> = {
  monster: 'monsters',
  spell: 'spells',
  item: 'items',
  condition: 'conditions',
  gear: 'gear',
};

export const TITLES: Record<Kind, string> = {
  monster: 'Monsters',
  spell: 'Spells',
  item: 'Magic Items',
  condition: 'Conditions',
  gear: 'Equipment',
};

export const kindRoute = (kind: Kind): string => `/compendium/${FOLDERS[kind]}/`;

/** With a prefix, so that no name can take an id that the page has for something else. */
export const anchorOf = ({ kind, name }: Pick<Entry, 'kind' | 'name'>): string => `${kind}-${keyOf(name)}`;

export const entryRoute = (entry: Pick<Entry, 'kind' | 'name'>): string =>
  `${kindRoute(entry.kind)}#${anchorOf(entry)}`;
