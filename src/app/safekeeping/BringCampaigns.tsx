import { Fault } from '../../dice/fault.ts';
import { restoreText } from '../journal/files.ts';
import { RestoreButton, useRestore } from '../journal/Restore.tsx';
import { useStored } from '../journal/use-stored.ts';
import { store } from '../store/store.ts';
import { copying } from './status.ts';
import { KeyForm } from './KeyForm.tsx';

async function paste() {
  const text = await navigator.clipboard.readText().catch(() => '');
  if (text.startsWith('{"rollbook"')) return restoreText(text);
  throw new Fault('No campaigns were pasted. In Safari, go to Journal, then Backup, then Move to the Home Screen.');
}

/** For a Home Screen app that has never been played in. It shares no storage with Safari. */
export default function BringCampaigns() {
  const stored = useStored(() => store.database.read((all) => all.objectStore('campaigns').count(), 1));
  const { report, run } = useRestore();
  const isEmpty = stored === 0 && copying.value.state !== 'copied';
  if (!isEmpty && !report) return null;
  return (
    <section class="continue" aria-label="Bring your campaigns">
      {isEmpty && (
        <>
          <h2>Played in Safari already?</h2>
          <p>This app starts empty. Bring your campaigns along.</p>
          {copying.value.state === 'no key' && <KeyForm />}
          <p class="actions">
            {navigator.clipboard && (
              <button type="button" class="main" onClick={() => run(paste)}>
                Paste my campaigns
              </button>
            )}
            <RestoreButton run={run} />
          </p>
        </>
      )}
      <p role="status">{report}</p>
    </section>
  );
}
