export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
