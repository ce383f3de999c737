// Ordinary initiative: a roll for each hero, and one for all the monsters of a name.
import { checkEdge, d20, isUp, REACTION, seatOf, spending, update, type Creature } from 'rollbook/game';
import type { Battle } from '../battle.ts';
import { countsOf, idOf, standing, type Fight } from '../fight.ts';
import { NO_TURNS, type Place, type Slot } from './slots.ts';

export type Side = 'heroes' | 'monsters';

/** Heroes go first in a tie. */
export const inOrder = (order: Place[]): Place[] =>
  order.toSorted(
    (a, b) => b.initiative - a.initiative || Number(seatOf(b.who) !== undefined) - Number(seatOf(a.who) !== undefined),
  );

export function slotsOf(order: Place[], fight: Fight): Slot[] {
  const idsOf = ({ who }: Place) =>
    seatOf(who) === undefined
      ? standing(fight)
          .filter(({ name }) => name === who)
          .map(idOf)
      : [who];
  return inOrder(order)
    .flatMap(idsOf)
    .map((who) => ({ who }));
}

const rolled = (battle: Battle, who: string, { name, initiative, vitals }: Creature): Place => ({
  who,
  initiative: d20(battle.roll, checkEdge(vitals), `${name}: initiative`, `initiative ${who}`) + initiative,
});

/** Rolls for whoever has no place in the order yet. */
function completeOrder(battle: Battle) {
  const { order = [] } = battle.turns;
  const foes = standing(battle.fight);
  const groups = [
    ...battle.all.filter(({ isHero }) => isHero).map((hero) => [hero.id, hero] as const),
    ...[...countsOf(foes).keys()].map(
      (name) => [name, battle.creature(idOf(foes.find((foe) => foe.name === name)!))!] as const,
    ),
  ];
  const places = groups.map(([who, one]) => order.find((place) => place.who === who) ?? rolled(battle, who, one));
  battle.changeTurns({ order: inOrder(places) });
}

/** Whoever has joined the fight since the last round rolls initiative now. */
export function openRound(battle: Battle) {
  completeOrder(battle);
  battle.changeTurns({ queue: slotsOf(battle.turns.order!, battle.fight), tactics: {} });
}

export function rollInitiative(battle: Battle, surprised?: Side) {
  battle.fight = { ...battle.fight, turns: NO_TURNS };
  openRound(battle);
  const caught = battle.all.filter((one) => surprised && isUp(one) && one.isHero === (surprised === 'heroes'));
  for (const { id } of caught) update(battle, id, (vitals) => spending(vitals, REACTION));
  const queue = battle.turns.queue.map((slot) =>
    caught.some(({ id }) => id === slot.who) ? { ...slot, isSurprised: true } : slot,
  );
  battle.changeTurns({ queue });
}

/** Those who have yet to act this round take their new places at once. */
export function changeInitiative(battle: Battle, who: string, by: number) {
  const { order = [], queue } = battle.turns;
  const changed = inOrder(
    order.map((place) => (place.who === who ? { who, initiative: place.initiative + by } : place)),
  );
  const ids = slotsOf(changed, battle.fight).map((slot) => slot.who);
  const rank = (slot: Slot) => (slot.outOfTurn || slot.offer ? -1 : ids.indexOf(slot.who));
  battle.changeTurns({ order: changed, queue: queue.toSorted((a, b) => rank(a) - rank(b)) });
}
