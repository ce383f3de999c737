/** Who made something, and on what terms, as its file states. What it does not state is empty. */
export interface Credit {
  title: string;
  authors: string[];
  url: string;
  licence: string;
}

/** It ends a table's description, so that the credit goes wherever the table does. */
export function creditLine({ title, authors, licence }: Credit): string {
  const parts = [title, authors.join(' and '), licence].filter(Boolean);
  return parts.length > 0 ? `Source: ${parts.join(', ')}` : '';
}

export interface CollectionName {
  id: string;
  title: string;
  summary: string;
}

/** Where a table stands in a file that holds a whole game. */
export interface Origin {
  /** The file's own title and credit. */
  game: Credit & { summary: string; isExpansion: boolean };
  /** The collections that hold it, from the outermost. Each id is one step of a path. */
  collections: CollectionName[];
  /** What it is called among the others of its collection. */
  name: string;
  /** Its own credit, which may differ from the file's. */
  credit: Credit;
}
