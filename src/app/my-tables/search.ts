import type { Listing } from '../table-store/table-store.ts';
import { ownUrl } from '../url.ts';

/** A search result, as Pagefind gives it. */
export interface SearchResult {
  url: string;
  /** HTML, with the words that were found in <mark>. */
  excerpt: string;
  meta: { title: string; table?: string };
  isOwn?: true;
}

const WORD = /([\p{L}\p{N}\p{M}]+)/u;
const EXCERPT = 18;

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const wordsIn = (text: string) =>
  plain(text)
    .split(WORD)
    .filter((_, at) => at % 2);

function excerptOf(row: string, sought: string[]): string {
  const runs = row.split(WORD);
  const isSought = (run: string) => sought.some((word) => plain(run).startsWith(word));
  const start = Math.max(0, runs.findIndex(isSought) - EXCERPT);
  return runs
    .slice(start, start + EXCERPT * 2 + 1)
    .map((run) => (isSought(run) ? `<mark>${run}</mark>` : run.replaceAll('&', '&amp;').replaceAll('<', '&lt;')))
    .join('');
}

/** The player's tables in which each word typed starts a word of the title or a row. Titles come first. */
export function findOwn(listed: Listing[], typed: string): SearchResult[] {
  const sought = wordsIn(typed);
  function score(text: string) {
    const words = wordsIn(text);
    return sought.filter((word) => words.some((one) => one.startsWith(word))).length;
  }
  return listed
    .filter(
      ({ rolls, title, rows }) => rolls && sought.length > 0 && score([title, ...rows].join(' ')) === sought.length,
    )
    .toSorted((a, b) => score(b.title) - score(a.title))
    .map(({ id, title, rolls, onlyRead, rows }) => {
      const scores = rows.map(score);
      const best = rows[scores.indexOf(Math.max(...scores))]!;
      return {
        url: ownUrl(id),
        excerpt: `My table: ${excerptOf(best, sought)}`,
        meta: { title, table: onlyRead ? undefined : rolls },
        isOwn: true,
      };
    });
}
