import { isFoundIn } from '../../campaign/match-words.ts';
import { excerptOf, titleScore, wordsIn, type SearchResult } from '../search/matching.ts';
import type { Listing } from '../table-store/table-store.ts';
import { ownUrl } from '../url.ts';

/** The player's tables in which each word typed is found in the title or a row. */
export function findOwn(listed: Listing[], typed: string): SearchResult[] {
  const sought = wordsIn(typed);
  function score(text: string) {
    const words = wordsIn(text);
    return sought.filter((word) => words.some((one) => isFoundIn(one, word))).length;
  }
  return listed
    .filter(
      ({ rolls, title, rows }) => rolls && sought.length > 0 && score([title, ...rows].join(' ')) === sought.length,
    )
    .map(({ id, title, rolls, onlyRead, rows }) => {
      const scores = rows.map(score);
      const best = scores.indexOf(Math.max(...scores));
      const url = ownUrl(id) + (titleScore(title, typed) > 0 ? '' : `#row-${best + 1}`);
      return {
        url,
        title,
        kind: 'My table',
        excerpt: excerptOf(rows[best]!, sought),
        table: onlyRead ? undefined : rolls,
      };
    });
}
