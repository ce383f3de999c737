// The service worker. It imports nothing, because it is written out as one script.
// Pages come from the network when there is one, so a single reload shows a new deployment.

export interface Edition {
  /** A hash of all its files. */
  id: string;
  /** Each file's address under the base path, with a hash of its contents. */
  files: Record<string, string>;
}

interface WorkerEvent {
  request: Request;
  data: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript's own worker types cannot share a project with the DOM's.
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<{ id: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
declare const EDITION: Edition;

const ROOT = self.registration.scope;
// Cache names carry the base path, because every site on an origin sees the same caches.
const PREFIX = `rollbook ${new URL(ROOT).pathname}`;
const [EDITIONS, PDFS] = [`${PREFIX} edition `, `${PREFIX} pdf`];
const CURRENT = EDITIONS + EDITION.id;
/** The pages that were open when this edition took over. They may still ask for the files of an earlier one. */
const EARLIER_PAGES = `${ROOT}?holdovers`;
/** Files whose address changes whenever their contents do. */
const VERSIONED = /^(assets\/|_astro\/|data\/|search-index\/.+\.pf_\w+$)/;
const PDF = /^(pdf|assets)\/.+\.pdf$/i;
const DOWNLOADS_AT_ONCE = 4;
/** In milliseconds: how long the network gets to answer, and how long it is left alone after it fails to. */
const [TIMEOUT, RELOAD_TIMEOUT, COOLDOWN] = [2000, 10_000, 30_000];

const kept = (cacheName: string, address: string) => caches.match(address, { cacheName, ignoreVary: true });
const editions = async () => (await caches.keys()).filter((name) => name.startsWith(EDITIONS));

async function keptInAnyEdition(address: string, revision?: string) {
  for (const name of [CURRENT, ...(await editions())]) {
    const response = await kept(name, address);
    if (response && (!revision || response.headers.get('Revision') === revision)) return response;
  }
  return undefined;
}

async function keep(cacheName: string, address: string, response: Response, revision = '') {
  // A copy, because a browser refuses to show a page that was stored by way of a redirect.
  const copy = new Response(response.body, response);
  copy.headers.set('Revision', revision);
  copy.headers.delete('Accept-Ranges');
  await (await caches.open(cacheName)).put(address, copy);
}

/** Fetches only what no edition holds already, so an interrupted download carries on where it stopped. */
async function download() {
  const held = new Set((await (await caches.open(CURRENT)).keys()).map(({ url }) => url));
  const wanted = Object.entries(EDITION.files).filter(([path]) => !held.has(ROOT + path));
  async function work() {
    for (let next; (next = wanted.pop());) {
      const [address, revision] = [ROOT + next[0], next[1]];
      const response =
        (await keptInAnyEdition(address, revision)) ?? (await fetch(address, { cache: 'no-cache', priority: 'low' }));
      if (!response.ok) throw new Error(`${address} gave ${response.status}.`);
      await keep(CURRENT, address, response, revision);
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
}

const openPages = async () => (await self.clients.matchAll()).map(({ id }) => id);

async function takeOver() {
  await self.clients.claim();
  await keep(CURRENT, EARLIER_PAGES, new Response(JSON.stringify(await openPages())));
}

async function dropEarlierEditions() {
  const names = await editions();
  const earlierPages: string[] = (await (await kept(CURRENT, EARLIER_PAGES))?.json()) ?? [];
  if (self.registration.installing || (await openPages()).some((id) => earlierPages.includes(id))) return;
  for (const name of names.slice(0, Math.max(0, names.indexOf(CURRENT)))) await caches.delete(name);
}

let stalledAt = -Infinity;

/** The network's answer, or the copy if the network is down, broken or stalling. */
async function freshOr(copy: Response | undefined, { cache }: Request, fresh: Promise<Response>): Promise<Response> {
  if (!copy) return fresh;
  const reloading = cache === 'no-cache' || cache === 'reload';
  const timeout = reloading ? RELOAD_TIMEOUT : Date.now() - stalledAt < COOLDOWN ? 0 : TIMEOUT;
  const answer = await Promise.race([
    fresh.then((response) => ((stalledAt = -Infinity), response.status < 500 ? response : copy)).catch(() => copy),
    new Promise<void>((stalled) => setTimeout(stalled, timeout)),
  ]);
  if (!answer) stalledAt = Date.now();
  return answer ?? copy;
}

// Past the HTTP cache, where a page can outlive the scripts that it names.
const refetch = (request: Request | string) => fetch(request, { cache: 'no-cache' });

/** A saved page that says why there is nothing to show. */
async function errorPage(route: string, status: number) {
  const saved = await kept(CURRENT, ROOT + route);
  return saved ? new Response(saved.body, { status, headers: saved.headers }) : Response.error();
}

async function page(request: Request, path: string) {
  const route = path in EDITION.files ? path : `${path}/`.replace(/(^|\/)(index\.html)?\/$/, '$1');
  return freshOr(await kept(CURRENT, ROOT + route), request, refetch(request)).catch(() => errorPage('404.html', 404));
}

async function keepPdf(address: string, response: Response) {
  if (response.status === 200) await keep(PDFS, address, response);
  if (response.status === 404) await (await caches.open(PDFS)).delete(address);
}

async function pdf(event: WorkerEvent, address: string) {
  const fresh = refetch(event.request);
  event.waitUntil(fresh.then((response) => keepPdf(address, response.clone())).catch(() => {}));
  return freshOr(await kept(PDFS, address), event.request, fresh).catch(() => errorPage('print/offline/', 503));
}

function answer(event: WorkerEvent): Promise<Response> | undefined {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(ROOT)) return undefined;
  const path = request.url.slice(ROOT.length).replace(/[?#].*/, '');
  if (PDF.test(path)) return pdf(event, ROOT + path);
  if (VERSIONED.test(path)) return keptInAnyEdition(request.url).then((copy) => copy ?? fetch(request));
  if (request.mode === 'navigate') event.waitUntil(dropEarlierEditions());
  return request.mode === 'navigate' || path in EDITION.files ? page(request, path) : undefined;
}

self.addEventListener('install', (event) => event.waitUntil(download().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const response = answer(event);
  if (response) event.respondWith(response);
});
// A page names a PDF that was opened before this worker could see it.
self.addEventListener('message', (event) =>
  event.waitUntil(refetch(event.data).then((response) => keepPdf(event.data, response))),
);
