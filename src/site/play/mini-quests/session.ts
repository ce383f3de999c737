import type { Quest } from '../../../games/mini-quests/quest.ts';
import type { QuestAction } from '../../../games/mini-quests/rules.ts';
import type { Session } from '../mount.tsx';

export type QuestSession = Session<Quest, QuestAction>;

/** What the buttons under the thumb do now. */
export interface Step {
  main: Choice;
  others?: (Choice | false)[];
}

export type Choice = [label: string, onClick: () => unknown];
