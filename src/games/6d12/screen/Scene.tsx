import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { storedResult, type Line } from 'rollbook/game';
import { DiceSwitch, Outcome, type Session } from 'rollbook/screen';
import { changeOf, thrownIn, type TurnDie } from '../dice.ts';
import { RunFight } from '../../combat/screen/RunFight.tsx';
import { Die } from './Die.tsx';
import { coloursOf } from './settings.tsx';
import { SixDice } from './SixDice.tsx';

interface SceneProps<Action> {
  session: Pick<Session<unknown, Action | TurnDie>, 'lines' | 'overrule' | 'time' | 'value'>;
  /** Draws the dice before they are thrown, too. */
  diceOut?: boolean;
  minor(line: Line): boolean;
  after?(line: Line, at: number): ComponentChild;
}

/** An element's row is changed by way of its die, so the row's own working and chooser are left out. */
function withoutRow(line: Line): Line {
  const roll = line.roll!;
  return { ...line, roll: { ...roll, result: { ...roll.result, landing: undefined, working: [] } } };
}

/** The last step: the six dice if it threw them, then all that it found. */
export function Scene<Action>({ session, diceOut, minor, after }: SceneProps<Action>) {
  const [working, showWorking] = useState(false);
  const { lines, overrule } = session;

  const colours = coloursOf(session);
  const thrown = thrownIn(lines);
  const shown = [...lines.keys()].filter((at) => !thrown.some(({ line }) => line === at));
  const dieBehind = (line?: Line) => thrown.find(({ finding }) => finding === line);

  function beneath(line: Line, at: number) {
    const die = dieBehind(lines[at]);
    return (
      <>
        {die && <Die colour={colours[die.element]} />}
        {line.roll && <RunFight result={storedResult(line.roll)} />}
        {after?.(line, at)}
      </>
    );
  }

  return (
    <div class={`scene ${thrown.length > 0 && !working ? 'terse' : ''}`}>
      {(diceOut || thrown.length > 0) && (
        <SixDice colours={colours} thrown={thrown} onChange={(die, face) => overrule(changeOf(die, face))} />
      )}
      <Outcome
        session={{
          lines: shown.map((at) => (dieBehind(lines[at]) ? withoutRow(lines[at]!) : lines[at]!)),
          time: session.time,
          overrule: (overruling) => overrule({ line: shown[overruling.line]!, revision: overruling.revision }),
        }}
        minor={minor}
        after={(line, at) => beneath(line, shown[at]!)}
      />
      <div role="status">
        {thrown.length > 0 && !thrown.some(({ finding }) => finding) && <p class="result">All six dice are quiet.</p>}
      </div>
      {thrown.length > 0 && <DiceSwitch on={working} onChange={showWorking} />}
    </div>
  );
}
