import '../page/isolate-figures.ts';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { onTable } from '../../roll/roll.ts';
import { findOwn } from '../my-tables/search.ts';
import { loadOwnTables } from '../table-store/load.ts';
import { rollNow } from '../tray/rolling.ts';
import { findInCampaign } from './campaign.ts';
import { findEntries } from './entries.ts';
import { ranked, type SearchResult } from './matching.ts';
import { closeIndex, findInSite, recordFailure, type Batch } from './site-index.ts';

export interface Query {
  words: string;
  /** Enter was pressed, so the first result for these words is taken as soon as it is known. */
  isEntered?: boolean;
}

interface Answer {
  query: Query;
  results: SearchResult[];
  /** The latest batch from the site's index. */
  batch?: Batch;
  status?: 'waiting' | 'failed';
  /** Where the results that "Show more" added begin. */
  addedAt?: number;
}

/** An excerpt comes as HTML. Only its marks are kept as markup. */
function Excerpt({ html }: { html: string }) {
  const runs = html.replace(/<(?!\/?mark>)/g, '&lt;').split(/<\/?mark>/);
  const text = (run: string) => new DOMParser().parseFromString(`<body>${run}`, 'text/html').body.textContent;
  return <small>{runs.map((run, at) => (at % 2 ? <mark>{text(run)}</mark> : text(run)))}</small>;
}

function Item({ result, onClose }: { result: SearchResult; onClose(): void }) {
  const { url, title, kind, excerpt, table } = result;
  return (
    <li>
      {/* A link within this page loads no other, so the box would stay open over it. */}
      <a href={url} onClick={({ currentTarget }) => currentTarget.pathname === location.pathname && onClose()}>
        <b>{title}</b> <span class="label">{kind}</span> <Excerpt html={excerpt} />
      </a>
      {table && (
        <button type="button" aria-label={`Roll ${title}`} onClick={() => (onClose(), rollNow(onTable(table)))}>
          Roll
        </button>
      )}
    </li>
  );
}

function noticeFor(query: Query, answer: Answer): string {
  const isEmpty = answer.results.length === 0;
  if (!query.words.trim()) return '';
  if (answer.query !== query || answer.status === 'waiting') return isEmpty || query.isEntered ? 'Searching…' : '';
  if (answer.status === 'failed') return 'Search did not load. Check your connection, and try again.';
  return isEmpty ? `Nothing found for “${query.words}”.` : '';
}

async function search(query: Query, show: (answer: Answer) => void, isWanted: () => boolean) {
  const typed = query.words.trim();
  // Closing the box cuts a search short. That must not close the index of the next one.
  const indexed = Promise.all([findInSite(typed), findEntries(typed)]).catch(() =>
    isWanted() ? recordFailure() : undefined,
  );
  const inCampaign = findInCampaign(typed);
  const own = findOwn((await loadOwnTables().catch(() => {}))?.listed ?? [], typed);
  // The player's own tables need not wait for the index.
  if (own.length > 0) show({ query, results: ranked(own, typed), status: 'waiting' });
  const played = await inCampaign;
  if (played.length > 0) show({ query, results: ranked([...own, ...played], typed), status: 'waiting' });
  const [batch, entries = []] = (await indexed) ?? [];
  const results = ranked([...own, ...played, ...entries, ...(batch?.results ?? [])], typed);
  show({ query, results, batch, status: batch ? undefined : 'failed' });
}

export function Results({ query, onClose }: { query: Query; onClose(): void }) {
  const [answer, setAnswer] = useState<Answer>({ query, results: [], status: 'waiting' });
  const list = useRef<HTMLUListElement>(null);
  const { results, batch } = answer;
  useEffect(() => closeIndex, []);

  useLayoutEffect(() => {
    let isLatest = true;
    void search(
      query,
      (found) => isLatest && setAnswer(found),
      () => isLatest,
    );
    return () => void (isLatest = false);
  }, [query]);

  useLayoutEffect(() => {
    const item = list.current!.children[answer.addedAt ?? 0];
    if (answer.addedAt) item?.querySelector('a')!.focus();
    else if (answer.query === query && query.isEntered && !answer.status)
      (item?.querySelector('button') ?? item?.querySelector('a'))?.click();
  }, [answer]);

  async function showMore() {
    const next = await batch!.next().catch(recordFailure);
    const longer: Answer = next
      ? { query: answer.query, results: [...results, ...next.results], batch: next, addedAt: results.length }
      : { query: answer.query, results, status: 'failed' };
    setAnswer((now) => (now === answer ? longer : now));
  }

  return (
    <>
      <p class="note" role="status">
        {noticeFor(query, answer)}
      </p>
      <ul ref={list}>
        {results.map((result) => (
          <Item key={result.url} result={result} onClose={onClose} />
        ))}
      </ul>
      {batch && batch.left > 0 && (
        <button type="button" class="more" onClick={showMore}>
          Show more ({batch.left})
        </button>
      )}
    </>
  );
}
