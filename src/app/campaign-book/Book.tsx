import { dayOf, isDated } from '../../campaign/story.ts';
import { withAnd } from '../../table/lists.ts';
import { capitalised } from '../../table/phrases.ts';
import { Picture } from '../pictures/Picture.tsx';
import { Atlas } from './Atlas.tsx';
import { Cast, listsOf } from './Cast.tsx';
import { hasCast, type Contents } from './contents.ts';
import { Story } from './Story.tsx';

const TITLES = { story: 'The Story', cast: 'The Cast', atlas: 'The Atlas' };
type Division = keyof typeof TITLES;

/** The path of each. */
export type Pictures = Record<Division | 'cover', string>;

interface Props {
  book: Contents;
  pictures: Pictures;
}

/** A sitting may have hundreds of scenes, and a list hundreds of names. */
const MOST_LISTED = 20;

const DAYS = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

function Cover({ book: { title, starring, sittings, allSittings }, pictures }: Props) {
  const times = sittings.map(({ time }) => time).filter(isDated);
  const [from, to] = [sittings[0]?.number, sittings.at(-1)?.number];
  const run = from === to ? `Sitting ${from}` : `Sittings ${from} to ${to}`;
  return (
    <header class="cover">
      <Picture path={pictures.cover} />
      <h2 class={title.length > 40 ? 'long' : undefined}>{title}</h2>
      {starring.length > 0 && <p class="lede">The adventures of {withAnd(starring)}</p>}
      <footer>
        {from && sittings.length < allSittings && <p>{`${run} of ${allSittings}`}</p>}
        {times.length > 0 && <p>{DAYS.formatRange(Math.min(...times), Math.max(...times))}</p>}
      </footer>
    </header>
  );
}

/** No browser can tell a page what will fall on which sheet of paper, so the lines are links, and have no page numbers. */
function Listing({ book }: { book: Contents }) {
  const { sittings, places } = book;
  const line = (id: string, words: string, aside = '', names: string[] = []) => (
    <li>
      <a href={`#${id}`}>{words}</a> <small>{aside}</small>
      <i>
        {(names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED - 2), '…', names.at(-1)] : names).join(' · ')}
      </i>
    </li>
  );
  const lines = {
    story: sittings.map(({ number, time, scenes }) => {
      const names = scenes.flatMap(({ name }) => name ?? []);
      return line(`sitting-${number}`, `Sitting ${number}`, dayOf(time), names);
    }),
    cast: listsOf(book).map(({ title, names }) => line(`cast-${title.toLowerCase()}`, title, '', names)),
    atlas: places.map(({ name, kind }, at) =>
      line(`place-${at + 1}`, capitalised(name), name.startsWith(kind) ? '' : kind),
    ),
  };
  return (
    <section class="listing">
      <h2>Contents</h2>
      {Object.entries(lines).map(
        ([division, listed]) =>
          listed.length > 0 && (
            <>
              <h3>{TITLES[division as Division]}</h3>
              <ol class={division === 'atlas' ? 'short' : undefined}>{listed}</ol>
            </>
          ),
      )}
    </section>
  );
}

export function Book({ book, pictures }: Props) {
  const opening = (division: Division) => (
    <h2 class="opening">
      <Picture path={pictures[division]} />
      {TITLES[division]}
    </h2>
  );
  return (
    <article class="campaign-book" aria-label="The book">
      <Cover book={book} pictures={pictures} />
      <Listing book={book} />
      {book.sittings.length > 0 && (
        <section class="story">
          {opening('story')}
          <Story book={book} />
        </section>
      )}
      {hasCast(book) && (
        <section class="cast">
          {opening('cast')}
          <Cast book={book} />
        </section>
      )}
      {book.places.length > 0 && (
        <section class="atlas">
          <Atlas book={book} opening={opening('atlas')} />
        </section>
      )}
    </article>
  );
}
