/** The entries of the compendium that some words name. */
export interface Names {
  /** Finds the names, as its one group. */
  pattern: string;
  /** The route of each, by its words in lower case. */
  routes: Record<string, string>;
}

/** Words split at those names, which come in the odd places. */
export const splitAtNames = (text: string, names?: Names): string[] =>
  names ? text.split(new RegExp(names.pattern, 'iu')) : [text];
