import type { Credit, Origin } from '../../table/origin.ts';
import { stepsTo } from './datasworn-names.ts';
import { phraseIn } from './datasworn-text.ts';
import { fieldsOf, listIn, textIn, wayTo, type Json, type Place } from './json.ts';
import { cleaned, wordsOf } from '../phrase.ts';

const wordsIn = (value: unknown) => cleaned(textIn(value)).trim();
const summaryOf = ({ summary }: Json) => wordsOf(phraseIn(textIn(summary)));

const creditIn = ({ title, authors, url, license }: Json): Credit => ({
  title: wordsIn(title),
  authors: listIn(authors)
    .map((author) => wordsIn(fieldsOf(author).name))
    .filter(Boolean),
  url: wordsIn(url),
  licence: wordsIn(license),
});

/** The credit that is nearest above a table, or else the file's. */
export function creditAt(place: Place, root: Json): Credit {
  const holder = wayTo(place).findLast(({ value }) => '_source' in value);
  return creditIn(holder ? fieldsOf(fieldsOf(holder.value)._source) : root);
}

export function originOf(place: Place, root: Json): Origin {
  const steps = stepsTo(place);
  // Truths and sites are in no collection, so their kind serves as one. A move or a site only lends its name.
  const depth = steps
    .slice(0, -1)
    .findLastIndex(({ fields }, at) => at === 0 || 'contents' in fields || 'collections' in fields);
  const names = steps.slice(depth + 1).map(({ name }) => name);
  return {
    game: { ...creditIn(root), summary: summaryOf(root), isExpansion: root.type === 'expansion' },
    collections: steps
      .slice(0, depth + 1)
      .map(({ slug, name, fields }) => ({ id: slug, title: name, summary: summaryOf(fields) })),
    // "Cataclysm 2" has its truth's name already.
    name: names.filter((name, at) => !names[at + 1]?.startsWith(name)).join(': '),
    credit: creditAt(place, root),
  };
}
