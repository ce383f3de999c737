// How typed words are compared with a title or a row.
import { isFoundIn, UNSPACED } from '../../campaign/match-words.ts';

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

const WORD = /([\p{L}\p{N}\p{M}]+)/u;
/** How many words an excerpt has. */
export const EXCERPT = 18;

export const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export const wordsIn = (text: string) =>
  plain(text)
    .split(WORD)
    .filter((_, at) => at % 2);

/** Where there are no spaces, an excerpt counts letters as its words. */
const runsOf = (text: string) =>
  text.split(WORD).flatMap((run, at) => (at % 2 && UNSPACED.test(run) ? run.split(/(?=\P{M})()/u) : run));

/** The words round the first that was found, with each such word marked. */
export function excerptOf(text: string, sought: string[]): string {
  const runs = runsOf(text);
  const words = runs.map(plain);
  const found = new Set<number>();
  for (let at = 1; at < runs.length; at += 2) {
    for (const one of sought) {
      const end = at + (UNSPACED.test(one) ? 2 * one.length - 1 : 1);
      if (words.slice(at, end).join('').startsWith(one)) for (let run = at; run < end; run++) found.add(run);
    }
  }
  const [first = 0] = found;
  const from = Math.max(0, first - 7);
  const marked = runs.map((run, at) => (found.has(at) ? `<mark>${escaped(run)}</mark>` : escaped(run)));
  const excerpt = marked.slice(from, from + 2 * EXCERPT).join('');
  return (from > 0 ? '…' : '') + excerpt.replaceAll('</mark><mark>', '');
}

/** 3 for the very title, 2 for one that only ends its words otherwise, 1 for one with more words, and 0 for the rest. */
export function titleScore(title: string, typed: string): number {
  const [words, sought] = [wordsIn(title), wordsIn(typed)];
  if (!sought.every((one) => words.some((word) => isFoundIn(word, one) || one === `${word}s`))) return 0;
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
