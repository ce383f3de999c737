import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  title: string;
  /** What is inside, at a glance. */
  gist?: string | number;
  /** Unfolds it. The player can still fold it again. */
  open?: boolean;
  children: ComponentChildren;
}

export function Fold({ title, gist, open, children }: Props) {
  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => void (fold.current!.open ||= Boolean(open)), [open]);
  return (
    <details class="fold" data-fold={title} ref={fold}>
      <summary>
        {title} {gist ? <small class="note">{gist}</small> : null}
      </summary>
      {children}
    </details>
  );
}
