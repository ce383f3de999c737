import type { ComponentChild } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { changeOf, thrownIn, type TurnDie } from '../../../games/6d12/dice.ts';
import { nodeOn } from '../../../games/turn.ts';
import type { Line } from '../../../roll/roll.ts';
import { url } from '../../url.ts';
import { Switch } from '../controls.tsx';
import type { Session } from '../mount.tsx';
import { Outcome } from '../Outcome.tsx';
import { Die } from './Die.tsx';
import { coloursOf } from './settings.tsx';
import { SixDice } from './SixDice.tsx';

interface Props<Action> {
  session: Pick<Session<unknown, Action | TurnDie>, 'lines' | 'overrule' | 'value'>;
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

/** When a new result runs under the main button, scrolls the page's heading away to make room. */
function useRoom(lines: Line[]) {
  const scene = useRef<HTMLDivElement>(null);
  const said = lines.map(({ text }) => text).join();
  const seen = useRef(said);
  useLayoutEffect(() => {
    if (said === seen.current) return;
    seen.current = said;
    const screen = scene.current!.parentElement!;
    const { bottom } = scene.current!.querySelector('.outcome')!.getBoundingClientRect();
    const hidden = bottom > screen.querySelector('.next')!.getBoundingClientRect().top;
    if (hidden) screen.scrollIntoView();
  }, [said]);
  return scene;
}

/** The last step: the six dice if it threw them, then all that it found. */
export function Scene<Action>({ session, diceOut, minor, after }: Props<Action>) {
  const [working, showWorking] = useState(false);
  const { lines, overrule } = session;
  const scene = useRoom(lines);
  const colours = coloursOf(session);
  const thrown = thrownIn(lines);
  const shown = [...lines.keys()].filter((at) => !thrown.some(({ line }) => line === at));
  const dieBehind = (line?: Line) => thrown.find(({ finding }) => finding === line);

  function beneath(line: Line, at: number) {
    const die = dieBehind(lines[at]);
    return (
      <>
        {die && <Die colour={colours[die.element]} />}
        {line.roll && nodeOn(line.roll.result, 'fights/here') && (
          <a class="button fight" href={url('/play/combat/')}>
            Run this fight
          </a>
        )}
        {after?.(line, at)}
      </>
    );
  }

  return (
    <div ref={scene} class={`scene ${thrown.length > 0 && !working ? 'unworked' : ''}`}>
      {(diceOut || thrown.length > 0) && (
        <SixDice colours={colours} thrown={thrown} onChange={(die, face) => overrule(changeOf(die, face))} />
      )}
      <Outcome
        session={{
          lines: shown.map((at) => (dieBehind(lines[at]) ? withoutRow(lines[at]!) : lines[at]!)),
          overrule: (overruling) => overrule({ line: shown[overruling.line]!, revision: overruling.revision }),
        }}
        minor={minor}
        after={(line, at) => beneath(line, shown[at]!)}
      />
      <div role="status">
        {thrown.length > 0 && !thrown.some(({ finding }) => finding) && <p class="result">All six dice are quiet.</p>}
      </div>
      {thrown.length > 0 && <Switch label="Show every roll, to change one" on={working} onChange={showWorking} />}
    </div>
  );
}
