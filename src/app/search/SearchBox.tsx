// Every page has the box from the start, so that no key is lost while the rest of search is on its way.
import { useLayoutEffect, useState } from 'preact/hooks';
import { IconButton } from '../controls/IconButton.tsx';
import { Modal } from '../controls/Modal.tsx';
import { guarded, throwScriptMissing } from '../store/errors.ts';
import type { Query } from './Results.tsx';

const LABEL = 'Search rules, tables and your campaign';

export function SearchBox({ onClose }: { onClose(): void }) {
  const [query, setQuery] = useState<Query>({ words: '' });
  const [loaded, setLoaded] = useState<typeof import('./Results.tsx')>();
  useLayoutEffect(() => {
    void guarded(() => import('./Results.tsx').then(setLoaded, () => (onClose(), throwScriptMissing())));
  }, []);

  function enter(event: Event) {
    event.preventDefault();
    setQuery(({ words }) => ({ words, isEntered: true }));
  }

  return (
    <Modal label="Search" class="search" onClose={onClose}>
      <form role="search" onSubmit={enter}>
        <input
          autofocus
          aria-label={LABEL}
          placeholder={LABEL}
          enterKeyHint="go"
          autocomplete="off"
          onInput={({ currentTarget }) => setQuery({ words: currentTarget.value })}
        />
        <IconButton icon="close" class="close" label="Close" onClick={onClose} />
      </form>
      {loaded && <loaded.Results query={query} onClose={onClose} />}
    </Modal>
  );
}
