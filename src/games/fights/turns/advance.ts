// Moves the queue on to the next slot that the player has anything to do with.
import { has, isDead, isDying, isUp, statusName, type Creature } from 'rollbook/game';
import type { Battle } from '../battle.ts';
import { isOn } from '../fight.ts';
import { enemiesOf, harmfulMoves } from './choose.ts';
import { hasFallen, type Slot } from './slots.ts';
import { endTurn, startTurn } from './upkeep.ts';

/** Fills the queue for another round, in a game whose rounds follow straight on. */
export type NextRound = (battle: Battle) => void;

const legendarySlot = ({ id }: Creature): Slot => ({ who: id, outOfTurn: 'legendary' });

function mayActLegendary(battle: Battle, monster: Creature): boolean {
  if (monster.legendaryActions === 0 || has(monster.vitals, 'incapacitated')) return false;
  const isSurprised = battle.turns.queue.some((slot) => slot.who === monster.id && slot.isSurprised);
  return !isSurprised && harmfulMoves(legendarySlot(monster), monster, battle.all).length > 0;
}

/** Closes the slot in play. With ordinary initiative, a legendary monster may act after anyone else's turn. */
export function finishSlot(battle: Battle) {
  const { who, outOfTurn } = battle.slot!;
  battle.dropSlot();
  if (outOfTurn) return;
  endTurn(battle, who);
  if (!battle.turns.order) return;
  const legends = battle.all.filter((one) => one.id !== who && mayActLegendary(battle, one));
  battle.changeTurns({ queue: [...legends.map(legendarySlot), ...battle.turns.queue] });
}

/** Whether its turn goes by with nothing to choose. It says why, if the player may wonder. */
function passes(battle: Battle, { isSurprised, tactic }: Slot, actor: Creature): boolean {
  const { name, vitals, isHero } = actor;
  if (isHero && !isUp(actor)) return !isDying(vitals);
  if (has(vitals, 'incapacitated')) {
    const why = vitals.statuses!.filter((status) => has({ ...vitals, statuses: [status] }, 'incapacitated'));
    battle.turn.note(name, `Loses a turn: ${why.map(statusName).join(', ')}.`);
    return true;
  }
  return Boolean(isSurprised) || tactic?.options.length === 0 || (!isHero && enemiesOf(actor, battle.all).length === 0);
}

/** It begins one new round at most, so that it ends even if nobody can act. */
export function advance(battle: Battle, nextRound?: NextRound) {
  let isRoundDue = Boolean(nextRound);
  while (isOn(battle.fight) && !hasFallen(battle.all)) {
    const { slot } = battle;
    if (!slot) {
      if (!isRoundDue) return;
      isRoundDue = false;
      nextRound!(battle);
      continue;
    }
    const actor = battle.creature(slot.who);
    if (!actor || (actor.isHero ? isDead(actor.vitals) : !isUp(actor))) battle.dropSlot();
    else if (slot.outOfTurn) {
      const mayAct =
        slot.outOfTurn === 'reaction' ? !has(actor.vitals, 'incapacitated') : mayActLegendary(battle, actor);
      if (mayAct) return;
      battle.dropSlot();
    } else if (slot.isBegun) return;
    else {
      startTurn(battle, slot.who);
      battle.changeSlot({ isBegun: true });
      if (!passes(battle, slot, battle.creature(slot.who)!)) return;
      finishSlot(battle);
    }
  }
}
