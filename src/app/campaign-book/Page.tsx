import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { url } from '../url.ts';
import { Book, type Pictures } from './Book.tsx';
import { choicesIn, searchOf, type Choices } from './choices.ts';
import { Chooser } from './Chooser.tsx';
import { contentsOf, isEmpty } from './contents.ts';
import { isDrawing } from './Later.tsx';
import type { Source } from './read.ts';

function PrintButton({ hasBook }: { hasBook: boolean }) {
  const isWaiting = hasBook && isDrawing.value;
  return (
    <p class="actions">
      <button type="button" class="main" data-once disabled={!hasBook || isWaiting} onClick={() => print()}>
        {isWaiting ? 'Setting the pages…' : 'Print, or save as PDF'}
      </button>
    </p>
  );
}

export function Page({ source, pictures }: { source: Source; pictures: Pictures }) {
  const [choices, setChoices] = useState(() => choicesIn(location.search));
  const book = useMemo(() => contentsOf(source, choices), [source, choices]);
  const { title } = book;
  useLayoutEffect(() => {
    // A browser names the PDF after the page, and the stylesheet puts this at the head of each sheet.
    document.title = title;
    document.documentElement.style.setProperty('--running-head', `"${CSS.escape(title.slice(0, 70))}"`);
  }, [title]);

  function choose(now: Choices) {
    history.replaceState(null, '', Object.assign(new URL(location.href), { search: searchOf(now), hash: '' }));
    setChoices(now);
  }

  const isNew = isEmpty(contentsOf(source, { without: [] }));
  return (
    <>
      <div class="unprinted chooser">
        {source.chapters.map(
          ({ name, trouble }) =>
            trouble && (
              <p class="trouble" role="alert">
                {name} is left out. {trouble}
              </p>
            ),
        )}
        {!isNew && <Chooser source={source} choices={choices} onChange={choose} />}
        {!isNew && <PrintButton hasBook={!isEmpty(book)} />}
      </div>
      {isNew ? (
        <p role="status">
          There is nothing in {title} to make a book of yet. <a href={url('/')}>Play a little</a>, or{' '}
          <a href={url('/journal/')}>write a note</a>, and come back.
        </p>
      ) : isEmpty(book) ? (
        <p role="status">Every part is left out. Tick one to see the book.</p>
      ) : (
        <Book book={book} pictures={pictures} />
      )}
    </>
  );
}
