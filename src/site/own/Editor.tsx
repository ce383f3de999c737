import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { keepTables, rewriteTable, type OwnTable } from '../../campaign/own-tables.ts';
import { attempt } from '../../dice/fault.ts';
import type { Library } from '../../table/table.ts';
import { manage } from '../campaign/manage.ts';
import { Box, selectLine } from './Box.tsx';
import { named, toKeep } from './paste.ts';
import { Preview } from './Preview.tsx';
import { reviewer } from './review.ts';
import { Alert, Said } from './Said.tsx';
import { useWork } from './work.ts';

const PAUSE = 200;

interface Props {
  kept: OwnTable[];
  base: Library;
  /** The table as it was when the player began to edit it. */
  editing?: OwnTable;
  onKept(ids: string[]): unknown;
  onCancel?(): void;
}

/** The box, what is read from it, and the button that keeps that. */
export function Editor({ kept, base, editing, onKept, onCancel }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [source, setSource] = useState<{ text: string; name?: string }>({ text: String(editing?.yaml ?? '') });
  const [titles, setTitles] = useState<Record<string, string>>({});
  const { fault, busy, run } = useWork();
  const timer = useRef<ReturnType<typeof setTimeout>>();
  useEffect(() => () => clearTimeout(timer.current), []);

  const review = useMemo(() => reviewer(kept, base, editing), [kept, base, editing]);
  const { read, refusal } = useMemo(() => {
    let why = '';
    const { text, name } = source;
    const found = text.trim()
      ? attempt(
          () => review(text, name),
          (message) => (why = message),
        )
      : undefined;
    return { read: found, refusal: why };
  }, [review, source]);

  function changed(name?: string) {
    const text = box.current!.value;
    // Mending a line of a file leaves it that file, but pasting over it does not.
    const isMended = text && Math.abs(text.length - source.text.length) < 40;
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setSource({ text, name: name ?? (isMended ? source.name : undefined) }), PAUSE);
  }

  async function keep() {
    // The last keystrokes may not have been read yet.
    const text = box.current!.value;
    const now = text === source.text ? read! : review(text, source.name);
    if (!now.isSound) return;
    const chosen = now.tables.map(({ draft }) => titles[draft.id]);
    const make = (taken: Set<string>) => toKeep(now.paste, named(now.paste, chosen, taken, editing?.id));
    const ids = await manage(async (transaction) =>
      editing
        ? [await rewriteTable(transaction, editing, make(new Set())[0]!.yaml)]
        : (await keepTables(transaction, make)).map(({ id }) => id),
    );
    clearTimeout(timer.current);
    box.current!.value = '';
    setSource({ text: '' });
    setTitles({});
    await onKept(ids);
  }

  const onLine = (line: number) => selectLine(box.current!, line);
  const count = read?.tables.length ?? 0;
  const counted = count === 1 ? 'this table' : `these ${count} tables`;
  return (
    <section class="editor" aria-label={editing ? 'Edit the table' : 'Add a table'}>
      <Box box={box} label={editing ? 'Its source' : 'Paste or drop a table'} start={editing?.yaml} onText={changed} />
      <Alert fault={refusal} />
      <p class="unseen" role="status">
        {read && (read.isSound ? `Ready to keep ${counted}.` : 'There are problems, listed below.')}
      </p>
      <Said all={read?.problems ?? []} kind="problems" onLine={onLine} />
      <Said all={read?.paste.notices ?? []} kind="notices" onLine={onLine} />
      {read?.tables.map(({ draft, table, problems }) => {
        const { text: title } = draft.settings.title!;
        return (
          <article class="preview" key={draft.id}>
            <label class="field">
              <span>Title</span>
              <input
                value={titles[draft.id] ?? title}
                maxLength={200}
                onInput={({ currentTarget }) => setTitles({ ...titles, [draft.id]: currentTarget.value })}
              />
            </label>
            <Said all={problems} kind="problems" onLine={onLine} />
            <Preview draft={draft} table={table} library={read.library} />
          </article>
        );
      })}
      {(count > 0 || onCancel) && (
        <div class="next">
          <Alert fault={fault} />
          <div class="actions">
            <button type="button" class="main" disabled={busy || !read?.isSound} onClick={() => run(keep)}>
              {read && !read.isSound ? 'Mend the problems first' : editing ? 'Save' : `Keep ${counted}`}
            </button>
            {onCancel && (
              <button type="button" onClick={onCancel}>
                Cancel
              </button>
            )}
          </div>
        </div>
      )}
    </section>
  );
}
