import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Written } from '../../campaign/campaign.ts';
import type { Field } from '../sheet/fields.ts';
import type { Draft } from '../store/drafts.ts';

/** In letters. */
const LONGEST = { blank: 1000, lines: 20_000 };

interface Props {
  field: Field;
  value?: Written['value'];
  draft: Draft;
  onChange(value?: Written['value']): unknown;
}

export const Tick = ({ field, value, onChange }: Props) => (
  <label>
    <input
      type="checkbox"
      aria-label={field.label}
      checked={Boolean(value)}
      onChange={({ currentTarget }) => onChange(currentTarget.checked || undefined)}
    />
  </label>
);

/** It grows with its words. They are a draft while they are typed, and one step of play once they are done. */
export function Writing({ field, value, draft, onChange }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const isLines = field.element.matches('.lines');
  const words = draft.text ?? String(value ?? '');
  useLayoutEffect(() => {
    const element = area.current!;
    element.style.height = '';
    if (words && element.scrollHeight > element.clientHeight) element.style.height = `${element.scrollHeight + 2}px`;
  }, [words]);
  function finishAtEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.isComposing || isLines) return;
    event.preventDefault();
    finish();
  }
  const finish = () => draft.text !== undefined && onChange(draft.text.trim() || undefined);
  return (
    <textarea
      ref={area}
      rows={isLines ? 4 : 1}
      dir="auto"
      aria-label={field.label}
      maxLength={isLines ? LONGEST.lines : LONGEST.blank}
      value={words}
      onInput={({ currentTarget }) => draft.set(currentTarget.value)}
      onKeyDown={finishAtEnter}
      onBlur={finish}
    />
  );
}
