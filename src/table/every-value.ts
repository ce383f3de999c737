import type { Value, Variable } from './variable.ts';

export function everyValue({ values, range, default: usual }: Variable): Value[] {
  return values ?? (range ? Array.from({ length: range.max - range.min + 1 }, (_, at) => range.min + at) : [usual]);
}
