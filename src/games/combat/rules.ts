import { capitalised, Fault, valuesForEnvironment, type Environment, type Rules, type Turn } from 'rollbook/game';
import { noteBreakOff } from '../fights/award.ts';
import type { Difficulty } from '../fights/band.ts';
import { inWords, isOn, joined, kindsIn, NO_FIGHT, type Fight, type Kind } from '../fights/fight.ts';
import { BESTIARY_NEEDS, foesIn } from '../fights/foes.ts';
import { rollTactics, TACTICS, TACTICS_NEEDS } from '../fights/tactics.ts';
import { fought, type FightAction } from '../fights/wounds.ts';

const ANY_FIGHT = 'fights/encounter';
const FIGHT = 'fights/here';

/** The roll that a fight was taken from. */
export interface Source {
  /** The number of a journal entry of its step. */
  entry: number;
  /** Tells it from the step's other rolls, and from what it has since been rerolled to. */
  roll: string;
}

export interface Combat {
  fight: Fight;
  /** How many times the monsters have acted. */
  round: number;
  difficulty: Difficulty | 'random';
  /** Someone besides the heroes whom the monsters may go for. Blank, if there is nobody. */
  ally: string;
  /** The last journal entry that this screen took a fight from, or had passed when it began one. */
  seen: number;
  /** Null for a fight that began on this screen. The first release did not record it. */
  source?: Source | null;
}

export type CombatAction =
  | FightAction
  | { type: 'roll'; seen?: number }
  | { type: 'take'; kinds: Kind[]; seen: number; source?: Source }
  | { type: 'add'; kinds: Kind[] }
  | { type: 'round' | 'end' }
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
});

function rollFight({ difficulty }: Combat, turn: Turn): Kind[] {
  const result = difficulty === 'random' ? turn.table(ANY_FIGHT) : turn.table(FIGHT, { values: { difficulty } });
  return kindsIn(foesIn(result));
}

function reduce(game: Combat, action: CombatAction, turn: Turn): Combat {
  switch (action.type) {
    case 'roll':
      noteBreakOff(game.fight, turn);
      return begun(game, rollFight(game, turn), action.seen);
    case 'take':
      noteBreakOff(game.fight, turn);
      turn.note('A fight', `${capitalised(inWords(action.kinds))}.`);
      return begun(game, action.kinds, action.seen, action.source);
    case 'add':
      turn.note(isOn(game.fight) ? 'Joining the fight' : 'A fight', `${capitalised(inWords(action.kinds))}.`);
      return isOn(game.fight) ? { ...game, fight: joined(game.fight, action.kinds) } : begun(game, action.kinds);
    case 'round': {
      if (!isOn(game.fight)) throw new Fault('No monster is left to act. Roll a fight, or add one.');
      const targets = game.ally ? [...turn.heroes, game.ally] : turn.heroes;
      return { ...game, round: game.round + 1, fight: rollTactics(game.fight, targets, turn) };
    }
    case 'end':
      if (!noteBreakOff(game.fight, turn)) turn.note('The fight is over', 'You break off.');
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
      return { ...game, fight: fought(game.fight, action, turn) };
  }
}

export const combat: Rules<Combat, CombatAction> = {
  name: 'combat',
  tables: [ANY_FIGHT, FIGHT, TACTICS],
  needs: { ...BESTIARY_NEEDS, ...TACTICS_NEEDS },
  start: { fight: NO_FIGHT, round: 0, difficulty: 'random', ally: '', seen: 0 },
  reduce(game, action, turn) {
    const after = reduce(game, action, turn);
    const [was, is] = [isOn(game.fight), isOn(after.fight)];
    const isAnother = action.type === 'roll' || action.type === 'take';
    if (was && (isAnother || !is)) turn.pass('fight ends');
    if (is && (isAnother || !was)) turn.pass('fight begins');
    return after;
  },
};
