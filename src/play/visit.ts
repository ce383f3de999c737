import type { Values } from '../table/variable.ts';

/** A place that one screen leads to, and another plays. */
export interface Visit {
  /** The name of the game that plays it. */
  screen: string;
  /** Tells it from every other place in the campaign, so that it is there when the party returns. */
  key: string;
  name?: string;
  /** They hold for every roll that is made there. */
  values?: Values;
  /** How many rooms or hexes there are to its end. */
  length?: number;
  /** Whatever else the two games have agreed on. */
  more?: Record<string, unknown>;
}

/** How a game is played as a place that another screen leads to. */
export interface Visitable<Game, Action> {
  /** The actions that begin it, all quiet but the last. `before` is the game that it takes the place of. */
  arrive?(visit: Visit, before: Game, hasRealDice: boolean): Action[];
  /** How many rooms or hexes are left before its end. */
  left?(game: Game, visit: Visit): number;
}

/** What a guide is told of the screen that it is on. */
export interface GuideProps {
  screen: string;
  visit?: Visit;
  left?: number;
}
