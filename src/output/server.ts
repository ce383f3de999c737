import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import compression from 'compression';
import sirv from 'sirv';
import { copyRoutes, type Copying } from './copies/routes.ts';

export interface Serving {
  /** A function, if a rebuild may move the site. */
  base: string | (() => string);
  /** 0 takes any free port. */
  port: number;
  host?: string;
  /** Whether text is compressed, as it is unless this says no. What `intercept` answers always goes as it is. */
  compressed?: boolean;
  /** Where campaigns are copied to. A static host has nowhere. */
  copying?: Copying;
  /** Gets each request first, and says whether it answered. */
  intercept?(request: IncomingMessage, response: ServerResponse): boolean;
}

/** The path that a request names, unless it is garbled, hidden or leads upwards. */
export function pathOf(url: string): string | undefined {
  try {
    const path = decodeURIComponent(url.split('?')[0]!);
    return /\/\.(?!well-known\/)|\\/.test(path) ? undefined : path;
  } catch {
    return undefined;
  }
}

/** A name with a hash in it changes with its contents, so a browser need never ask for it twice. */
function keepAssets(response: ServerResponse, path: string) {
  if (/^\/(?:assets|_astro)\/[^/]+\.[\w-]{8}\.\w+$/.test(path))
    response.setHeader('Cache-Control', 'max-age=31536000, immutable');
}

/** Serves a built site as a static host would, and perhaps keeps copies of its campaigns. */
export async function serveSite(folder: string, serving: Serving) {
  const { base, port, host = '127.0.0.1', compressed = true, copying, intercept } = serving;
  const answerForCopies = copying && copyRoutes(copying);
  const files = sirv(folder, { dev: true, etag: true, setHeaders: keepAssets });
  const baseNow = () => (typeof base === 'string' ? base : base());

  function sendPage(response: ServerResponse, status: number, page: string) {
    const html = existsSync(page) ? readFileSync(page, 'utf8') : 'Not found';
    response.writeHead(status, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-cache' });
    // This tells a page that it has somewhere to copy to, so that on a static host it need not ask.
    response.end(copying ? html.replace(/<html\b(?=[^>]* data-base=)/, '$& data-copies') : html);
  }

  function answer(request: IncomingMessage, response: ServerResponse) {
    const [root, path] = [baseNow(), pathOf(request.url!)];
    if (answerForCopies?.(request, response, root)) return undefined;
    const missing = () => sendPage(response, 404, join(folder, '404.html'));
    if (!path?.startsWith(root)) {
      return path === '/' || `${path}/` === root ? response.writeHead(302, { Location: root }).end() : missing();
    }
    const inside = path.slice(root.length - 1);
    const page = join(folder, inside.replace(/\/index\.html$/, ''), 'index.html');
    if (existsSync(page)) return sendPage(response, 200, page);
    request.url = encodeURI(inside);
    // Files go whole: sirv misreads some byte ranges, and throws on others.
    delete request.headers.range;
    return files(request, response, missing);
  }

  // Its types are Express's, but it uses only what Node's server gives it.
  const compress = compression() as (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
  const server = createServer((request, response) => {
    if (intercept?.(request, response)) return;
    try {
      if (compressed) compress(request, response, () => answer(request, response));
      else answer(request, response);
    } catch (error) {
      // A page that cannot be read must not stop the server.
      console.error(`${request.url} cannot be served: ${(error as Error).message}`);
      response.writeHead(500).end();
    }
  });
  await new Promise<void>((listening, failed) => server.once('error', failed).listen(port, host, listening));
  const { port: taken } = server.address() as AddressInfo;
  return {
    port: taken,
    url: `http://127.0.0.1:${taken}${baseNow()}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
