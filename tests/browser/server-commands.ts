import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { BIN, ENV } from '../command.ts';
import { BASE } from './player.ts';

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 200 });

export const started = (...words) => startedWith({}, ...words);

export async function startedWith(env, ...words) {
  const child = spawn(process.execPath, [BIN, ...words], { env: { ...ENV, ...env } });
  const ended = once(child, 'exit');
  const command = { said: '', ended, stop: () => (child.kill(), ended) };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (command.said += text));
  onTestFinished(command.stop);
  await eventually(() => command.said).toContain('Serving at');
  const port = Number(/localhost:(\d+)/.exec(command.said)[1]);
  return Object.assign(command, { port, root: `http://127.0.0.1:${port}${BASE}` });
}

/** Sends the path as it is written, where `fetch` would tidy it. */
export async function ask({ port }, path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  return { status: response.statusCode, to: response.headers.location, text: (await response.toArray()).join('') };
}
