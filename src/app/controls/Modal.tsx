import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  class?: string;
  /** A tap outside does not close it, since that would drop what the player has put in. */
  staysOpen?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. Escape or a tap outside closes it, and focus goes back where it was. */
export function Modal({ label, class: kind, staysOpen, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  // A finger taps outside a field to put the keyboard away, and means no more than that.
  const wasTyping = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={kind}
      aria-label={label}
      onCancel={onClose}
      onPointerDown={({ pointerType }) =>
        (wasTyping.current =
          pointerType === 'touch' && Boolean(dialog.current!.querySelector('input:focus, textarea:focus')))
      }
      onClick={({ target }) => target === dialog.current && !staysOpen && !wasTyping.current && onClose()}
    >
      <div>{children}</div>
    </dialog>
  );
}
