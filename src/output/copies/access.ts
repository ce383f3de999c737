// Who may read and write the copies: this computer's own browser, and any device that has the key.
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { parse, serialize } from 'cookie';
import { makePrivateFolder, writeWhole } from './folder.ts';

const OWN_NAMES = ['localhost', '127.0.0.1'];
const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip', 'via'];
/** The longest that browsers allow. Each use renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** The folder's key, which is made the first time that it is wanted. */
export function keyFor(root: string): string {
  const path = join(root, 'key', 'key.txt');
  const kept = existsSync(path) ? readFileSync(path, 'utf8').trim() : '';
  if (/^[\w-]{22}$/.test(kept)) return kept;
  const key = randomBytes(16).toString('base64url');
  makePrivateFolder(dirname(path));
  writeWhole(path, `${key}\n`);
  return key;
}

const digest = (text: string) => createHash('sha256').update(text).digest();

export const isKey = (offered: string | null | undefined, key: string): boolean =>
  timingSafeEqual(digest(offered ?? ''), digest(key));

// Cookies ignore ports, so each folder's has a name of its own.
const cookieName = (key: string) => `rollbook-${digest(key).toString('hex').slice(0, 8)}`;

/** Safari erases what a script has stored, but not a cookie that the server set. */
export const keyCookie = (key: string, path: string): string =>
  serialize(cookieName(key), key, { path, httpOnly: true, sameSite: 'strict', maxAge: COOKIE_SECONDS });

const nameIn = ({ headers }: IncomingMessage) => (headers.host ?? '').replace(/:\d+$/, '').toLowerCase();

/** Another website can point a name of its own at this computer, so only an address or the computer's name will do. */
export function isFromOurPage(request: IncomingMessage): boolean {
  const [name, own] = [nameIn(request), hostname().toLowerCase()];
  const isOurs = isIP(name) !== 0 || ['localhost', own, `${own}.local`].includes(name);
  return isOurs && request.headers.origin === `http://${request.headers.host}`;
}

/** A tunnel or proxy on this computer passes on other people's requests. */
export const isOwnBrowser = (request: IncomingMessage): boolean =>
  request.socket.remoteAddress === '127.0.0.1' &&
  request.socket.localAddress === '127.0.0.1' &&
  OWN_NAMES.includes(nameIn(request)) &&
  !PROXY_HEADERS.some((header) => header in request.headers);

export const hasKey = ({ headers }: IncomingMessage, key: string): boolean =>
  isKey(parse(headers.cookie ?? '')[cookieName(key)], key);
