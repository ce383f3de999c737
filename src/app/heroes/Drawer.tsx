import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Alert } from '../controls/Alert.tsx';
import { IconButton } from '../controls/IconButton.tsx';
import { Modal } from '../controls/Modal.tsx';
import { UndoButton } from '../controls/Undo.tsx';
import { errorMessage } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { shownInDrawer } from './act.ts';
import styles from './heroes.css?inline';

/** Any page may show a card, so the styles come with it. */
export const HeroStyles = () => <style>{styles}</style>;

interface Props {
  label: string;
  heading: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** It covers the tray, so what is rolled in it is shown at its foot. */
export function Drawer({ label, heading, onClose, children }: Props) {
  useLayoutEffect(() => {
    shownInDrawer.value = [];
    errorMessage.value = '';
    return () => {
      shownInDrawer.value = undefined;
      errorMessage.value = '';
    };
  }, []);
  // One that has been undone is no longer in the journal.
  const shown = store.view.recent
    .filter(({ number }) => shownInDrawer.value?.some((one) => one.number === number))
    .toReversed();
  return (
    <Modal label={label} class="drawer hero-drawer" onClose={onClose}>
      <HeroStyles />
      <header>
        {heading}
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      <div class="body">{children}</div>
      <footer>
        <div role="status">
          {shown.map(({ number, title, text, roll }) => (
            <p key={number}>
              <small>{title}</small> <b>{text}</b> <small>{roll?.result.working.join('. ')}</small>
            </p>
          ))}
          <Alert message={errorMessage.value} />
        </div>
        <UndoButton />
      </footer>
    </Modal>
  );
}
