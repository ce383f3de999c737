import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';

export interface Serving {
  base: string;
  /** 0 takes any free port. */
  port: number;
  host?: string;
  /** Gets each request first, and says whether it answered. */
  intercept?(request: IncomingMessage, response: ServerResponse): boolean;
}

/** Serves a built site as a static host would. */
export async function serveSite(folder: string, { base, port, host = '127.0.0.1', intercept }: Serving) {
  const files = sirv(folder, { dev: true, etag: true });
  const root = encodeURI(base);

  function missing(response: ServerResponse) {
    const page = join(folder, '404.html');
    response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' });
    response.end(existsSync(page) ? readFileSync(page) : 'Not found');
  }

  const server: Server = createServer((request, response) => {
    const url = request.url ?? '/';
    if (intercept?.(request, response)) return;
    if (!url.startsWith(root)) {
      if (url === '/' || `${url}/` === root) response.writeHead(302, { Location: root }).end();
      else missing(response);
    } else if (url.includes('/.')) missing(response);
    else {
      request.url = url.slice(root.length - 1);
      files(request, response, () => missing(response));
    }
  });
  await new Promise<void>((listening, failed) => server.once('error', failed).listen(port, host, listening));
  const { port: taken } = server.address() as AddressInfo;
  return {
    port: taken,
    url: `http://127.0.0.1:${taken}${root}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
