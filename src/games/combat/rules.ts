import {
  capitalised,
  Fault,
  lootIn,
  takeLoot,
  valuesForEnvironment,
  type Environment,
  type Rules,
  type Turn,
} from 'rollbook/game';
import { noteBreakOff } from '../fights/award.ts';
import { idOf, inWords, isOn, joined, kindsIn, labelOf, NO_FIGHT, type Kind } from '../fights/fight.ts';
import { fightingBetween } from '../fights/fighting.ts';
import { BESTIARY_NEEDS, foesIn } from '../fights/foes.ts';
import { rollTactics, TACTICS, TACTICS_NEEDS } from '../fights/tactics.ts';
import type { Side } from '../fights/turns/initiative.ts';
import type { FightAction } from '../fights/wounds.ts';
import { seatsIn, unsearched, type Combat, type Source } from './game.ts';
import { withInitiative, withNextRound, withTurnTaken } from './rounds.ts';

const ANY_FIGHT = 'fights/encounter';
const FIGHT = 'fights/here';
const TREASURE = 'treasure/individual';

export type CombatAction =
  | FightAction
  | { type: 'roll'; seen?: number }
  | { type: 'take'; kinds: Kind[]; seen: number; source?: Source }
  | { type: 'add'; kinds: Kind[] }
  | { type: 'roll initiative'; surprised?: Side }
  | { type: 'round' | 'end' | 'search' | 'take loot' }
  | { type: 'difficulty'; difficulty: Combat['difficulty'] }
  | { type: 'environment'; environment: Environment }
  | { type: 'party'; name: 'level' | 'heroes'; value: number }
  | { type: 'ally'; name: string };

const begun = (game: Combat, kinds: Kind[], seen = game.seen, source: Source | null = null): Combat => ({
  ...game,
  fight: joined(NO_FIGHT, kinds),
  round: 0,
  seen,
  source,
  loot: undefined,
});

function rollFight({ difficulty }: Combat, turn: Turn): Kind[] {
  const result = difficulty === 'random' ? turn.table(ANY_FIGHT) : turn.table(FIGHT, { values: { difficulty } });
  return kindsIn(foesIn(result));
}

/** Rolls what each of the slain carried. */
function searched(game: Combat, turn: Turn): Combat {
  const { fight } = game;
  const slain = unsearched(fight);
  if (slain.length === 0) throw new Fault('Nobody is left to search.');
  const found = slain.map((foe) =>
    turn.table(TREASURE, { values: { cr: foe.cr }, title: labelOf(foe, fight), key: idOf(foe) }),
  );
  const foes = fight.foes.map((foe) => (slain.includes(foe) ? { ...foe, searched: true } : foe));
  return { ...game, fight: { ...fight, foes }, loot: lootIn(found) };
}

function reduce(game: Combat, action: CombatAction, turn: Turn): Combat {
  const seats = seatsIn(game, turn);
  switch (action.type) {
    case 'roll':
      noteBreakOff(game.fight, seats, turn);
      return begun(game, rollFight(game, turn), action.seen);
    case 'take':
      noteBreakOff(game.fight, seats, turn);
      turn.note('A fight', `${capitalised(inWords(action.kinds))}.`);
      return begun(game, action.kinds, action.seen, action.source);
    case 'add':
      turn.note(isOn(game.fight) ? 'Joining the fight' : 'A fight', `${capitalised(inWords(action.kinds))}.`);
      return isOn(game.fight) ? { ...game, fight: joined(game.fight, action.kinds) } : begun(game, action.kinds);
    case 'round': {
      if (!isOn(game.fight)) throw new Fault('No monster is left to act. Roll a fight, or add one.');
      if (game.fight.turns) return withNextRound(game, turn);
      const targets = seats.map(({ name }) => name);
      return { ...game, round: game.round + 1, fight: rollTactics(game.fight, targets, turn) };
    }
    case 'roll initiative':
      return withInitiative(game, action.surprised, turn);
    case 'search':
      return searched(game, turn);
    case 'take loot':
      if (!game.loot) throw new Fault('There is nothing to take.');
      turn.remark(
        'Loot',
        takeLoot(
          turn,
          game.loot,
          seats.map(({ at }) => at),
        ),
      );
      return { ...game, loot: undefined };
    case 'end':
      if (!noteBreakOff(game.fight, seats, turn)) turn.note('The fight is over', 'You break off.');
      return { ...game, fight: NO_FIGHT, round: 0 };
    case 'difficulty':
      return { ...game, difficulty: action.difficulty };
    case 'environment':
      for (const [name, value] of Object.entries(valuesForEnvironment(action.environment))) turn.set(name, value);
      return game;
    case 'party':
      turn.set(action.name, action.value);
      return game;
    case 'ally':
      return { ...game, ally: action.name };
    default:
      return withTurnTaken(game, action, turn);
  }
}

export const combat: Rules<Combat, CombatAction> = {
  name: 'combat',
  tables: [ANY_FIGHT, FIGHT, TACTICS, TREASURE],
  readsCompendium: true,
  needs: { ...BESTIARY_NEEDS, ...TACTICS_NEEDS },
  start: { fight: NO_FIGHT, round: 0, difficulty: 'random', ally: '', seen: 0 },
  fighting: (before, after) => fightingBetween(before.fight, after.fight),
  reduce(game, action, turn) {
    const after = reduce(game, action, turn);
    const [was, is] = [isOn(game.fight), isOn(after.fight)];
    const isAnother = action.type === 'roll' || action.type === 'take';
    if (was && (isAnother || !is)) turn.pass('fight ends');
    if (is && (isAnother || !was)) turn.pass('fight begins');
    return after;
  },
};
