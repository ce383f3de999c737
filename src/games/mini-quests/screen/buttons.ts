import type { Props } from 'rollbook/screen';
import { nextFoe } from '../fight.ts';
import { phaseOf } from '../quest.ts';
import type { QuestAction, miniQuests } from '../rules.ts';
import type { ListBox } from './Collection.tsx';

export type Choice = [label: string, onClick: () => unknown];

/** What the buttons under the thumb do now. */
export interface Buttons {
  main: Choice;
  others?: (Choice | false)[];
}

interface Moment {
  box: ListBox;
  /** The door that the player has chosen to open next. */
  door?: number;
  activate(foe: number): void;
}

export function buttonsOf(
  { game, send }: Props<typeof miniQuests>['session'],
  { box, door, activate }: Moment,
): Buttons {
  const { delve } = game;
  const choice = (label: string, undo: string, action: QuestAction): Choice => [label, () => send(undo, action)];
  if (!delve) {
    if (box.text.trim() && (box.text !== game.unread || game.minis.length === 0))
      return { main: ['Add to my list', box.add] };
    if (game.minis.length === 0) return { main: choice('Try a sample collection', 'the sample', { type: 'sample' }) };
    if (game.warband.length === 0) return { main: choice('Pick a warband for me', 'the warband', { type: 'muster' }) };
    return { main: choice('Enter the dungeon', 'entering', { type: 'descend' }) };
  }
  const stairs = delve.stairs && choice('Take the stairs', 'going down', { type: 'descend' });
  switch (phaseOf(game)) {
    case 'exploring':
      return {
        main: choice(`Open section ${delve.section + 1}`, 'the section', { type: 'explore', door }),
        others: [stairs],
      };
    case 'fighting': {
      const at = nextFoe(delve);
      return {
        main: [`${delve.foes[at]!.name} acts`, () => activate(at)],
        others: [
          choice('All defeated', 'ending the fight', { type: 'clear' }),
          !delve.chamber && choice('Press on', 'the section', { type: 'explore', door }),
          delve.chamber && stairs,
        ],
      };
    }
    case 'victorious':
      return { main: choice('Claim the level', 'the victory', { type: 'rest' }) };
    case 'resting':
      return { main: choice(`Go down to level ${delve.level + 1}`, 'going down', { type: 'descend' }) };
    default:
      return { main: choice('Start a new quest', 'the new quest', { type: 'restart' }) };
  }
}
