import { seededDice } from '../dice/seeded.ts';
import type { Plan } from '../maps/plan.ts';
import { FRESH } from '../roll/state.ts';
import { Referee, type Rules } from './referee.ts';
import type { PlayLibrary, PlayState } from './turn.ts';

/** A map that a game draws for its chapter of the book. */
export interface Example {
  /** It must hold whatever the dice and the tables give. */
  caption: string;
  /** The same tables give the same plan. With none, or with a Fault, the chapter goes without. */
  plan(library: PlayLibrary): Plan | undefined;
}

/** Starts a game whose dice come from a seed. Gives a function that takes an action, and gives the game after it. */
export function rehearsal<Game, Action>(rules: Rules<Game, Action>, library: PlayLibrary, seed: number) {
  const referee = new Referee(rules, library, seededDice(seed));
  let game = rules.start;
  let state: PlayState = FRESH;
  return (action: Action): Game => {
    const played = referee.act({ game }, action, state);
    [game, state] = [played.play.game, played.state];
    return game;
  };
}
