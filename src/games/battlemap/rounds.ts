import { Fault, type Turn } from 'rollbook/game';
import { isOn } from '../fights/fight.ts';
import { isFull, mover, TABLES, type Battlemap } from './game.ts';
import { played, withClue } from './results.ts';
import { withAllAttacking, withTurnsOver } from './turns.ts';

export function nextRound(game: Battlemap): Battlemap {
  const effects = game.effects.filter(({ until }) => typeof until !== 'number' || until > game.round);
  const moved = isOn(game.fight) ? game.heroes.length : 0;
  return { ...game, round: game.round + 1, monstersDue: false, moved, effects };
}

/** With the last enemy gone, nothing that they were due to do still stands. */
export function settled(game: Battlemap): Battlemap {
  if (isOn(game.fight)) return game;
  return { ...(game.monstersDue ? nextRound(game) : game), allAttack: false, foeInitiative: undefined };
}

export function withMove(before: Battlemap, turn: Turn): Battlemap {
  if (isOn(before.fight)) throw new Fault('There is no Move roll in a fight.');
  const all = before.heroes.length;
  // The simplified crawl has no Event roll to end its rounds.
  const game = !isFull(before) && before.moved >= all ? nextRound(before) : before;
  const moved = game.setup.together ? all : game.moved + 1;
  return played({ ...game, moved }, TABLES.move, turn, `Move: ${mover(game, (at) => turn.hero(at))}`);
}

export function withEvent(before: Battlemap, turn: Turn): Battlemap {
  if (!isFull(before)) throw new Fault('The simplified crawl has no Event roll.');
  if (before.monstersDue) throw new Fault('Make the Monster roll first.');
  const effects = before.effects.filter(({ until }) => until !== 'event');
  const game = played({ ...withTurnsOver(before), effects }, TABLES.event, turn);
  if (!isOn(game.fight) || game.stage === 'boss') return nextRound({ ...game, allAttack: false });
  if (!game.allAttack) return { ...game, monstersDue: true };
  turn.note('No Monster roll this round', 'Every enemy attacks.');
  return nextRound({ ...withAllAttacking(game, 'All attack'), allAttack: false });
}

export function withMonsterRoll(game: Battlemap, turn: Turn): Battlemap {
  if (!game.monstersDue) throw new Fault('No Monster roll is due.');
  return nextRound(played(game, TABLES.monsters, turn));
}

export function withPuzzle(before: Battlemap, solved: boolean, turn: Turn): Battlemap {
  if (!before.puzzle) throw new Fault('There is no puzzle to answer.');
  const game = { ...before, puzzle: false };
  if (!solved) {
    turn.note('Puzzle', game.clues > 0 ? 'Failed. You lose a Clue Point.' : 'Failed, with no Clue Point to lose.');
    return { ...game, clues: Math.max(0, game.clues - 1) };
  }
  const after = withClue(game, turn);
  turn.note('Puzzle', after.clues > game.clues ? 'Solved. You gain a Clue Point.' : 'Solved.');
  return after;
}
