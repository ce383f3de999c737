// What a game gives to the campaign's book. It is plain data, which the book sets in its own type.
import type { Plan } from '../maps/plan.ts';
import type { Library } from '../table/table.ts';

export interface Paragraph {
  /** It opens the paragraph, in bold. */
  label?: string;
  text: string;
  /** A further line, in smaller type. */
  detail?: string;
}

export interface Passage {
  heading?: string;
  paragraphs: Paragraph[];
}

export interface BookPart {
  /** Each is printed with its key and its places' words. */
  plans?: Plan[];
  /** Further pages, such as a town's gazetteer. They follow its maps, and come before any close-ups. */
  pages?: Passage[];
  /** They join the cast. */
  villains?: Passage[];
}

/** `library` holds the game's tables. */
export type BookPartOf<Game> = (game: Game, library: Library) => BookPart;
