import { url } from '../url.ts';
import { searchFor, type CardKind } from './choice.ts';

/** The page of cards, with these picked. */
export const cardsUrl = (kind: CardKind, ...keys: string[]): string =>
  url(`/print/cards/${searchFor({ picks: keys.map((key) => ({ kind, key })), isFolded: false })}`);
