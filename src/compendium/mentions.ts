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
