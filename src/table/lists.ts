// The first formatter is slow to make, so none is made as a page loads.
const listed = (items: readonly string[], type: Intl.ListFormatType) =>
  new Intl.ListFormat('en-GB', { type }).format(items);

/** "A, B and C". */
export const withAnd = (items: readonly string[] = []): string => listed(items, 'conjunction');

/** "A, B or C". */
export const withOr = (items: readonly string[]): string => listed(items, 'disjunction');
