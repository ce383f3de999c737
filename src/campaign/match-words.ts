/** A letter of Japanese, Chinese or Thai, which put no spaces between words. */
export const UNSPACED = /[\u0e00-\u0eff\u3040-\u9fff]/;

/** What is typed must start a word. Where there are no spaces, a "word" is a whole phrase, and any part of it will do. */
export const isFoundIn = (word: string, sought: string): boolean =>
  UNSPACED.test(word) ? word.includes(sought) : word.startsWith(sought);

export const areAllIn = (words: string[], sought: string[]): boolean =>
  sought.every((one) => words.some((word) => isFoundIn(word, one)));
