import { useState } from 'preact/hooks';
import { dayOf } from '../../campaign/story.ts';
import { Fold } from '../controls/Fold.tsx';
import { hasComputer, isIPhoneBrowser } from '../safekeeping/surroundings.ts';
import { backUp } from '../safekeeping/back-up.ts';
import { copying } from '../safekeeping/status.ts';
import { CopyStatus } from '../safekeeping/CopyStatus.tsx';
import { HomeScreen } from '../safekeeping/HomeScreen.tsx';
import { KeyForm } from '../safekeeping/KeyForm.tsx';
import { backedUp } from '../safekeeping/tally.ts';
import { preference } from '../store/preferences.ts';
import { RestoreButton, useRestore } from './Restore.tsx';
import { useStored } from './use-stored.ts';

function Whereabouts() {
  const persisted = useStored(async () => navigator.storage?.persisted?.().catch(() => false));
  if (!hasComputer) {
    return (
      <p class="note">
        Your campaigns and tables live only in this browser
        {persisted ? ', which keeps them until you clear its data' : ', which may clear them to make room'}.
      </p>
    );
  }
  return (
    <>
      <p class="note">
        <CopyStatus /> The copies are in the computer’s <code>campaigns</code> folder.
      </p>
      {copying.value.state === 'no key' && <KeyForm />}
    </>
  );
}

export function Backup() {
  const { report, run } = useRestore();
  const [isMoving, setMoving] = useState(false);
  const last = backedUp.value ?? Number(preference('backed up'));
  return (
    <Fold title="Backup">
      <Whereabouts />
      <p class="note">
        One file holds everything, and restoring it only ever adds.{last > 0 && ` You last made one on ${dayOf(last)}.`}
      </p>
      <div class="actions">
        <button type="button" onClick={backUp}>
          Back up everything
        </button>
        <RestoreButton run={run} />
        {isIPhoneBrowser && !hasComputer && (
          <button type="button" onClick={() => setMoving(true)}>
            Move to the Home Screen
          </button>
        )}
      </div>
      <p class={report ? 'trouble' : undefined} role="status">
        {report}
      </p>
      {isMoving && <HomeScreen onClose={() => setMoving(false)} />}
    </Fold>
  );
}
