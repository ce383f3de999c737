import type { ComponentChildren } from 'preact';
import { countOf } from '../../table/wording.ts';

interface Spend {
  label: string;
  /** Where it leads. */
  note?: string;
  /** What it costs, if not one point. Less than 0 gives points back. */
  points?: number;
  take(): unknown;
}

function costOf(points = 1): string {
  if (points === 1) return '';
  return `, ${points === 0 ? 'free' : countOf(Math.abs(points), 'point')}${points < 0 ? ' back' : ''}`;
}

/** The ways to spend a Clue Point on the roll above. `children` is the link to the rule. */
export function Spends({ spends, children }: { spends: Spend[]; children: ComponentChildren }) {
  if (spends.length === 0) return null;
  return (
    <div class="spends actions" role="group" aria-label="Spend a Clue Point">
      {children}
      {spends.map(({ label, note, points, take }) => (
        <button type="button" onClick={take}>
          {label + costOf(points)} {note && <small>{note}</small>}
        </button>
      ))}
    </div>
  );
}
