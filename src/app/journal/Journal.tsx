import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { eraseCleared } from '../../campaign/campaigns.ts';
import { withNote } from '../../campaign/notes.ts';
import { withScene } from '../../campaign/scene.ts';
import { download } from '../controls/download.ts';
import { Jot } from '../controls/Jot.tsx';
import { Switch } from '../play/controls.tsx';
import { act } from '../store/act.ts';
import { draft } from '../store/drafts.ts';
import { guarded, throwScriptMissing } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { transact } from '../store/transact.ts';
import { url } from '../url.ts';
import { Entries } from './Entries.tsx';
import { Erase } from './Erase.tsx';
import { NoteForm } from './NoteForm.tsx';
import { journalPage, wholeJournal } from './read.ts';
import { useLinked } from './use-linked.ts';
import { useStored } from './use-stored.ts';

const exportJournal = (isWhole: boolean) =>
  guarded(async () => {
    const { journalMarkdown } = await import('../../campaign/markdown.ts').catch(throwScriptMissing);
    const { campaign } = store.view;
    download(`${campaign.name}.md`, 'text/markdown', journalMarkdown(campaign, await wholeJournal(), isWhole));
  });

const beginScene = (name: string) => name && act('the new scene', (state) => withScene(state, name));
const clear = () => act('clearing the journal', (state, _, next) => ({ state: { ...state, cleared: next - 1 } }));
const bringBack = () => act('bringing the entries back', (state) => ({ state: { ...state, cleared: 0 } }));

export function Journal() {
  const { campaign } = store.view;
  // For each page turned, the number that it begins past.
  const [turned, setTurned] = useState<number[]>([]);
  const [isOldestFirst, setOldestFirst] = useState(false);
  const [showsDice, setShowsDice] = useState(false);
  const past = turned.at(-1);
  const found = useStored(
    () => journalPage({ isOldestFirst, showsDice, past }),
    [past, isOldestFirst, showsDice].join(),
  );
  const { items = [], next, hidesDice } = found ?? {};
  const isEmpty = items.length === 0 && !hidesDice;
  const [back, on] = isOldestFirst ? ['Older', 'Newer'] : ['Newer', 'Older'];
  const toNewest = () => (setTurned([]), setOldestFirst(false));

  const linked = useLinked('entry');
  useLayoutEffect(() => void (linked && (setOldestFirst(false), setTurned([linked + 1]))), [linked]);
  const isLinkedShown = items.some(({ entries }) => entries.some(({ number }) => number === linked));
  useEffect(
    () => document.getElementById(`entry-${linked}`)?.scrollIntoView({ block: 'center' }),
    [isLinkedShown && linked, items.at(-1)?.entries[0]!.number === linked],
  );
  const heading = useRef<HTMLHeadingElement>(null);

  function turn(to: number[]) {
    setTurned(to);
    heading.current!.focus();
    heading.current!.scrollIntoView();
  }

  return (
    <section class="journal" aria-label="Journal" aria-busy={!found}>
      <header>
        <h2 ref={heading} tabIndex={-1}>
          Journal
        </h2>
        <a class="button" href={url('/print/campaign/')}>
          Make a book
        </a>
        <button
          type="button"
          aria-label="Export as Markdown"
          disabled={isEmpty}
          onClick={() => exportJournal(showsDice)}
        >
          Export
        </button>
        <button
          type="button"
          aria-label="Clear the journal"
          disabled={isEmpty}
          onClick={() => (setTurned([]), clear())}
        >
          Clear
        </button>
      </header>
      <NoteForm
        draft={draft('note')}
        label="New note"
        action="Add note"
        onSave={(text) => (toNewest(), act('the note', (state) => withNote(state, text)))}
      />
      <Jot
        draft={draft('scene')}
        label="Name of a new scene"
        placeholder="A new scene"
        button="Begin"
        buttonLabel="Begin the scene"
        maxLength={200}
        onSubmit={(name) => (toNewest(), beginScene(name))}
      />
      {!isEmpty && (
        <div class="switches">
          <Switch label="Oldest first" on={isOldestFirst} onChange={(is) => (setTurned([]), setOldestFirst(is))} />
          <Switch label="Show every die" on={showsDice} onChange={setShowsDice} />
        </div>
      )}
      {found && isEmpty && !past && <p class="note">Nothing yet. Every roll that you make is written here.</p>}
      {items.length === 0 && hidesDice && <p class="note">So far there are only bare dice.</p>}
      <Entries items={items} isOldestFirst={isOldestFirst} linked={linked} />
      {(past ?? next) && (
        <nav class="actions pages" aria-label="Journal pages">
          <button type="button" disabled={!past} onClick={() => turn(turned.slice(0, -1))}>
            {back}
          </button>
          <span class="note">Page {turned.length + 1}</span>
          <button type="button" disabled={!next} onClick={() => turn([...turned, next!])}>
            {on}
          </button>
        </nav>
      )}
      {campaign.state.cleared > 0 && !(isOldestFirst ? past : next) && (
        <div class="actions cleared">
          <span class="note">The entries that you cleared are kept.</span>
          <button type="button" onClick={bringBack}>
            Bring them back
          </button>
          <Erase
            what="the cleared entries"
            warning="Neither this nor anything before it can then be undone."
            onErase={() => guarded(() => transact((all) => eraseCleared(all, campaign)))}
          />
        </div>
      )}
    </section>
  );
}
