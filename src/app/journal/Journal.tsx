import { useRef, useState } from 'preact/hooks';
import { eraseCleared } from '../../campaign/campaigns.ts';
import { journalMarkdown } from '../../campaign/markdown.ts';
import { withNote } from '../../campaign/notes.ts';
import { download } from '../controls/download.ts';
import { act } from '../store/act.ts';
import { draft } from '../store/drafts.ts';
import { guarded } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { transact } from '../store/transact.ts';
import { Entries } from './Entries.tsx';
import { Erase } from './Erase.tsx';
import { journalPage } from './files.ts';
import { NoteForm } from './NoteForm.tsx';
import { useStored } from './use-stored.ts';

const PAGE = 50;

async function exportJournal() {
  const { campaign } = store.view;
  download(`${campaign.name}.md`, 'text/markdown', journalMarkdown(campaign, await journalPage(Infinity)));
}

const clear = () => act('clearing the journal', (state, _, next) => ({ state: { ...state, cleared: next - 1 } }));
const bringBack = () => act('bringing the entries back', (state) => ({ state: { ...state, cleared: 0 } }));

export function Journal() {
  const { campaign } = store.view;
  // For each page turned, the number that its entries come before.
  const [turned, setTurned] = useState<number[]>([]);
  const before = turned.at(-1);
  const found = useStored(() => journalPage(PAGE + 1, before), before);
  const page = found?.slice(0, PAGE) ?? [];
  const older = found && found.length > PAGE;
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
        <button type="button" aria-label="Export as Markdown" disabled={page.length === 0} onClick={exportJournal}>
          Export
        </button>
        <button
          type="button"
          aria-label="Clear the journal"
          disabled={page.length === 0}
          onClick={() => (setTurned([]), clear())}
        >
          Clear
        </button>
      </header>
      <NoteForm
        draft={draft('note')}
        label="New note"
        action="Add note"
        onSave={(text) => (setTurned([]), act('the note', (state) => withNote(state, text)))}
      />
      {found?.length === 0 && !before && <p class="note">Nothing yet. Every roll that you make is written here.</p>}
      <Entries page={page} />
      {(before || older) && (
        <nav class="actions pages" aria-label="Journal pages">
          <button type="button" disabled={!before} onClick={() => turn(turned.slice(0, -1))}>
            Newer
          </button>
          <span class="note">Page {turned.length + 1}</span>
          <button type="button" disabled={!older} onClick={() => turn([...turned, page.at(-1)!.number])}>
            Older
          </button>
        </nav>
      )}
      {campaign.state.cleared > 0 && !older && (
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
