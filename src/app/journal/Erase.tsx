import { useState } from 'preact/hooks';
import { Modal } from '../controls/Modal.tsx';
import { hasComputer } from '../safekeeping/surroundings.ts';

/** The one kind of action that cannot be undone, and so the one that asks first. */
export function Erase({ what, warning, onErase }: { what: string; warning: string; onErase(): unknown }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <button type="button" aria-label={`Erase ${what}`} onClick={() => setAsking(true)}>
        Erase…
      </button>
      {asking && (
        <Modal label="Erase for good?" onClose={close}>
          <p>
            Erase {what} for good{hasComputer && ', here, on the computer and on your other devices'}? {warning}
          </p>
          <p class="actions">
            <button type="button" class="main" onClick={close}>
              Keep
            </button>
            <button type="button" onClick={() => (close(), onErase())}>
              Erase for good
            </button>
          </p>
        </Modal>
      )}
    </>
  );
}
