import { useEffect, useRef, useState } from 'preact/hooks';
import { onTable } from '../../roll/roll.ts';
import { IconButton } from '../controls/IconButton.tsx';
import { Modal } from '../controls/Modal.tsx';
import { findOwn, type SearchResult } from '../my-tables/search.ts';
import { loadOwnTables } from '../table-store/load.ts';
import { rollNow } from '../tray/rolling.ts';
import { BASE, url } from '../url.ts';

interface Pagefind {
  destroy(): Promise<void>;
  search(words: string): Promise<{ results: { data(): Promise<SearchResult> }[] }>;
}

const SHOWN = 12;
let engine: Promise<Pagefind> | undefined;
let failures = 0;

async function start(): Promise<Pagefind> {
  // A browser never retries an import that failed, unless its address differs.
  const { createInstance } = await import(/* @vite-ignore */ url(`/search-index/pagefind.js?${failures}`));
  return createInstance({ basePath: url('/search-index/'), baseUrl: BASE, excerptLength: 18 });
}

/** The next search reads the index afresh, since a new deployment may have replaced it. */
function stop() {
  engine?.then((running) => running.destroy()).catch(() => {});
  engine = undefined;
}

function recordFailure(): undefined {
  failures += 1;
  stop();
}

async function find(words: string): Promise<SearchResult[]> {
  const { results } = await (await (engine ??= start())).search(words);
  return Promise.all(results.slice(0, SHOWN).map((result) => result.data()));
}

/** An excerpt comes as HTML. Only its marks are kept as markup. */
function Excerpt({ html }: { html: string }) {
  const runs = html.replace(/<(?!\/?mark>)/g, '&lt;').split(/<\/?mark>/);
  const text = (run: string) => new DOMParser().parseFromString(`<body>${run}`, 'text/html').body.textContent;
  return <small>{runs.map((run, at) => (at % 2 ? <mark>{text(run)}</mark> : text(run)))}</small>;
}

export function Search({ onClose }: { onClose(): void }) {
  const [found, setFound] = useState<SearchResult[]>([]);
  const [notice, setNotice] = useState('');
  const latest = useRef('');
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => stop, []);

  async function search(words: string) {
    latest.current = words;
    const indexed = words.trim() ? find(words).catch(recordFailure) : [];
    // The player's own tables need not wait for the index.
    const own = findOwn((await loadOwnTables().catch(() => {}))?.listed ?? [], words).slice(0, SHOWN);
    if (latest.current === words && own.length > 0) setFound((old) => [...own, ...old.filter((one) => !one.isOwn)]);
    const results = await indexed;
    if (latest.current !== words) return;
    const all = [...own, ...(results ?? [])];
    setFound(all);
    if (!results) setNotice('Search did not load. Check your connection, and try again.');
    else setNotice(words.trim() && all.length === 0 ? `Nothing found for “${words}”.` : '');
  }

  function takeFirst(event: Event) {
    event.preventDefault();
    const first = list.current!.firstElementChild;
    (first?.querySelector('button') ?? first?.querySelector('a'))?.click();
  }

  return (
    <Modal label="Search" class="search" onClose={onClose}>
      <form role="search" onSubmit={takeFirst}>
        <input
          autofocus
          aria-label="Search rules, tables and rows"
          placeholder="Search rules, tables and rows"
          enterKeyHint="go"
          autocomplete="off"
          onInput={({ currentTarget }) => search(currentTarget.value)}
        />
        <IconButton icon="close" class="close" label="Close" onClick={onClose} />
      </form>
      <p class="note" role="status">
        {notice}
      </p>
      <ul ref={list}>
        {found.map(({ url: href, excerpt, meta: { title, table } }) => (
          <li key={href}>
            <a href={href}>
              <b>{title}</b> <Excerpt html={excerpt} />
            </a>
            {table && (
              <button type="button" aria-label={`Roll ${title}`} onClick={() => (onClose(), rollNow(onTable(table)))}>
                Roll
              </button>
            )}
          </li>
        ))}
      </ul>
    </Modal>
  );
}
