// Ordinary initiative, in which one round follows straight on from another.
import { capitalised, Fault, heroId, type Seat, type Turn } from 'rollbook/game';
import { Battle } from '../fights/battle.ts';
import { countsOf, isOn, standing, type Fight } from '../fights/fight.ts';
import { pluralOf } from '../fights/names.ts';
import { advance } from '../fights/turns/advance.ts';
import { openRound, rollInitiative, type Side } from '../fights/turns/initiative.ts';
import type { Place } from '../fights/turns/slots.ts';
import { fought, type FightAction } from '../fights/wounds.ts';
import { seatsIn, type Combat } from './game.ts';

/** "Ilse", or "Goblins". */
export function placeName({ who }: Place, fight: Fight, seats: Seat[]): string {
  const seat = seats.find(({ at }) => heroId(at) === who);
  return seat?.name ?? capitalised((countsOf(standing(fight)).get(who) ?? 0) > 1 ? pluralOf(who) : who);
}

export function withInitiative(game: Combat, surprised: Side | undefined, turn: Turn): Combat {
  if (!isOn(game.fight)) throw new Fault('There is nobody to fight. Roll a fight, or add a monster.');
  const seats = seatsIn(game, turn);
  const battle = new Battle(game.fight, seats, turn);
  rollInitiative(battle, surprised);
  const order = battle.turns.order!.map((place) => `${placeName(place, game.fight, seats)} ${place.initiative}`);
  turn.note(
    'Initiative',
    `${order.join(', ')}.${surprised ? ` The ${surprised} are surprised, and lose their first turn.` : ''}`,
  );
  advance(battle);
  return { ...game, round: game.round + 1, fight: battle.fight };
}

export function withNextRound(game: Combat, turn: Turn): Combat {
  const battle = new Battle(game.fight, seatsIn(game, turn), turn);
  if (battle.slot) throw new Fault('This round is not over.');
  advance(battle, openRound);
  return { ...game, round: game.round + 1, fight: battle.fight };
}

export function withTurnTaken(game: Combat, action: FightAction, turn: Turn): Combat {
  let { round } = game;
  const fight = fought(game.fight, action, seatsIn(game, turn), turn, (battle) => {
    round += 1;
    openRound(battle);
  });
  return { ...game, round, fight };
}
