const AND = new Intl.ListFormat('en-GB');
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "A, B and C". */
export const withAnd = (items: readonly string[] = []): string => AND.format(items);

/** "A, B or C". */
export const withOr = (items: readonly string[]): string => OR.format(items);
