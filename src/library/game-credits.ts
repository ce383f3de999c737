import type { Credit } from '../table/origin.ts';
import { tablesUnder, type Collection } from './collections.ts';

export interface GameCredit {
  id: string;
  title: string;
  /** What the file states of itself. */
  credit: Credit;
  /** The credits that some of its tables have in place of that, each with the names of what it covers. */
  others: { credit: Credit; covers: string[] }[];
}

const termsOf = ({ title, authors, licence }: Credit) => JSON.stringify([title, authors, licence]);

/** A collection is named whole where all of it has these terms, and otherwise table by table. */
function covered(collection: Collection, terms: string, isGame = false): string[] {
  const has = ({ credit }: Collection['tables'][number]) => credit && termsOf(credit) === terms;
  if (!isGame && tablesUnder(collection).every(has)) return [collection.title];
  const inside = [
    ...collection.tables.filter(has).map(({ name }) => name),
    ...collection.collections.flatMap((one) => covered(one, terms)),
  ];
  return isGame ? inside : inside.map((name) => `${collection.title}: ${name}`);
}

/** The credits for each whole game among the tables. */
export const gameCreditsOf = (collections: Collection[]): GameCredit[] =>
  collections.flatMap((collection) => {
    const { id, title, game } = collection;
    if (!game) return [];
    const credits = new Map(
      tablesUnder(collection).flatMap(({ credit }) => (credit ? [[termsOf(credit), credit]] : [])),
    );
    credits.delete(termsOf(game));
    const others = [...credits].map(([terms, credit]) => ({ credit, covers: covered(collection, terms, true) }));
    return { id, title, credit: game, others };
  });

/** A Creative Commons licence's short name, from its address. */
export function licenceName(address: string): string | undefined {
  const [, terms, version] = /^https?:\/\/creativecommons\.org\/licenses\/([a-z-]+)\/(\d\.\d)/.exec(address) ?? [];
  return terms && `CC ${terms.toUpperCase()} ${version}`;
}
