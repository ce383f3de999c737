import { CHECKS, UNPLANTED } from '../../src/games/grove/grove.ts';
import { groveRules } from '../../src/games/grove/rules.ts';
import { faces, playing } from '../support.ts';

const NONE = Object.fromEntries(Object.keys(CHECKS).map((check) => [check, 0]));

/** A grove of 50 Structural points and no stores, whose caretaker adds nothing to any roll. */
export const morning = (figures?) =>
  playing(
    groveRules,
    {},
    { ...UNPLANTED, day: 1, structure: 50, ...figures, modifiers: { ...NONE, ...figures?.modifiers } },
  );

export function thrown(dice, figures?) {
  const play = morning(figures);
  play.act({ type: 'throw' }, faces(dice));
  return play;
}

function resumed(dice, done, figures) {
  const { game } = thrown(dice, figures);
  return playing(groveRules, {}, { ...game, today: { ...game.today, done } });
}

/** The evening, with all three activities done. */
export const after = (figures) => resumed([1, 2, 3], ['chores', 'encounter', 'tea'], figures);

/** A day whose last activity, this encounter, has just begun. */
export function meeting(total, figures?, dice = []) {
  const d12 = Math.min(12, total - 1);
  const play = resumed([total - d12, 10, d12], ['chores', 'tea'], figures);
  play.act({ type: 'encounter' }, faces(dice));
  return play;
}
