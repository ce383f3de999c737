import { useState } from 'preact/hooks';
import { Fault } from '../../dice/fault.ts';
import { restoreFrom } from './files.ts';

/** `run` does a restore, and `report` then says what came of it. */
export function useRestore() {
  const [report, setReport] = useState('');
  async function run(restore: () => Promise<string>) {
    setReport('Restoring…');
    try {
      setReport(await restore());
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      setReport(error.message);
    }
  }
  return { report, run };
}

export function RestoreButton({ run }: Pick<ReturnType<typeof useRestore>, 'run'>) {
  async function restore(input: HTMLInputElement) {
    const [file] = input.files!;
    if (file) await run(() => restoreFrom(file)).finally(() => (input.value = ''));
  }
  return (
    <label class="button">
      Restore…
      <input type="file" class="unseen" onChange={({ currentTarget }) => restore(currentTarget)} />
    </label>
  );
}
