// A monster's tactic → a move that it has.
import {
  BASICS,
  canMove,
  has,
  isUnder,
  isUp,
  leadingAct,
  legendaryMovesOf,
  movesOf,
  SURGE,
  type Act,
  type Creature,
  type Move,
} from 'rollbook/game';
import type { Battle } from '../battle.ts';
import { byHarm } from './harm.ts';
import type { Option, Slot } from './slots.ts';

/** A roll for a random attack chooses among this many of the best. */
const MOST_CHOICES = 4;

const only = (act: Act): Move => ({ name: act.name, acts: [act], spends: [] });

/** For a monster that was typed in, whose attack is on the player's own page. */
const UNKNOWN_ATTACK = only({
  name: 'Attack',
  damage: [],
  text: 'It has no stat block here, so roll its attack yourself.',
});

export const enemiesOf = ({ isHero }: Creature, all: Creature[]): Creature[] =>
  all.filter((one) => one.isHero !== isHero && isUp(one));

/** All that the creature whose slot this is could do with it. */
export function movesIn({ outOfTurn }: Slot, actor: Creature, slot?: number): Move[] {
  if (outOfTurn === 'legendary') return legendaryMovesOf(actor, slot);
  const moves = movesOf(actor, slot);
  if (actor.isHero) return moves;
  return [...(actor.type ? moves : [UNKNOWN_ATTACK]), ...[BASICS.wait, BASICS.flee, BASICS.surrender].map(only)];
}

/** A monster does not break off one spell for another, spend its turn on a reaction, or count on being underwater. */
function isSensible(move: Move, { vitals }: Creature, { outOfTurn }: Slot): boolean {
  const { spell, name, only: limit } = leadingAct(move);
  const breaksOff = spell?.concentration && vitals.concentration && !(spell.again && vitals.concentration === name);
  return !breaksOff && !spell?.isReaction && !(limit && outOfTurn === 'legendary');
}

export const harmfulMoves = (slot: Slot, actor: Creature, all: Creature[]): Move[] =>
  byHarm(
    movesIn(slot, actor).filter((move) => isSensible(move, actor, slot)),
    actor,
    enemiesOf(actor, all),
  );

const isLimited = ({ spends }: Move) => spends.length > 0;
const isSpell = (move: Move) => Boolean(leadingAct(move).spell);
const isDamaging = ({ acts }: Move) => acts.some(({ damage, save }) => damage ?? save?.damage);

const isRanged = (move: Move) =>
  move.acts.every(({ attack, spell }) => (attack ? attack !== 'melee' : spell && !spell.isClose)) && isDamaging(move);

/** The allies who will act before any hero does, and so could follow up. */
function followers({ turns }: Battle, all: Creature[]): Creature[] {
  const later = turns.queue.slice(1).flatMap(({ who }) => all.find(({ id }) => id === who) ?? []);
  const untilHero = later.findIndex(({ isHero }) => isHero);
  return later.slice(0, untilHero < 0 ? undefined : untilHero).filter(({ vitals }) => !has(vitals, 'incapacitated'));
}

export const helpable = (battle: Battle): Creature | undefined => followers(battle, battle.all)[0];

