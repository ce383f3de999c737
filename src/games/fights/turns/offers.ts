// Makes the offer for the slot in play, and carries it out.
import {
  aimOf,
  carryOut,
  Fault,
  leadingAct,
  nameIn,
  numberOf,
  offerWords,
  reachOf,
  remindersFor,
  resolve,
  SURGE,
  textOf,
  type Choice,
  type Creature,
  type Move,
} from 'rollbook/game';
import { WORKING, type Battle } from '../battle.ts';
import { withFoe } from '../fight.ts';
import { raiseMenace } from '../menace.ts';
import { TACTIC_TAGS } from '../tactic-tags.ts';
import { TACTICS } from '../tactics.ts';
import { chooseMove, movesIn } from './choose.ts';
import type { Option, Slot, Tactic } from './slots.ts';
import { possibleTargets, usualTargets } from './targets.ts';

/** The key of the line that says an offer, which its screen shows in full. */
export const OFFER = `${WORKING}offer`;

function rollTactic({ turn, fight }: Battle, { name }: Creature): Tactic {
  const values = turn.capped('menace', fight.menace);
  const result = turn.table(TACTICS, { values, title: `${name}: tactics`, key: `${WORKING}tactics` });
  turn.unrecorded();
  const options = TACTIC_TAGS.within(result).flatMap(({ name: option, argument = '' }): Option[] => {
    if (option !== 'flees at') return [option];
    return fight.menace >= numberOf(argument)! ? ['flees'] : [];
  });
  const text = textOf({ pieces: result.pieces.filter((piece) => typeof piece === 'string' || piece.kind !== 'bold') });
  return { name: nameIn(result, turn.library), text, options };
}

/** Monsters of one name share a roll for the round. */
function tacticOf(battle: Battle, actor: Creature): Tactic {
  const { outOfTurn, tactic } = battle.slot!;
  if (tactic) return tactic;
  if (outOfTurn === 'legendary') return { name: 'Legendary action', options: [] };
  if (outOfTurn) return { name: 'Out of turn', options: ['names its target', 'one attack'] };
  const { name } = battle.foe(actor.id)!;
  const { tactics } = battle.turns;
  const shared = Object.hasOwn(tactics, name) ? tactics[name]! : rollTactic(battle, actor);
  battle.changeTurns({ tactics: { ...tactics, [name]: shared } });
  return shared;
}

/** The die that picked one monster's target picks for all who share its tactic. */
function shareTarget(battle: Battle, actor: Creature, tactic: Tactic, target?: Creature) {
  const { name } = battle.foe(actor.id)!;
  const { tactics } = battle.turns;
  if (tactics[name] === tactic && target?.isHero)
    battle.changeTurns({ tactics: { ...tactics, [name]: { ...tactic, target: target.id } } });
}

/** A weapon that can be swung or thrown is thrown when the tactic is to shoot. */
const asUsed = (move: Move, tactic?: Tactic): Move =>
  tactic?.options.includes('shoots')
    ? { ...move, acts: move.acts.map((act) => (act.attack === 'melee or ranged' ? { ...act, attack: 'ranged' } : act)) }
    : move;

export const titleOf = ({ tactic }: Slot, { name }: Creature): string => (tactic ? `${name}: ${tactic.name}` : name);

export function makeOffer(battle: Battle, choice: Choice = {}) {
  const actor = battle.creature(battle.slot!.who)!;
  const { all } = battle;
  const tactic = actor.isHero ? undefined : tacticOf(battle, actor);
  const chosen = movesIn(battle.slot!, actor, choice.slot).find(({ name }) => name === choice.move);
  if (!chosen && !tactic) throw new Fault(`${actor.name} cannot use ${choice.move} now.`);
  const move = asUsed(chosen ?? chooseMove(tactic!.options, battle, actor), tactic);

  const lead = leadingAct(move);
  const asked = possibleTargets(move, actor, all).filter(({ id }) => choice.targets?.includes(id));
  const isAsked = choice.targets && aimOf(lead) !== 'self' && (asked.length > 0 || reachOf(lead) > 1);
  const targets = isAsked ? asked.slice(0, reachOf(lead)) : usualTargets(move, actor, battle, tactic);
  if (tactic && !isAsked && reachOf(lead) === 1) shareTarget(battle, actor, tactic, targets[0]);

  const made = resolve(actor, move, all, { ...choice, targets: targets.map(({ id }) => id) }, battle.roll);
  const offer = actor.isHero ? made : { ...made, reminders: [...made.reminders, ...remindersFor(actor, 'acts')] };
  battle.changeSlot({ offer, choice, tactic });
  battle.turn.note(titleOf(battle.slot!, actor), offerWords(offer), OFFER);
  battle.turn.unrecorded();
}

export function applyOffer(battle: Battle) {
  const slot = battle.slot!;
  const { who, offer } = slot;
  if (!offer) throw new Fault('That has been applied already.');
  const actor = battle.creature(who)!;
  const before = battle.fight;
  const said = carryOut(battle, who, offer);
  battle.changeSlot({ offer: undefined });
  battle.turn.note(titleOf(slot, actor), [offerWords(offer), ...said].join(' '));

  if (offer.strikes.some(({ does }) => does === 'leave')) battle.fight = withFoe(battle.fight, who, { gone: true });
  if (offer.move === SURGE) battle.fight = withFoe(battle.fight, who, { surged: true });
  const struck = offer.targets.filter((id) => battle.creature(id)?.isHero === !actor.isHero);
  const facing =
    struck.length === 1 ? { [struck[0]!]: who, ...battle.turns.facing, [who]: struck[0]! } : battle.turns.facing;
  battle.changeTurns({ facing });
  raiseMenace(battle, before, actor.isHero);
}
