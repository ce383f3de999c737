// Searches the index that the build made with Pagefind.
import { BASE, url } from '../url.ts';
import { EXCERPT, titleScore, type SearchResult } from './matching.ts';
import { bestPassage, type IndexedPage } from './passage.ts';

interface Hit {
  matchedMetaFields?: string[];
  data(): Promise<IndexedPage>;
}

interface Pagefind {
  destroy(): Promise<void>;
  search(words: string): Promise<{ results: Hit[] }>;
}

export interface Batch {
  results: SearchResult[];
  /** How many more there are. */
  left: number;
  next(): Promise<Batch>;
}

/** Each result is a download, so they come this many at a time. */
const BATCH = 12;
/** Fewer letters than this start too many titles to fetch them all. */
const SHORTEST_TITLE = 3;
const KINDS: Record<string, string> = { tables: 'Table', rules: 'Rules', sheets: 'Sheet', play: 'Play' };

let engine: Promise<Pagefind> | undefined;
let failures = 0;

async function start(): Promise<Pagefind> {
  // A browser never retries an import that failed, unless its address differs.
  const { createInstance } = await import(/* @vite-ignore */ url(`/search-index/pagefind.js?${failures}`));
  return createInstance({ basePath: url('/search-index/'), baseUrl: BASE, excerptLength: EXCERPT });
}

/** The next search reads the index afresh, since a new deployment may have replaced it. */
export function closeIndex() {
  engine?.then((running) => running.destroy()).catch(() => {});
  engine = undefined;
}

export function recordFailure(): undefined {
  failures += 1;
  closeIndex();
}

function resultOf(page: IndexedPage, typed: string): SearchResult {
  const { title, table } = page.meta;
  const passage = titleScore(title, typed) > 0 ? undefined : bestPassage(page, typed);
  return {
    url: passage?.id ? `${page.url}#${encodeURIComponent(passage.id)}` : page.url,
    title,
    kind: KINDS[page.url.slice(BASE.length).split('/')[0]!]!,
    excerpt: passage?.excerpt ?? page.excerpt,
    table,
  };
}

async function batchOf(hits: Hit[], size: number, typed: string): Promise<Batch> {
  const results = await Promise.all(hits.slice(0, size).map(async (hit) => resultOf(await hit.data(), typed)));
  return { results, left: hits.length - results.length, next: () => batchOf(hits.slice(size), BATCH, typed) };
}

const isInTitle = (hit: Hit) => hit.matchedMetaFields?.includes('title');

/** The first batch has the pages whose titles match, so that they can be ranked among themselves. */
export async function findInSite(typed: string): Promise<Batch> {
  const hits = typed ? (await (await (engine ??= start())).search(typed)).results : [];
  const titled = hits.filter(isInTitle);
  const size = typed.length < SHORTEST_TITLE ? BATCH : Math.max(BATCH, titled.length);
  return batchOf([...titled, ...hits.filter((hit) => !isInTitle(hit))], size, typed);
}
