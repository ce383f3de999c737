import type { Card } from '../../creatures/card.ts';
import { changeCard } from './act.ts';

/** What each part of a card is given. */
export interface CardProps {
  at: number;
  name: string;
  card: Card;
}

/** Makes a correction to the card as it is stored, which another tab may have changed since it was drawn. */
export const corrector =
  ({ at, name }: CardProps) =>
  (what: string, change: (card: Card) => Partial<Card>) =>
    changeCard(`the change to ${name}’s ${what}`, at, (card) => ({ ...card, ...change(card) }));
