import { Fault } from '../dice/fault.ts';
import { DECK_TABLES, type DeckFile } from '../library/decks.ts';
import type { Project } from '../library/project.ts';
import { deckOf } from '../table/deck.ts';
import { nearestName } from '../table/problem.ts';
import { own } from '../table/variable.ts';

function found(name: string, { library, decks }: Project): DeckFile {
  // A table's own id comes first, since the tables of the built decks have ids to be named by too.
  const table = library.tables.get(name) ?? library.tables.get(own(DECK_TABLES, name) ?? '');
  const deck = table ? { name, title: table.title, table: table.id } : decks.find((one) => one.name === name);
  if (deck) return deck;
  const turnOn = library.leftOut?.get(own(DECK_TABLES, name) ?? name);
  const names = [...decks.map((one) => one.name), ...library.tables.keys()].map((one) => `cards/${one}`);
  const fix = turnOn ?? nearestName(`cards/${name}`, names, 'Put the id of a table after "cards/".');
  throw new Fault(`There is no deck "cards/${name}". ${fix}`);
}

/** The deck that follows "cards/" in a name. One that cannot be made is refused here, before anything is built. */
export function namedDeck(name: string, project: Project, shape: Pick<DeckFile, 'size' | 'isFolded'>): DeckFile {
  const { library } = project;
  const deck = { ...found(name, project), ...shape };
  if (deck.table) deckOf(library.tables.get(deck.table)!, library.variables, deck.size);
  else if (deck.size !== undefined)
    throw new Fault(`"cards/${name}" has one card for each entry, and no odds to keep. Leave out --cards.`);
  return deck;
}
