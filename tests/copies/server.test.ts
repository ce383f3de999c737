import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newCampaign } from '../../src/campaign/campaign.ts';
import { copyText } from '../../src/campaign/copies/copy.ts';
import { backupOf } from '../../src/campaign/write-backup.ts';
import { publicFiles } from '../../src/library/public.ts';
import { keyFor } from '../../src/output/copies/access.ts';
import { serveSite } from '../../src/output/server.ts';
import { rollbook } from '../command.ts';
import { folderWith, writeFiles } from '../support.ts';

const COPY = copyText({
  ...backupOf([{ campaign: newCampaign('a', 'Secret'), journal: [] }]),
  header: { version: { b: 1 } },
});

async function serving(files = {}) {
  const dir = folderWith({ 'dist/index.html': '<html data-base="/">Home', ...files });
  const root = join(dir, 'campaigns');
  const key = keyFor(root);
  const server = await serveSite(join(dir, 'dist'), { base: '/', port: 0, copying: { root, key } });
  onTestFinished(server.close);
  /** As a page at this host would ask. */
  async function ask(path, { host = 'localhost', method = 'POST', body = '', ...headers } = {}) {
    const named = `${host}:${server.port}`;
    const all = { host: named, origin: `http://${named}`, ...headers };
    const sent = Object.fromEntries(Object.entries(all).filter(([, value]) => value));
    const asking = request({ host: '127.0.0.1', port: server.port, path, method, headers: sent, agent: false }).end(
      body,
    );
    const [response] = await once(asking, 'response');
    return { status: response.statusCode, headers: response.headers, text: (await response.toArray()).join('') };
  }
  await ask('/.copies/write/a', { body: COPY });
  const cookie = (await ask(`/?key=${key}`, { method: 'GET' })).headers['set-cookie'][0].split(';')[0];
  return { dir, root, key, ask, cookie };
}

test('this computer’s own page needs no key, and another device needs the cookie that the link sets', async () => {
  const { ask, cookie, key } = await serving();
  expect((await ask('/.copies/read/a')).text).toContain('Secret');
  expect((await ask('/.copies/read/a', { host: '192.0.2.7', cookie })).text).toContain('Secret');
  const { status, headers } = await ask(`/?key=${key}`, { method: 'GET' });
  expect([status, headers.location]).toEqual([303, '/']);
  expect(headers['set-cookie'][0]).toMatch(/Path=\/\.copies\/; HttpOnly; SameSite=Strict/);
  expect((await ask('/?key=guess', { method: 'GET' })).headers['set-cookie']).toBeUndefined();
});

test.each([
  ['a device with no key', 401, () => ({ host: '192.0.2.7' })],
  ['a wrong key', 401, (cookie) => ({ host: '192.0.2.7', cookie: `${cookie.slice(0, -2)}!!` })],
  ['a tunnel that ends on this computer', 401, () => ({ 'x-forwarded-for': '192.0.2.7' })],
  ['a page of another site', 403, (cookie) => ({ cookie, origin: 'http://other.example' })],
  ['a page at another port', 403, (cookie) => ({ cookie, origin: 'http://localhost:1' })],
  ['a page with no origin', 403, (cookie) => ({ cookie, origin: 'null' })],
  ['a request that names none', 403, (cookie) => ({ cookie, origin: '' })],
  ['a link or picture', 403, (cookie) => ({ cookie, method: 'GET', body: '' })],
  ['a forged Host', 403, (cookie) => ({ cookie, host: 'other.example' })],
  ['a Host that only begins as ours does', 403, (cookie) => ({ cookie, host: 'localhost.other.example' })],
])('%s can neither list, read nor write', async (_, status, headers) => {
  const { ask, cookie, root } = await serving();
  for (const route of ['list', 'read/a', 'write/c']) {
    const answer = await ask(`/.copies/${route}`, { body: COPY, ...headers(cookie) });
    expect(answer.status).toBe(status);
    expect(answer.text).not.toContain('Secret');
  }
  expect(existsSync(join(root, 'campaign-c'))).toBe(false);
});

test('what is not a copy, or is too large, is refused and changes nothing', async () => {
  const { ask } = await serving();
  const before = (await ask('/.copies/list')).text;
  const newer = COPY.replace('"b":1', '"b":2');
  for (const body of [
    '',
    'null',
    newer.slice(0, -5),
    newer.replace('"header"', '"x"'),
    newer.replace('"state"', '"x"'),
  ])
    expect((await ask('/.copies/write/a', { body })).status).toBe(400);
  for (const id of ['..', '%2e%2e', 'A', ''])
    expect((await ask(`/.copies/write/${id}`, { body: newer })).status).toBe(404);
  expect((await ask('/.copies/write/a', { 'content-length': '100000001' })).status).toBe(413);
  expect((await ask('/.copies/list')).text).toBe(before);
});

test('the key lasts, and differs from folder to folder', async () => {
  const { root, key } = await serving();
  expect(keyFor(root)).toBe(key);
  expect(keyFor(folderWith())).not.toBe(key);
});

test('git passes over the copies and the key, but not the player’s own files beside them', async () => {
  const { dir } = await serving({ 'campaigns/notes.md': 'Mine' });
  const git = (...words) => execFileSync('git', words, { cwd: dir, encoding: 'utf8', stdio: 'pipe' });
  git('init');
  expect(git('ls-files', '--others', '--exclude-standard')).toBe('campaigns/notes.md\ndist/index.html\n');
});

test('no link in public/ brings a copy or the key into a site', async () => {
  const { dir, root } = await serving({ 'campaigns/notes.md': 'Mine' });
  mkdirSync(join(dir, 'public'));
  symlinkSync(root, join(dir, 'public/all'), 'junction');
  symlinkSync(join(root, 'key/key.txt'), join(dir, 'public/key.txt'));
  expect(publicFiles(dir).map(({ name }) => name)).toEqual(['all/notes.md']);
});

test('a site is not served from a folder that would hold the copies', () => {
  const dir = folderWith();
  writeFiles(dir, { 'campaigns/.rollbook.json': '{"base":"/"}' });
  expect(rollbook(['serve', '--out', 'campaigns'], dir).stderr).toContain('"campaigns" is for private copies');
});
