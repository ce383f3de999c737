import { withoutLinks } from '../../../games/reading.ts';
import { DISTRICT } from '../../../games/settlement/districts.ts';
import { STREET } from '../../../games/settlement/streets.ts';
import type { Line, Revision } from '../../../roll/roll.ts';
import { Icon } from '../../client/Icon.tsx';
import { Revisable } from '../Outcome.tsx';

export function Again({ name, onClick }: { name: string; onClick(): unknown }) {
  return (
    <button type="button" class="reroll" aria-label={`Reroll ${name}`} title={`Reroll ${name}`} onClick={onClick}>
      <Icon name="again" />
    </button>
  );
}

/** A kept roll. The screen's own buttons lead to streets and districts, so its links to them are plain words. */
export function Entry({ line, onRevise }: { line: Line; onRevise(revision: Revision): unknown }) {
  return <Revisable result={withoutLinks(line.roll!.result, [STREET, DISTRICT])} onRevise={onRevise} />;
}
