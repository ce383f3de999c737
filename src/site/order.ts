import { config } from './data.ts';

const { compare } = new Intl.Collator(config.language, { numeric: true });

/** In the alphabetical order of the site's language. */
export const byTitle = (a: { title: string }, b: { title: string }): number => compare(a.title, b.title);
