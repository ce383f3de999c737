import type { Line } from '../roll/roll.ts';
import { changesBetween, type Changes } from './changes.ts';
import { withBeginning, type FirstReleaseStep } from './first-release.ts';
import type { Party } from './party.ts';
import type { Remark } from './remarks.ts';
import type { Lasting, PlayState, Standing } from './turn.ts';

/** The last action that wrote lines, with all that it takes to play it over. */
export interface Step<Game, Action> {
  /** The game and the campaign as the step found them. */
  game: Game;
  began: PlayState;
  /** That action, after any that an overruling has put first. */
  actions: Action[];
  /** What has happened since, in order: this game's quiet actions, and changes from outside it. */
  later: ({ action: Action } | { changes: Changes })[];
  /** The values, marks and cards as all that left them. */
  ended: Standing;
  lines: Line[];
  remarks: Remark[];
  /** The effects that it ended. */
  passed: Lasting[];
  /** Only in a step of the first release, whose rolls are known by titles that hold these names. */
  party?: Party;
}

export type StoredStep<Game, Action> = (Step<Game, Action> & { values?: undefined }) | FirstReleaseStep<Game, Action>;

/** A step that has done nothing yet. It keeps no more of the campaign than play can touch. */
export const stepFrom = <Game>(game: Game, { values, marks, cards, effects = [] }: PlayState): Step<Game, never> => ({
  game,
  began: { values, marks, cards, effects: effects.filter(({ ends }) => ends) },
  actions: [],
  later: [],
  ended: { values, marks, cards },
  lines: [],
  remarks: [],
  passed: [],
});

/** A stored step, brought up to the campaign as it is now. */
export function resumed<Game, Action>(stored: StoredStep<Game, Action>, now: PlayState): Step<Game, Action> {
  const step: Step<Game, Action> = stored.values
    ? { ...stepFrom(stored.game, now), ...withBeginning(stored, now) }
    : stored;
  const changes = changesBetween(step.ended, now);
  // An effect that something else has ended since is no longer the step's to end, or to bring back.
  const open = new Set([...(now.effects ?? []), ...step.passed].map(({ id }) => id));
  const began = { ...step.began, effects: step.began.effects?.filter(({ id }) => open.has(id)) };
  return { ...step, began, later: changes ? [...step.later, { changes }] : step.later };
}
