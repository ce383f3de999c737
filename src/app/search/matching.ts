// How typed words are compared with a title or a row.

export interface SearchResult {
  url: string;
  title: string;
  /** What it is, such as "Sheet". */
  kind: string;
  /** HTML, with the words that were found in <mark>. */
  excerpt: string;
  /** The id of the table that it rolls. */
  table?: string;
  /** It is in the compendium. */
  isEntry?: true;
  /** It is a line of the journal, whose title is only that of the table that it rolled. */
  isJournal?: true;
}

export const WORD = /([\p{L}\p{N}\p{M}]+)/u;
/** How many words an excerpt has. */
export const EXCERPT = 18;

export const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export const wordsIn = (text: string) =>
  plain(text)
    .split(WORD)
    .filter((_, at) => at % 2);

/** 3 for the very title, 2 for one that only ends its words otherwise, 1 for one with more words, and 0 for the rest. */
export function titleScore(title: string, typed: string): number {
  const [words, sought] = [wordsIn(title), wordsIn(typed)];
  if (!sought.every((one) => words.some((word) => word.startsWith(one) || one === `${word}s`))) return 0;
  if (words.length > sought.length) return 1;
  return words.join(' ') === sought.join(' ') ? 3 : 2;
}

/** The best titles first. Of two with the very title, an entry leads, and then a table, so that Enter rolls it. */
export function ranked(results: SearchResult[], typed: string): SearchResult[] {
  function score({ title, table, isEntry, isJournal }: SearchResult) {
    if (isJournal) return 0;
    const match = titleScore(title, typed);
    if (isEntry) return match === 3 ? 4 : match - 0.5;
    return match + (table && match > 1 ? 0.5 : 0);
  }
  return results.toSorted((a, b) => score(b) - score(a));
}
