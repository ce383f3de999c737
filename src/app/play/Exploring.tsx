import type { ComponentChildren } from 'preact';
import { withoutLinks } from '../../play/reading.ts';
import type { Line } from '../../roll/roll.ts';
import { Outcome } from './Outcome.tsx';
import type { Session } from './session.ts';

interface ExploringProps<Action> {
  session: Pick<Session<unknown, Action>, 'lines' | 'overrule' | 'time'>;
  /** The tables that the screen's own buttons lead to. A row's links to them would roll outside the game. */
  ways: readonly string[];
  minor?(line: Line): boolean;
  /** Where you stand, for a saved place that has just been opened. */
  standing?: Line;
  /** Choices to put between the words and the dice. */
  children?: ComponentChildren;
}

/** The last step of an exploration. */
export function Exploring<Action>({ session, ways, minor, standing, children }: ExploringProps<Action>) {
  const lines = session.lines.map(({ roll, ...line }): Line => {
    return roll ? { ...line, roll: { ...roll, result: withoutLinks(roll.result, ways) } } : line;
  });
  const shown = lines.length > 0 || !standing ? lines : [standing];
  return (
    <div class="step">
      <Outcome
        session={{ ...session, lines: shown }}
        minor={minor}
        after={(_, at) => at === shown.length - 1 && children}
      />
    </div>
  );
}
