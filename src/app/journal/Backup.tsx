import { useState } from 'preact/hooks';
import { Fault } from '../../dice/fault.ts';
import { Fold } from '../controls/Fold.tsx';
import { downloadBackup } from '../store/download-backup.ts';
import { restoreFrom } from './files.ts';
import { useStored } from './use-stored.ts';

export function Backup() {
  const [report, setReport] = useState('');
  const persisted = useStored(async () => navigator.storage?.persisted?.().catch(() => false));

  async function restore(input: HTMLInputElement) {
    const [file] = input.files!;
    if (!file) return;
    setReport('Restoring…');
    try {
      setReport(await restoreFrom(file));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      setReport(error.message);
    } finally {
      input.value = '';
    }
  }

  return (
    <Fold title="Backup">
      <p class="note">
        Your campaigns and tables live only in this browser
        {persisted ? ', which keeps them until you clear its data' : ', which may clear them to make room'}. One file
        holds them all, and restoring it only ever adds.
      </p>
      <div class="actions">
        <button type="button" onClick={downloadBackup}>
          Back up everything
        </button>
        <label class="button">
          Restore…
          <input type="file" class="unseen" onChange={({ currentTarget }) => restore(currentTarget)} />
        </label>
      </div>
      <p class={report ? 'trouble' : undefined} role="status">
        {report}
      </p>
    </Fold>
  );
}
