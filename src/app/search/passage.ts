// Finds the row, or the part under a heading, that best answers a search.
import { UNSPACED } from '../../campaign/match-words.ts';
import { EXCERPT, wordsIn } from './matching.ts';

/** A page as Pagefind gives it. Locations count its words. */
export interface IndexedPage {
  url: string;
  meta: { title: string; table?: string };
  excerpt: string;
  /** Its text, with angle brackets escaped. */
  raw_content: string;
  anchors: { element: string; id: string; location: number }[];
  /** The words that were found. */
  locations: number[];
}

/** Stands between words in languages that have no spaces. */
const JOINER = '\u200B';
/** Pagefind finds "rubies" for "ruby", so words that start alike are taken to match. */
const STEM = 3;

function closeness(sought: string, found: string[]): number {
  if (found.includes(sought)) return 3;
  // Where there are no spaces, Pagefind may have split what was typed.
  if (UNSPACED.test(sought))
    return (3 * [...new Set(found)].filter((word) => sought.includes(word)).join('').length) / sought.length;
  return found.some((word) => word.startsWith(sought.slice(0, STEM))) ? 2 : 0;
}

/** Gives nothing if the words are only in the page's summary. The page's opening has no id. */
export function bestPassage(page: IndexedPage, typed: string): { id?: string; excerpt: string } | undefined {
  const isJoined = page.raw_content.includes(JOINER);
  const words = page.raw_content.split(isJoined ? JOINER : /\s+/);
  const starts = [
    { id: undefined, location: 0 },
    ...page.anchors.filter(({ element }) => /^(tr|h[2-6])$/.test(element)),
  ];
  const hits = page.locations.toSorted((a, b) => a - b);
  const passages = starts.flatMap(({ id, location: start }, at) => {
    const end = starts[at + 1]?.location ?? words.length;
    const own = hits.filter((hit) => start <= hit && hit < end);
    if (own.length === 0) return [];
    const found = own.flatMap((hit) => wordsIn(words[hit] ?? ''));
    const score = wordsIn(typed).reduce((sum, sought) => sum + closeness(sought, found), 0);
    return { id, start, end, own, score, lead: own[0]! - start };
  });
  // A row that opens with the word is about it, where another only mentions it.
  const [best] = passages.toSorted((a, b) => b.score - a.score || a.lead - b.lead);
  if (!best) return undefined;
  const from = Math.max(best.start, best.own[0]! - EXCERPT / 3);
  const excerpt = words
    .slice(from, Math.min(best.end, from + EXCERPT))
    .map((word, at) => (best.own.includes(from + at) ? `<mark>${word}</mark>` : word));
  return { id: best.id, excerpt: excerpt.join(isJoined ? '' : ' ') };
}
