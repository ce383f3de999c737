// All that can be picked, and the cards that each gives.
import type { Pinned } from '../../campaign/read-pins.ts';
import { keyOf, type Compendium } from '../../compendium/entry.ts';
import { TITLES } from '../../compendium/routes.ts';
import { pinName } from '../../play/pins.ts';
import { whyNoDeck } from '../../table/deck.ts';
import { plainDashes } from '../../table/range.ts';
import type { Library } from '../../table/table.ts';
import { capitalised, rowText } from '../../table/wording.ts';
import { facetsOf, gistOf } from '../compendium/facets.ts';
import type { Listing } from '../print-tables/Chooser.tsx';
import { folderName } from '../table/folder-name.ts';
import { folderOf } from '../url.ts';
import { FORTUNES, type Card } from './card.ts';
import type { CardKind, Picked } from './choice.ts';
import { entryCard, personCard } from './entry-cards.tsx';
import { rowCard, rowTitle } from './table-cards.tsx';

export const KIND_TITLES: Record<CardKind, string> = {
  ...TITLES,
  boon: 'Boons',
  bane: 'Banes',
  person: 'People',
  deck: 'Tables, as decks',
};

export interface Pickable extends Picked {
  name: string;
  /** Shown beside its name. */
  gist: string;
  /** More words that find it. */
  terms?: string;
  /** A deck has none, since its table may be yet to load. */
  card?(): Card;
}

export const entriesIn = (compendium: Compendium): Pickable[] =>
  compendium.entries.map((entry) => ({
    kind: entry.kind,
    key: keyOf(entry.name),
    name: entry.name,
    gist: entry.kind === 'monster' ? gistOf(entry) : `${gistOf(entry)} ${entry.kind}`.trim(),
    terms: [entry.kind, ...entry.aliases, ...Object.values(facetsOf(entry)).flat()].join(' '),
    card: () => entryCard(entry, compendium),
  }));

export const fortunesIn = (library: Library): Pickable[] =>
  (['boon', 'bane'] as const).flatMap((kind) => {
    const table = library.tables.get(FORTUNES[kind]);
    return (table?.rows ?? []).map((row) => ({
      kind,
      key: plainDashes(row.label),
      name: rowTitle(row, library) ?? rowText(row, library).replace(/^(.{50}).+/su, '$1…'),
      gist: `${kind} ${row.label}`,
      card: () => rowCard(table!, row, library),
    }));
  });

export const peopleIn = (pins: Pinned[]): Pickable[] =>
  pins
    .filter(({ pin }) => pin.kind === 'person')
    .map(({ pin, number, earlier }) => ({
      kind: 'person',
      // A pin that a game has changed keeps its first number.
      key: String(earlier?.[0] ?? number),
      name: capitalised(pinName(pin)),
      gist: 'person',
      card: () => personCard(pin),
    }));

/** `listed` has the site's tables. Those in the library, which include the player's own, win over them. */
export function decksIn(listed: Listing[], { tables }: Library): Pickable[] {
  return [...listed.filter(({ id }) => !tables.has(id)), ...[...tables.values()].filter((table) => !whyNoDeck(table))]
    .toSorted((a, b) => folderOf(a.id).localeCompare(folderOf(b.id)) || a.title.localeCompare(b.title))
    .map(({ id, title }) => ({
      kind: 'deck',
      key: id,
      name: title,
      gist: `${folderName(folderOf(id))} deck`,
      terms: `table ${id}`,
    }));
}
