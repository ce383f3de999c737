// What the player does on a turn. Each names whose turn it is, so that a stale tab cannot play another's.
import { Fault, has, isDying, isUp, release, rollDeathSave, stateWords, type Choice } from 'rollbook/game';
import type { Battle } from '../battle.ts';
import { isOn } from '../fight.ts';
import { advance, finishSlot, type NextRound } from './advance.ts';
import { changeInitiative } from './initiative.ts';
import { applyOffer, makeOffer } from './offers.ts';
import { hasFallen } from './slots.ts';

/** Each of these may end in an offer, which `choice` shapes. */
export interface OfferingAction {
  type: 'act' | 'end turn' | 'interrupt';
  who: string;
  choice?: Choice;
}

export type TurnAction =
  | OfferingAction
  | { type: 'apply' | 'cancel' | 'death save'; who: string }
  | { type: 'initiative'; who: string; by: number };

export const isOffering = (action?: { type: string }): action is OfferingAction =>
  ['act', 'end turn', 'interrupt'].includes(action?.type ?? '');

function deathSave(battle: Battle, who: string) {
  const hero = battle.creature(who)!;
  if (!isDying(hero.vitals)) throw new Fault(`${hero.name} is not dying.`);
  const { vitals, total } = rollDeathSave(hero, battle.roll);
  battle.change(who, vitals);
  battle.turn.note(`${hero.name}: death save`, `${total}. ${stateWords({ ...hero, vitals })}`);
}

function interrupt(battle: Battle, { who, choice }: OfferingAction) {
  const actor = battle.creature(who);
  if (!actor || has(actor.vitals, 'incapacitated')) throw new Fault('They are in no state to act.');
  const [first] = battle.turns.queue;
  const later = battle.turns.queue.slice(first?.outOfTurn === 'reaction' && first.who === who ? 1 : 0);
  battle.changeTurns({ queue: [{ who, outOfTurn: 'reaction' }, ...later] });
  if (!actor.isHero) makeOffer(battle, choice);
}

/** A monster that is up next goes straight to its offer. */
function offerNext(battle: Battle, choice?: Choice) {
  const next = isOn(battle.fight) && !hasFallen(battle.all) ? battle.slot : undefined;
  if (next && !next.offer && !battle.creature(next.who)!.isHero) makeOffer(battle, choice);
}

export function takeTurn(battle: Battle, action: TurnAction, nextRound?: NextRound) {
  if (!battle.fight.turns || !isOn(battle.fight)) throw new Fault('No turns are being taken.');
  const { who } = action;
  release(battle);
  if (action.type === 'initiative') return changeInitiative(battle, who, action.by);
  if (action.type === 'interrupt') return interrupt(battle, action);
  const { slot } = battle;
  const actor = battle.creature(who);
  if (slot?.who !== who) throw new Fault('The turn has moved on.');

  const moveOn = () => {
    if (!isOn(battle.fight)) return;
    if (actor) finishSlot(battle);
    advance(battle, nextRound);
  };
  if (action.type === 'end turn' || !actor) {
    moveOn();
    return offerNext(battle, 'choice' in action ? action.choice : undefined);
  }
  switch (action.type) {
    case 'act':
      return makeOffer(battle, action.choice);
    case 'cancel':
      return slot.outOfTurn ? moveOn() : battle.changeSlot({ offer: undefined });
    case 'apply':
      applyOffer(battle);
      // A hero may have more to do.
      return actor.isHero && !slot.outOfTurn ? undefined : moveOn();
    case 'death save':
      deathSave(battle, who);
      return isUp(battle.creature(who)!) ? undefined : moveOn();
  }
}
