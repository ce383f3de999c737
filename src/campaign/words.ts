import type { Entry } from './campaign.ts';

/** In lower case and without accents, each once. */
export const searchWords = (text: string): string[] => [
  ...new Set(
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu),
  ),
];

/** An entry as it is stored, with the words that the journal's index finds it by. */
export const withWords = (entry: Entry): Entry => ({
  ...entry,
  words: searchWords([entry.scene, entry.title, entry.text].join()),
});
