import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { Fault } from '../../dice/fault.ts';
import { ownMissing } from '../client/shelf.ts';
import { requireSmall } from './paste.ts';
import { Alert } from './Said.tsx';
import { useWork } from './work.ts';

const EXAMPLE = 'd6  Night Noises\n1-3  An owl, then its answer.\n4-5  Someone chopping wood.\n6  Your own name.';

async function textIn(file: File): Promise<string> {
  requireSmall(file.size);
  if (/\.(?:pdf|xlsx?|ods|docx?)$/i.test(file.name)) {
    throw new Fault(`“${file.name}” is not plain text. Open it, copy the table, and paste it here.`);
  }
  const [{ textFrom }, bytes] = await Promise.all([
    import('../../formats/bytes.ts').catch(ownMissing),
    file.arrayBuffer().catch(() => Promise.reject(new Fault(`“${file.name}” could not be read.`))),
  ]);
  return textFrom(new Uint8Array(bytes));
}

export function selectLine(box: HTMLTextAreaElement, line: number) {
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, 0);
  // Focus scrolls to a caret, but not to a selection.
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

interface Props {
  box: RefObject<HTMLTextAreaElement>;
  label: string;
  start?: string;
  /** The text has changed: by typing, or to that of a file. */
  onText(fileName?: string): void;
}

/** The box that takes a table: typed, pasted, chosen as a file, or dropped anywhere on the page. */
export function Box({ box, label, start, onText }: Props) {
  const { fault, run } = useWork();
  const open = ([file, ...more]: File[]) =>
    run(async () => {
      if (more.length > 0) throw new Fault('Drop one file at a time. A file may hold many tables.');
      if (!file) return;
      box.current!.value = await textIn(file);
      onText(file.name);
    });

  useEffect(() => {
    function drag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void open([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, drag, { signal: listening.signal });
    return () => listening.abort();
  });

  return (
    <>
      <div class="box-head">
        <label for="pasted">{label}</label>
        <label class="button quiet">
          Open a file…
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget: input }) => open([...input.files!]).then(() => (input.value = ''))}
          />
        </label>
      </div>
      <textarea
        id="pasted"
        ref={box}
        rows={start ? 12 : 6}
        defaultValue={start}
        placeholder={EXAMPLE}
        spellcheck={false}
        autocapitalize="none"
        onInput={() => onText()}
      />
      <Alert fault={fault} />
    </>
  );
}
