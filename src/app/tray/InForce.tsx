import type { Effect } from '../../campaign/campaign.ts';
import { Effects } from '../journal/Effects.tsx';

export default function InForce({ effects }: { effects: Effect[] }) {
  return (
    <details class="in-force">
      <summary>Boons and banes in force: {effects.length}</summary>
      <Effects effects={effects} />
    </details>
  );
}
