// What the end of a fight and a rest give back.
import type { Moment } from '../table/moment.ts';
import type { Card, Cards } from './card.ts';
import { heroId, seatOf } from './hero.ts';
import { HIT_DICE, REACTION, regained, slotKey, spending, spentOf } from './uses.ts';
import { healed, isDead, mostHp, withoutStatuses, type Status } from './vitals.ts';

/** What cannot outlast a fight by more than a minute or so. */
const isBrief = ({ ends, repeats, escape, name }: Status): boolean =>
  Boolean(ends ?? repeats ?? escape) || name === 'prone';

function afterFight(card: Card): Card {
  const eachTurn = card.features.filter(({ uses }) => uses?.per === 'turn').map(({ name }) => name);
  const isOver = (status: Status) => isBrief(status) || (status.isHeld && seatOf(status.from!) === undefined);
  return regained(withoutStatuses(card, isOver), [...eachTurn, REACTION.key]);
}

/** With healing surges, a short rest gives back a quarter of the Hit Dice. */
export const withSurgeDice = (card: Card): Card =>
  spending(card, { key: HIT_DICE, count: -Math.max(1, Math.floor(card.level / 4)) });

/** Hit Dice are spent by the player, one at a time. */
function afterShortRest(card: Card): Card {
  if (isDead(card)) return card;
  const features = card.features.filter(({ uses }) => uses?.per === 'short rest');
  const slots = card.slotsReturn === 'short rest' ? card.slots.map((_, at) => slotKey(at + 1)) : [];
  const rested = regained(afterFight(card), [...features.map(({ name }) => name), ...slots]);
  return card.surges ? withSurgeDice(rested) : rested;
}

/** It does nothing for a hero who begins it at 0 HP, though one who is stable comes round. */
function afterLongRest(card: Card): Card {
  if (isDead(card)) return card;
  if (card.left === 0) return card.fate === 'stable' ? healed(card, 1) : card;
  const back = card.surges ? card.level : Math.max(1, Math.floor(card.level / 2));
  const rested: Card = {
    ...withoutStatuses(card, (status) => isBrief(status) || status.isSpell),
    temp: 0,
    concentration: undefined,
    exhaustion: Math.max(0, (card.exhaustion ?? 0) - 1),
    spent: { [HIT_DICE]: Math.max(0, spentOf(card, HIT_DICE) - back) },
  };
  return { ...rested, left: mostHp(rested) };
}

const MOMENTS: Partial<Record<Moment, (card: Card) => Card>> = {
  'fight ends': afterFight,
  'short rest': afterShortRest,
  'long rest': afterLongRest,
};

/** A hero goes on concentrating only on a spell that is still on one of the party. */
export function cardsAfter(moment: Moment, cards: Cards): Cards {
  const after = MOMENTS[moment];
  if (!after) return cards;
  const all = Object.entries(cards).map(([at, card]) => [at, after(card!)] as const);
  const held = all.flatMap(([, { statuses = [] }]) => statuses.filter(({ isHeld }) => isHeld));
  return Object.fromEntries(
    all.map(([at, card]) => {
      const isKept = !card.concentration || held.some(({ from }) => from === heroId(Number(at)));
      return [at, isKept ? card : { ...card, concentration: undefined }];
    }),
  );
}
