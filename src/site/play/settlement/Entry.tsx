import { withoutLinks } from '../../../games/reading.ts';
import { DISTRICT } from '../../../games/settlement/districts.ts';
import { STREET } from '../../../games/settlement/streets.ts';
import type { Line, Revision } from '../../../roll/roll.ts';
import { Revisable } from '../Outcome.tsx';

/** A kept roll. The screen's own buttons lead to streets and districts, so its links to them are plain words. */
export function Entry({ line, onRevise }: { line: Line; onRevise(revision: Revision): unknown }) {
  return <Revisable result={withoutLinks(line.roll!.result, [STREET, DISTRICT])} onRevise={onRevise} />;
}
