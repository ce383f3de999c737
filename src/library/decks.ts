// The decks of cards that are printed as PDFs.
import { FORTUNES } from '../app/cards/card.ts';
import type { Compendium } from '../compendium/entry.ts';
import { whyNoDeck } from '../table/deck.ts';
import type { Library } from '../table/table.ts';

export interface DeckFile {
  /** Its path under `cards/`, without the extension. */
  name: string;
  title: string;
  /** The id of its table. The conditions have none. */
  table?: string;
  /** How many cards are drawn from, if not the fewest that give the odds of the dice. */
  size?: number;
  /** Each back is beside its front, and not on the next page. */
  isFolded?: boolean;
}

/** The table of each deck that a build prints, by the deck's name. */
export const DECK_TABLES: Record<string, string> = {
  event: 'battlemap/event',
  monster: 'battlemap/monster',
  'standard-encounter': 'battlemap/standard-encounter',
  boons: FORTUNES.boon,
  banes: FORTUNES.bane,
};

/** Those that the project has the table or the entries for. */
export function builtDecks({ tables }: Library, compendium: Compendium): DeckFile[] {
  const ofTables = Object.entries(DECK_TABLES).flatMap(([name, id]) => {
    const table = tables.get(id);
    return table && !whyNoDeck(table) ? { name, title: table.title, table: id } : [];
  });
  return [
    ...ofTables,
    ...(compendium.kinds.includes('condition') ? [{ name: 'conditions', title: 'Conditions' }] : []),
  ];
}
