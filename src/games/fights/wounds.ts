import {
  conditionStatus,
  landWound,
  release,
  releaseIdle,
  remindersFor,
  spending,
  update,
  withoutStatuses,
  withStatus,
  type Condition,
  type Seat,
  type Turn,
} from 'rollbook/game';
import { noteWin, resumed } from './award.ts';
import { Battle } from './battle.ts';
import { idOf, isOn, kindOf, nextNumber, withFoe, withFoes, type Fight, type Foe, type Kind } from './fight.ts';
import { killedBetween, raiseMenace } from './menace.ts';
import { takeTurn, type TurnAction } from './turns/actions.ts';
import { advance, type NextRound } from './turns/advance.ts';
import { hasFallen } from './turns/slots.ts';

export type FoeChange = Partial<Pick<Foe, 'away' | 'gone' | 'surged' | 'concentration'>>;

/** The bookkeeping of any fight. An id that names nobody changes nothing. */
type Correction =
  | { type: 'damage' | 'heal'; id: string; amount: number }
  | { type: 'foe'; id: string; change: FoeChange }
  | { type: 'condition'; id: string; condition: Condition }
  | { type: 'end status'; id: string; name: string }
  | { type: 'spend'; id: string; key: string; count: number }
  | { type: 'remove'; id: string }
  /** Makes every monster of one name another kind, keeping its wounds. */
  | { type: 'recast'; name: string; kind: Kind }
  | { type: 'menace' | 'x'; by: number };

export type FightAction = Correction | TurnAction;

/** The key of a line that tells what a monster does as it dies. */
export const LAST_ACT = 'last act';

function noteLastActs(battle: Battle, before: Fight) {
  const reminders = killedBetween(before, battle.fight).flatMap((foe) =>
    remindersFor(battle.creature(idOf(foe))!, 'falls'),
  );
  for (const { name, text } of reminders) battle.turn.note(name, text, LAST_ACT);
}

function strike(battle: Battle, id: string, amount: number) {
  const before = battle.fight;
  const foe = battle.foe(id)!;
  if (foe.left === 0 || amount <= 0) return;
  const creature = { ...battle.creature(id)!, vitals: foe };
  const { vitals, said } = landWound(creature, { amount }, battle.roll, 'wound');
  battle.fight = withFoe(before, id, vitals);
  if (said.length > 0) battle.turn.note(creature.name, `Takes ${amount}. ${said.join(' ')}`);
  raiseMenace(battle, before);
}

function recast(fight: Fight, name: string, kind: Kind): Fight {
  const others = fight.foes.filter((foe) => foe.name !== name);
  const skipped = nextNumber(others, kind.name) - 1;
  const changed = (foe: Foe): Foe => ({
    ...foe,
    ...kindOf(kind),
    number: foe.number + skipped,
    left: foe.left && Math.max(1, kind.hp - (foe.hp - foe.left)),
  });
  return withFoes(
    fight,
    fight.foes.map((foe) => (foe.name === name ? changed(foe) : foe)),
  );
}

function changedBy(battle: Battle, action: Correction): Fight {
  const { fight } = battle;
  if ('by' in action) {
    if (action.type === 'menace') return { ...fight, menace: Math.max(0, fight.menace + action.by) };
    return { ...fight, x: Math.max(1, fight.x + action.by), begun: true };
  }
  if (action.type === 'recast') return recast(fight, action.name, action.kind);
  const foe = battle.foe(action.id);
  if (!foe) return fight;
  switch (action.type) {
    case 'damage':
      strike(battle, action.id, action.amount);
      return battle.fight;
    case 'heal':
      return withFoe(fight, action.id, { left: Math.min(foe.hp, foe.left + Math.max(0, action.amount)) });
    case 'foe':
      return withFoe(fight, action.id, action.change);
    case 'condition':
      return withFoe(fight, action.id, withStatus(foe, conditionStatus(action.condition)));
    case 'spend':
      return withFoe(fight, action.id, spending(foe, action));
    case 'end status':
      return withFoe(
        fight,
        action.id,
        withoutStatuses(foe, ({ name }) => name === action.name),
      );
    case 'remove':
      // Whatever it held goes with it.
      update(battle, action.id, (vitals) => ({ ...vitals, left: 0 }));
      release(battle);
      return withFoes(
        battle.fight,
        battle.fight.foes.filter((one) => one !== battle.foe(action.id)),
      );
  }
}

/** A correction is quiet, unless it calls for a save or ends the fight. */
export function fought(fight: Fight, action: FightAction, seats: Seat[], turn: Turn, nextRound?: NextRound): Fight {
  const battle = new Battle(fight, seats, turn);
  const hadFallen = Boolean(fight.turns) && hasFallen(battle.all);
  if ('who' in action) takeTurn(battle, action, nextRound);
  else battle.fight = changedBy(battle, action);
  if (battle.fight.turns) {
    noteLastActs(battle, fight);
    release(battle);
    advance(battle);
    releaseIdle(battle);
    if (!hadFallen && hasFallen(battle.all)) turn.note('The party has fallen', 'Nobody is left to fight on.');
  }
  const after = battle.fight;
  if (!isOn(fight)) return isOn(after) ? resumed(after) : after;
  if (!isOn(after) && after.foes.length > 0) noteWin(after, battle.seats, turn);
  return after;
}
