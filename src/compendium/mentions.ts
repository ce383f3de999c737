// An entry's words name other entries in braces: {spell fireball}, or {monster wolf | two wolves}.
import { KINDS, type Kind } from './entry.ts';

const MENTION = new RegExp(String.raw`\{(${KINDS.join('|')}) +([^{}|]+?) *(?:\| *([^{}]+?) *)?\}`, 'gi');

export interface Mention {
  kind: Kind;
  name: string;
}

export const mentionsIn = (text: string): Mention[] =>
  [...text.matchAll(MENTION)].map(([, kind, name]) => ({ kind: kind!.toLowerCase() as Kind, name: name! }));

/** The words as they are read. */
export const withMentionsRead = (text: string): string =>
  text.replace(MENTION, (_, _kind, name: string, label?: string) => label ?? name);

/** The words as they are read, in pieces. Each that names an entry says which. */
export function splitAtMentions(text: string): { text: string; mention?: Mention }[] {
  const pieces: ReturnType<typeof splitAtMentions> = [];
  let from = 0;
  for (const { 0: written, index } of text.matchAll(MENTION)) {
    pieces.push(
      { text: text.slice(from, index) },
      { text: withMentionsRead(written), mention: mentionsIn(written)[0] },
    );
    from = index + written.length;
  }
  return [...pieces, { text: text.slice(from) }];
}
