// What the rest of the campaign says of the adventure.
import type { CampaignState } from 'rollbook/screen';
import { isOn, type Fight } from '../../fights/fight.ts';
import { LINE_NAMES, linesKnown, villainOf, type Adventure } from '../adventure.ts';

/** The journal entries of the clues that have been found and not yet read, while any line is left to reveal. */
export const cluesWaiting = (game: Adventure, { clues = {} }: CampaignState): number[] =>
  Object.keys(clues)
    .map(Number)
    .filter((entry) => entry > game.lastClue)
    .slice(0, LINE_NAMES.length - linesKnown(game));

const SCREENS = ['combat', 'battlemap'];

/** The screen that has the villain in its fight, and whether that is over. */
export function villainsFight(game: Adventure, state: CampaignState) {
  return SCREENS.flatMap((screen) => {
    const play = state[`play/${screen}`];
    const { fight } = (play?.game ?? {}) as { fight?: Fight };
    // An earlier adventure's villain may have had the same name.
    const isOurs =
      play?.entries.every((entry) => entry > game.began) &&
      fight?.foes.some(({ called }) => called === villainOf(game));
    return isOurs ? { screen, fight: fight!, isWon: !isOn(fight!) } : [];
  })[0];
}
