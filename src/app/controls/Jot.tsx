import type { Draft } from '../store/drafts.ts';

interface Props {
  draft: Draft;
  /** What the field holds before the player types. */
  start?: string;
  label: string;
  placeholder?: string;
  maxLength?: number;
  button: string;
  /** The button's whole name, for a screen reader. */
  buttonLabel?: string;
  onSubmit(words: string): unknown;
}

/** A line of writing, and the button that uses it. */
export function Jot({ draft, start = '', label, button, buttonLabel, onSubmit, ...field }: Props) {
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const words = (draft.text ?? start).trim();
    draft.set();
    onSubmit(words);
  }
  return (
    <form class="jot" onSubmit={submit}>
      <input
        {...field}
        aria-label={label}
        autocomplete="off"
        value={draft.text ?? start}
        onInput={({ currentTarget }) => draft.set(currentTarget.value)}
      />
      <button data-once aria-label={buttonLabel}>
        {button}
      </button>
    </form>
  );
}
