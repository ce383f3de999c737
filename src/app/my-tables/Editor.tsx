import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { OwnTable } from '../../campaign/database.ts';
import { keepTables, rewriteTable } from '../../campaign/own-tables.ts';
import { attempt } from '../../dice/fault.ts';
import { toYaml } from '../../formats/read.ts';
import type { Library } from '../../table/table.ts';
import { countOf } from '../../table/wording.ts';
import { Alert } from '../controls/Alert.tsx';
import { transactUndoably } from '../store/transact.ts';
import { ownRoute } from '../url.ts';
import type { BoxText } from './open-file.ts';
import { named, toKeep } from './paste.ts';
import { PasteBox, selectLine } from './PasteBox.tsx';
import { Preview } from './Preview.tsx';
import { Problems } from './Problems.tsx';
import { reviewer } from './review.ts';
import { setUnfinished, unfinished } from './unfinished.ts';
import { useTask } from './use-task.ts';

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
  const [start] = useState(
    () => unfinished(editing?.id) ?? { source: { text: String(editing?.yaml ?? '') }, titles: {} },
  );
  const [source, setSource] = useState<BoxText>(start.source);
  const [titles, setTitles] = useState(start.titles);
  // The sound tables of a faulty text can be kept first, and are then passed over while the rest are mended.
  const [done, setDone] = useState(new Map<string, string>());
  const { error, busy, run } = useTask();
  const timer = useRef<ReturnType<typeof setTimeout>>();
  useEffect(() => () => clearTimeout(timer.current), []);

  // One that is deleted can be kept again.
  useEffect(() => {
    const standing = [...done].filter(([, id]) => !kept.some((own) => own.id === id && own.deleted));
    if (standing.length < done.size) setDone(new Map(standing));
  }, [kept]);

  const review = useMemo(() => reviewer(kept, base, editing), [kept, base, editing]);
  const { read, readError } = useMemo(() => {
    let why = '';
    const { text, name } = source;
    const found = text.trim()
      ? attempt(
          () => review(text, name, done),
          (message) => (why = message),
        )
      : undefined;
    return { read: found, readError: why };
  }, [review, source, done]);

  function changed(file?: BoxText) {
    const text = box.current!.value;
    // Mending a line of a file leaves it that file, but pasting over it does not.
    const isMended = text && Math.abs(text.length - source.text.length) < 40;
    clearTimeout(timer.current);
    const now = { ...(file ?? (isMended ? source : {})), text };
    setUnfinished(editing?.id, text ? { source: now, titles } : undefined);
    timer.current = setTimeout(() => setSource(now), PAUSE);
  }

  function retitle(id: string, title: string) {
    const now = { ...titles, [id]: title };
    setTitles(now);
    setUnfinished(editing?.id, { source: { ...source, text: box.current!.value }, titles: now });
  }

  function cancel() {
    setUnfinished(editing?.id);
    onCancel!();
  }

  async function keep() {
    // The last keystrokes may not have been read yet.
    const text = box.current!.value;
    const now = text === source.text ? read! : review(text, source.name, done);
    if (now.sound === 0) return;
    const chosen = now.tables.map(({ draft }) => titles[draft.id]);
    const onlySound = <T,>(all: T[]) => all.filter((_, at) => now.tables[at]!.table);
    const make = (taken: Set<string>) => toKeep(now.paste, onlySound(named(now.paste, chosen, taken, editing?.id)));
    const step = editing
      ? { label: 'the edit of your table', route: ownRoute(editing.id) }
      : { label: `keeping ${countOf(now.sound, 'table')}`, route: '/my-tables/' };
    const ids = await transactUndoably(step, async (transaction) =>
      editing
        ? [await rewriteTable(transaction, editing, make(new Set())[0]!.yaml)]
        : (await keepTables(transaction, make)).map(({ id }) => id),
    );
    clearTimeout(timer.current);
    if (now.isSound) {
      box.current!.value = '';
      setTitles({});
      setUnfinished(editing?.id);
    }
    setSource(now.isSound ? { text: '' } : { ...source, text });
    setDone(
      new Map(
        now.isSound
          ? []
          : [...done, ...onlySound(now.paste.tables).map((draft, at) => [toYaml(draft), ids[at]!] as const)],
      ),
    );
    await onKept(ids);
  }

  const onLine = (line: number) => selectLine(box.current!, line);
  const count = read?.tables.length ?? 0;
  const counted = count === 1 ? 'this table' : `these ${count} tables`;
  const offer = editing
    ? 'Save'
    : `Keep ${read?.isSound ? counted : `the ${countOf(read?.sound ?? 0, 'sound table')}`}`;
  return (
    <section class="editor" aria-label={editing ? 'Edit the table' : 'Add a table'}>
      <PasteBox
        box={box}
        label={editing ? 'Its source' : 'Paste or drop a table'}
        start={start.source.text}
        onText={changed}
      />
      <Alert message={readError} />
      <p class="unseen" role="status">
        {read && (read.isSound ? `Ready to keep ${counted}.` : 'There are problems, listed below.')}
      </p>
      <Problems all={read?.problems ?? []} kind="problems" onLine={onLine} />
      {source.leftOut && <p class="note">{source.leftOut}</p>}
      {Boolean(read?.paste.kept.size) && (
        <p class="note">Kept already: {countOf(read!.paste.kept.size, 'table')} from this text.</p>
      )}
      <Problems all={read?.paste.notices ?? []} kind="notices" onLine={onLine} />
      {read?.tables.map(({ draft, table, problems }) => {
        const { text: title } = draft.settings.title!;
        return (
          <article class="preview" key={draft.id}>
            <label class="field">
              <span>Title</span>
              <input
                value={titles[draft.id] ?? title}
                maxLength={200}
                onInput={({ currentTarget }) => retitle(draft.id, currentTarget.value)}
              />
            </label>
            <Problems all={problems} kind="problems" onLine={onLine} />
            {!draft.unread && <Preview draft={draft} table={table} library={read.library} />}
          </article>
        );
      })}
      {(count > 0 || onCancel) && (
        <div class="next">
          <Alert message={error} />
          <div class="actions">
            <button type="button" class="main" disabled={busy || !read?.sound} onClick={() => run(keep)}>
              {read?.sound === 0 ? 'Mend the problems first' : offer}
            </button>
            {onCancel && (
              <button type="button" onClick={cancel}>
                Cancel
              </button>
            )}
          </div>
        </div>
      )}
    </section>
  );
}
