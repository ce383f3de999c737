// The addresses at which browsers exchange copies. Each takes a POST, since a browser then always names its page's origin.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { copyIn, isCopyId, ROUTE } from '../../campaign/copies/copy.ts';
import { Fault } from '../../dice/fault.ts';
import { isSystemError, systemMessage } from '../system-error.ts';
import { accept, LIMITS, TooLarge } from './accept.ts';
import { hasKey, isFromOurPage, isKey, isOwnBrowser, keyCookie } from './access.ts';
import { CopyFolder } from './folder.ts';

export interface Copying {
  /** The path of `campaigns/`. */
  root: string;
  /** Without one, only this computer's browser is let in. */
  key?: string;
}

type Answer = [status: number, json: string];

const said = (status: number, message: string): Answer => [status, JSON.stringify({ message })];

/** Answers a request for the copies, or one that brings the key, and says whether it was either. */
export function copyRoutes({ root, key }: Copying) {
  const folder = new CopyFolder(root);
  let lastTrouble = '';

  async function write(request: IncomingMessage, id: string): Promise<Answer> {
    const length = Number(request.headers['content-length']);
    if (Number.isNaN(length)) return said(411, 'A copy must state its length.');
    if (length > LIMITS.copyBytes) return said(413, `That is over ${LIMITS.copyBytes / 1e6} MB, too large to copy.`);
    const sent = await text(request)
      .then((body) => copyIn(JSON.parse(body)))
      .catch(() => undefined);
    if (!sent) return said(400, 'That copy is damaged, or from a newer Rollbook.');
    return [200, JSON.stringify({ declined: accept(folder, id, sent) })];
  }

  async function answer(request: IncomingMessage, route: string): Promise<Answer> {
    const [verb, id = ''] = route.split('/');
    if (verb === 'list') return [200, JSON.stringify(folder.list())];
    if (verb === 'write' && isCopyId(id)) return write(request, id);
    const copy = verb === 'read' && isCopyId(id) && folder.text(id);
    return copy ? [200, copy] : said(404, 'There is no such copy.');
  }

  function failure(error: unknown): Answer {
    if (error instanceof TooLarge) return said(413, error.message);
    const message = isSystemError(error) ? systemMessage(error, root) : (error as Error).message;
    if (message !== lastTrouble) console.error(`Campaigns are not being copied. ${message}`);
    lastTrouble = message;
    return said(507, isSystemError(error) || error instanceof Fault ? `On the computer: ${message}` : 'It failed.');
  }

  return function handle(request: IncomingMessage, response: ServerResponse, base: string): boolean {
    const [path = '', query] = request.url!.split('?');
    const offered = new URLSearchParams(query).get('key');
    if (key && path === base && offered !== null) {
      if (isKey(offered, key)) response.setHeader('Set-Cookie', keyCookie(key, base + ROUTE));
      // The key must not stay in the address bar, from which links are shared.
      response.writeHead(303, { Location: base, 'Cache-Control': 'no-store' }).end();
      return true;
    }
    if (!path.startsWith(base + ROUTE)) return false;

    function send([status, json]: Answer) {
      response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' }).end(json);
    }
    const isKeyed = key !== undefined && hasKey(request, key);
    if (request.method !== 'POST' || !isFromOurPage(request)) send(said(403, 'Only this site’s own pages may ask.'));
    else if (!isKeyed && !isOwnBrowser(request)) send(said(401, 'This device does not have the key.'));
    else {
      if (isKeyed) response.setHeader('Set-Cookie', keyCookie(key, base + ROUTE));
      void answer(request, path.slice((base + ROUTE).length))
        .catch(failure)
        .then(send);
    }
    return true;
  };
}
