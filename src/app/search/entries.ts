// Searches the compendium by name. Pagefind would write a file for each entry.
import { tablesVersion } from '../table-store/folders.ts';
import { url } from '../url.ts';
import { escaped, titleScore, type SearchResult } from './matching.ts';

export interface ListedEntry {
  kind: string;
  /** Its name, and then its aliases. */
  names: string[];
  route: string;
  what: string;
}

/** Of those whose names only hold the words, so that they do not crowd out the tables. */
const MOST_PARTIAL = 4;

let listed: Promise<ListedEntry[]> | undefined;

export async function findEntries(typed: string): Promise<SearchResult[]> {
  if (!typed) return [];
  listed ??= fetch(url(`/data/compendium.names.json?${tablesVersion()}`)).then((response) => response.json());
  // After a failure, the next search asks again.
  listed.catch(() => (listed = undefined));
  const matches = (await listed)
    .map((entry) => {
      const scores = entry.names.map((name) => titleScore(name, typed));
      const score = Math.max(...scores);
      return { entry, score, title: entry.names[scores.indexOf(score)]! };
    })
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score || a.title.length - b.title.length);
  const whole = matches.filter(({ score }) => score === 3).length;
  return matches.slice(0, whole + MOST_PARTIAL).map(({ entry: { kind, route, what }, title }) => {
    return { url: url(route), title, kind, excerpt: escaped(what), isEntry: true };
  });
}
