// A step changes a little of a large game, so Undo stores only that. Parts that were not copied count as unchanged.

/** How to make one value from another. A number takes the item at that index, and `null` keeps what is there. */
export type Difference =
  null | { value: unknown } | { items: (number | Difference)[] } | { fields: Record<string, Difference> };

const isPlain = (value: unknown): value is Record<string, unknown> => value?.constructor === Object;

export const mapped = <From, To>(record: Record<string, From>, change: (value: From, key: string) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

export function differenceOf(from: unknown, to: unknown): Difference {
  if (from === to) return null;
  if (Array.isArray(from) && Array.isArray(to)) {
    const indexes = new Map(from.map((item, at) => [item, at]));
    return { items: to.map((item, at) => indexes.get(item) ?? differenceOf(from[at], item)) };
  }
  if (isPlain(from) && isPlain(to)) return { fields: mapped(to, (value, key) => differenceOf(from[key], value)) };
  return { value: to };
}
