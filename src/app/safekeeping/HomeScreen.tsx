import { useState } from 'preact/hooks';
import { IconButton } from '../controls/IconButton.tsx';
import { Modal } from '../controls/Modal.tsx';
import { wholeBackup } from '../store/download-backup.ts';
import { backUp } from './back-up.ts';

/** Safari lets a page copy only during a tap, so it is handed a promise. Plain HTTP has no clipboard. */
async function copyBackup() {
  const text = wholeBackup().then((whole) => new Blob([whole], { type: 'text/plain' }));
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
}

/** Leads an iPhone's player to the Home Screen. An app there starts empty, so the clipboard carries their campaigns. */
export function HomeScreen({ onClose }: { onClose(): void }) {
  const [step, setStep] = useState<'copied' | 'by file'>();
  const copy = () =>
    copyBackup().then(
      () => setStep('copied'),
      () => setStep('by file'),
    );
  return (
    <Modal label="Move to the Home Screen" class="home-screen" onClose={onClose}>
      <IconButton icon="close" label="Close" onClick={onClose} />
      <h2>Move to the Home Screen</h2>
      <p>Safari erases a site’s saves after a week without a visit. An app on your Home Screen keeps them.</p>
      <ol>
        <li>
          <button
            type="button"
            class={step === 'copied' ? undefined : 'main'}
            onClick={step === 'by file' ? backUp : copy}
          >
            {step === 'by file' ? 'Save a backup' : 'Copy my campaigns'}
          </button>{' '}
          <span role="status">
            {step === 'copied' && 'Copied.'}
            {step === 'by file' && 'They could not be copied, so save them to Files.'}
          </span>
        </li>
        <li>
          Tap Safari’s <b>Share</b> button, then <b>Add to Home Screen</b>.
        </li>
        <li>
          Open the new app, and tap <b>{step === 'by file' ? 'Restore…' : 'Paste my campaigns'}</b>.
        </li>
      </ol>
      <p class="note">Play in the app from then on. Nothing here is erased.</p>
    </Modal>
  );
}
