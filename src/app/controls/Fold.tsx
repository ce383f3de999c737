import type { ComponentChildren } from 'preact';

interface Props {
  title: string;
  /** What is inside, at a glance. */
  gist?: string | number;
  /** Folds or unfolds it when it changes. In between, the player chooses. */
  open?: boolean;
  onToggle?(open: boolean): void;
  children: ComponentChildren;
}

export function Fold({ title, gist, open, onToggle, children }: Props) {
  return (
    <details
      class="fold"
      data-fold={title}
      open={open}
      onToggle={({ currentTarget }) => onToggle?.(currentTarget.open)}
    >
      <summary>
        {title}
        {gist ? (
          <>
            {' '}
            <small class="note">{gist}</small>
          </>
        ) : null}
      </summary>
      {children}
    </details>
  );
}
