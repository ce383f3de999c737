// A fight's XP goes in the journal when it ends, however it ends, and each monster counts once.
import { isDead, xpOf, type Seat, type Turn } from 'rollbook/game';
import { inWords, isOn, isStanding, type Fight } from './fight.ts';

const figure = (xp: number) => xp.toLocaleString('en-GB');

/** Shares out what is due for the monsters that were slain, fled or surrendered, and says what that was. */
function award({ foes }: Fight, seats: Seat[], turn: Turn): string | undefined {
  const beaten = foes.filter((foe) => !isStanding(foe) && !foe.awarded);
  if (beaten.length === 0) return undefined;
  const xp = beaten.reduce((sum, { cr }) => sum + xpOf(cr), 0);
  const living = seats.filter(({ at }) => !turn.cards[at] || !isDead(turn.cards[at]));
  const share = Math.floor(xp / living.length);
  for (const { at } of living) turn.changeCard(at, (card) => ({ ...card, xp: card.xp + share }));
  const isShared = living.length > 1 && living.some(({ card }) => card);
  return `You beat ${inWords(beaten)}: ${figure(xp)} XP${isShared ? `, or ${figure(share)} each` : ''}.`;
}

export function noteWin(fight: Fight, seats: Seat[], turn: Turn) {
  turn.note('The fight is won', award(fight, seats, turn) ?? 'You have had its XP already.');
}

/** For any step that drops a fight. It says whether there was XP to write down. */
export function noteBreakOff(fight: Fight, seats: Seat[], turn: Turn): boolean {
  const words = isOn(fight) && award(fight, seats, turn);
  if (words) turn.note('The fight is over', `You break off. ${words}`);
  return Boolean(words);
}

/** A won fight in which a monster has got up again. */
export const resumed = (fight: Fight): Fight => ({
  ...fight,
  foes: fight.foes.map((foe) => ({ ...foe, awarded: true })),
});

/** A fight that was broken off, as it is kept to be taken up again. */
export const withBeatenAwarded = (fight: Fight): Fight => ({
  ...fight,
  foes: fight.foes.map((foe) => (isStanding(foe) ? foe : { ...foe, awarded: true })),
});
