// A person who is pinned from a roll has a secret that the roll spelled out, in the journal and perhaps on a map.
import type { Pin } from '../../play/told.ts';

export const UNEARNED = 'Not yet earned';

export type Censor = (words: string) => string;

const quoted = (words: string) => words.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Takes out each hidden secret where it is a whole field, since a short one may be in any sentence by chance. */
export function censorFor(pins: Pin[]): Censor {
  const secrets = (isKnown: boolean) =>
    pins.flatMap(
      ({ secret, isSecretKnown = false }) => (isSecretKnown === isKnown && secret?.replace(/\.$/, '')) || [],
    );
  // Two people may have rolled the same one.
  const known = new Set(secrets(true));
  const hidden = secrets(false).filter((secret) => !known.has(secret));
  if (hidden.length === 0) return (words) => words;
  const fields = new RegExp(`(?<=^|: )(?:${hidden.map(quoted).join('|')})(?:(?=$|[.;)])|(?<=[!?"”]))`, 'gi');
  return (words) => words.replace(fields, UNEARNED);
}
