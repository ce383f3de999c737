import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Draft } from '../store/drafts.ts';

interface Props {
  draft: Draft;
  label: string;
  action: string;
  text?: string;
  onSave(text: string): unknown;
  onCancel?(): void;
}

export function NoteForm({ draft, label, action, text = '', onSave, onCancel }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    field.current!.selectionStart = field.current!.value.length;
    if (onCancel) field.current!.focus();
  }, []);

  function cancel() {
    draft.set();
    onCancel?.();
  }

  function save(event: Event) {
    event.preventDefault();
    const words = (draft.text ?? text).trim();
    cancel();
    if (words && words !== text) onSave(words);
  }

  return (
    <form class="note-form" onSubmit={save}>
      <textarea
        ref={field}
        aria-label={label}
        placeholder="What happened?"
        value={draft.text ?? text}
        onInput={({ currentTarget }) => draft.set(currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && save(event)}
      />
      <button class="main">{action}</button>
      {onCancel && (
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      )}
    </form>
  );
}