function moveFor(option: Option, battle: Battle, actor: Creature): Move | undefined {
  const { all, slot } = battle;
  const { hp, left } = actor.vitals;
  const moves = movesIn(slot!, actor);
  const named = (name: string) => moves.find((move) => move.name === name);
  const harmful = actor.type ? harmfulMoves(slot!, actor, all) : [UNKNOWN_ATTACK];
  const plain = harmful.filter((move) => !isLimited(move));
  const enemies = enemiesOf(actor, all);
  const canGangUp =
    followers(battle, all).length > 0 &&
    !isUnder(actor.vitals, BASICS.help.name) &&
    !enemies.some(({ vitals }) => has(vitals, 'prone'));

  switch (option) {
    case 'attacks':
      // A caster's everyday attack is a cheap spell.
      return harmful.find((move) => !isLimited(move) || (move.slot && move.slot.level <= 2)) ?? harmful[0];
    case 'strongest attack':
      return harmful.find((move) => !isLimited(move) || isSpell(move)) ?? harmful[0];
    case 'weaker attack':
      return weakerOf(plain);
    case 'deadliest feature':
      return harmful.find((move) => isLimited(move) || isSpell(move) || !leadingAct(move).attack);
    case 'shoots':
      return harmful.find((move) => isRanged(move) && (!isLimited(move) || (move.slot?.level ?? 0) <= 2));
    case 'one attack':
      return plain.find(({ acts }) => acts.length === 1 && acts[0]!.attack?.includes('melee')) ?? harmful[0];
    case 'any attack':
      return anyOf(harmful, battle, actor);
    case 'shoves':
      return canGangUp && actor.size !== 'tiny' ? named(BASICS.shove.name) : undefined;
    case 'shoves anyway':
      return named(BASICS.shove.name);
    case 'helps':
      return canGangUp ? named(BASICS.help.name) : undefined;
    case 'dodges':
      return named(BASICS.dodge.name);
    case 'defends':
      return moves.find(
        (move) => move.name !== SURGE && isSensible(move, actor, slot!) && isDefence(leadingAct(move), actor),
      );
    case 'surges':
      return left < hp ? named(SURGE) : undefined;
    case 'waits':
      return named(BASICS.wait.name);
    case 'flees':
      return canMove(actor.vitals) ? named(BASICS.flee.name) : undefined;
    case 'flees if hurt':
      return left < hp / 2 ? moveFor('flees', battle, actor) : undefined;
    case 'surrenders':
      return actor.type === 'humanoid' && left < hp / 5 ? named(BASICS.surrender.name) : undefined;
    default:
      return undefined;
  }
}

/** Whether a move has only attacks that another makes anyway. */
const isInside = ({ acts }: Move, whole?: Move) =>
  acts.every(({ name }) => whole?.acts.some((act) => act.name === name));

/** An attack that its best move leaves out, or else the least of those that it makes. */
function weakerOf(moves: Move[]): Move | undefined {
  const [best] = moves;
  const hasSeveral = new Set(best?.acts.map(({ name }) => name)).size > 1;
  return moves.find((move) => !isInside(move, best)) ?? (hasSeveral ? moves.at(-1) : best);
}

function isDefence({ name, heals, conditions, ac_bonus: guard, spell, targets, affects }: Act, { vitals }: Creature) {
  if (heals) return vitals.left < vitals.hp && Boolean(spell || affects === 'self' || !targets);
  return Boolean(conditions?.includes('invisible') || guard) && !isUnder(vitals, name);
}

/** A lone attack is passed over where a Multiattack makes it and more. */
function anyOf(harmful: Move[], battle: Battle, actor: Creature): Move | undefined {
  const several = harmful.filter(({ acts }) => acts.length > 1);
  const choices = harmful
    .filter((move) => move.acts.length > 1 || !several.some((whole) => isInside(move, whole)))
    .slice(0, MOST_CHOICES);
  if (choices.length < 2) return choices[0];
  const title = `${actor.name}: ${choices.map(({ name }, at) => `${at + 1} ${name}`).join('; ')}`;
  return choices[battle.roll(`d${choices.length}`, title, 'which attack') - 1];
}

/** The first option that it can take. Failing all, it attacks, or if it cannot, does nothing. */
export function chooseMove(options: Option[], battle: Battle, actor: Creature): Move {
  if (battle.slot!.outOfTurn === 'legendary')
    return harmfulMoves(battle.slot!, actor, battle.all)[0] ?? only(BASICS.wait);
  for (const option of [...options, 'attacks'] satisfies Option[]) {
    const move = moveFor(option, battle, actor);
    if (move) return move;
  }
  return only(BASICS.wait);
}
