// A person who is pinned from a roll has a secret that the roll spelled out, in the journal and perhaps on a map.
import type { Pin } from '../../play/told.ts';

export const UNEARNED = 'Not yet earned';

export type Censor = (words: string) => string;

const quoted = (words: string) => words.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Takes out each hidden secret where it is a whole field, as in "Secret: …". A short one may be in any sentence by chance. */
export function censorFor(pins: Pin[]): Censor {
  const hidden = pins.flatMap(({ secret = '', isSecretKnown }) => (!isSecretKnown && secret.replace(/\.$/, '')) || []);
  if (hidden.length === 0) return (words) => words;
  const fields = new RegExp(`(?<=^|: )(?:${hidden.map(quoted).join('|')})(?=$|[.;)])`, 'gi');
  return (words) => words.replace(fields, UNEARNED);
}
