// Walks the parts of row text.
import type { Part, Text } from './part.ts';

/** The texts nested in a part. */
export function branchesOf(part: Part): Text[] {
  if (typeof part === 'string') return [];
  if (part.kind === 'choice') return part.options.map((option) => option.text);
  if (part.kind === 'chance' || part.kind === 'if') return [part.text, part.otherwise];
  return 'text' in part ? [part.text] : [];
}

/** Every part that is not plain words, in reading order. */
export function partsIn(text: Text): Exclude<Part, string>[] {
  return text.flatMap((part) => (typeof part === 'string' ? [] : [part, ...branchesOf(part).flatMap(partsIn)]));
}
