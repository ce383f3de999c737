// A fight's XP goes in the journal when it ends, however it ends, and each monster counts once.
import { xpOf, type Turn } from 'rollbook/game';
import { inWords, isOn, isStanding, type Fight } from './fight.ts';

/** What is due for the monsters that were slain, fled or surrendered, if anything is. */
function awardFor({ foes }: Fight): string | undefined {
  const beaten = foes.filter((foe) => !isStanding(foe) && !foe.awarded);
  if (beaten.length === 0) return undefined;
  const xp = beaten.reduce((sum, { cr }) => sum + xpOf(cr), 0);
  return `You beat ${inWords(beaten)}: ${xp.toLocaleString('en-GB')} XP.`;
}

export function noteWin(fight: Fight, turn: Turn) {
  turn.note('The fight is won', awardFor(fight) ?? 'You have had its XP already.');
}

/** For any step that drops a fight. It says whether there was XP to write down. */
export function noteBreakOff(fight: Fight, turn: Turn): boolean {
  const award = isOn(fight) && awardFor(fight);
  if (award) turn.note('The fight is over', `You break off. ${award}`);
  return Boolean(award);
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
