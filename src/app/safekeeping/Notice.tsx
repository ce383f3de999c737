import type { ComponentChildren } from 'preact';

export const Notice = ({ words, children }: { words: string; children: ComponentChildren }) => (
  <div class="trouble notice">
    <p role="status">{words}</p>
    <div class="actions">{children}</div>
  </div>
);

export const Button = ({ onClick, children }: { onClick(): unknown; children: string }) => (
  <button type="button" data-once onClick={onClick}>
    {children}
  </button>
);
