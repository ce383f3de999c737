import type { Cards } from '../creatures/card.ts';
import type { Seat } from '../creatures/hero.ts';

/** The heroes' names, which belong to the campaign. Any may be blank or missing. */
export type Party = readonly string[];

/** The place in the party, after the two heroes, of a sidekick with a card. */
export const SIDEKICK = 2;

export const heroName = (party: Party, at: number): string =>
  party[at] || (at === SIDEKICK ? 'Sidekick' : `Hero ${at + 1}`);

/** So many heroes, and a sidekick if there is one. `ally` names a sidekick who has no card. */
export function seatsOf({ party, cards }: { party: Party; cards: Cards }, heroes: number, ally = ''): Seat[] {
  const seat = (at: number): Seat => ({ at, name: heroName(party, at), card: cards[at] });
  const seats = Array.from({ length: heroes }, (_, at) => seat(at));
  if (cards[SIDEKICK]) return [...seats, seat(SIDEKICK)];
  return ally ? [...seats, { at: SIDEKICK, name: ally }] : seats;
}

export const hasCards = (seats: Seat[]): boolean => seats.some(({ card }) => card);
