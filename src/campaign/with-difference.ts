// Apart from difference.ts, since every page makes differences and only Undo applies them.
import { mapped, type Difference } from './difference.ts';

export function withDifference(from: unknown, difference: Difference): unknown {
  if (!difference) return from;
  if ('value' in difference) return difference.value;
  const part = (key: string | number) => (from as Record<string, unknown> | undefined)?.[key];
  return 'items' in difference
    ? difference.items.map((item, at) => (typeof item === 'number' ? part(item) : withDifference(part(at), item)))
    : mapped(difference.fields, (field, key) => withDifference(part(key), field));
}
