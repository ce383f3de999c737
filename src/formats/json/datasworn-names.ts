import { titleFromId } from '../../table/compile.ts';
import { slugOf } from '../found.ts';
import { fieldsOf, textIn, wayTo, type Json, type Place } from './json.ts';
import { cleaned } from '../phrase.ts';

/** One name on the way to a table: a collection, a move, a truth's option, or the table itself. */
interface PathSegment {
  slug: string;
  name: string;
  fields: Json;
}

/** Keys that only hold things, and name nothing. */
const HOLDERS = new Set(['oracles', 'contents', 'collections', 'options', 'abilities', 'table']);

const slugIn = (words: string) => slugOf(words.replaceAll('_', ' '));

export function stepsTo(place: Place): PathSegment[] {
  const steps: PathSegment[] = [];
  for (const { value, key, above } of wayTo(place)) {
    const fields = fieldsOf(value);
    const name = cleaned(textIn(fields.name)).trim();
    if (above && !Array.isArray(above.value)) {
      if (name || !HOLDERS.has(key)) steps.push({ slug: slugIn(key), name: name || titleFromId(key), fields });
    } else if (name) steps.push({ slug: slugIn(name), name, fields });
    else if (above) {
      const number = String(Number(key) + 1);
      steps.push({ slug: number, name: `${steps.at(-1)?.name ?? 'Table'} ${number}`, fields });
    }
  }
  return steps;
}

/** A table's titles, from the shortest, which has its nearest collection, to the one that has them all. */
function titlesOf(steps: PathSegment[]): string[] {
  const [own = '', ...collections] = steps.map(({ name }) => name).toReversed();
  const titles: string[] = [];
  for (const collection of collections.map((name) => name.replace(/ Oracles$/, ''))) {
    const title = titles.at(-1) ?? own;
    // "Character Role" has its collection already.
    const said = `-${slugOf(title)}-`.includes(`-${slugOf(collection)}-`);
    titles.push(said ? title : `${collection}: ${title}`);
  }
  return titles.length > 0 ? titles : [own];
}

/** An id and a title for each table. Both carry its collection, and no two titles are the same. */
export function namesFor(places: Place[]): Map<Place, { id?: string; title: string }> {
  const tables = places.map((place) => {
    const steps = stepsTo(place);
    return { place, steps, titles: titlesOf(steps) };
  });
  const claims = new Map<string, number>();
  for (const { titles } of tables) for (const title of new Set(titles)) claims.set(title, (claims.get(title) ?? 0) + 1);
  const given = new Map<string, number>();
  return new Map(
    tables.map(({ place, steps, titles }) => {
      const title = titles.find((one) => claims.get(one) === 1) ?? titles.at(-1)!;
      const count = given.set(title, (given.get(title) ?? 0) + 1).get(title)!;
      // A move's oracle often has the move's own name.
      const slugs = steps.filter(({ slug, name }, at) => slug && name !== steps[at - 1]?.name).map(({ slug }) => slug);
      return [place, { id: slugs.join('/') || undefined, title: title && count > 1 ? `${title} (${count})` : title }];
    }),
  );
}
