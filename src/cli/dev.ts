import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, posix, relative, resolve, sep } from 'node:path';
import { watch } from 'chokidar';
import { PACKAGE_ROOT } from '../library/files.ts';
import type { BuildOptions } from './build.ts';
import { outputFolder, stampOf } from './output.ts';
import { serve, type ServeOptions } from './serve.ts';

const EVENTS = '/rollbook-rebuilt';
const RELOADER = `<script>new EventSource('${EVENTS}').onmessage = () => location.reload()</script>`;
const WATCHED = ['tables', 'content'];

/** Builds in a process of its own, because Astro keeps the modules of one build for the next. */
async function built(options: BuildOptions): Promise<boolean> {
  const flags = [
    '--dir',
    options.dir,
    '--out',
    outputFolder(options),
    '--base',
    options.base,
    ...(options.pdf ? [] : ['--no-pdf']),
  ];
  const child = spawn(process.execPath, [join(PACKAGE_ROOT, 'bin/rollbook.js'), 'build', ...flags], {
    stdio: 'inherit',
  });
  const [code] = await once(child, 'exit');
  if (code !== 0) console.error('Waiting for an edit.');
  return code === 0;
}

export async function run(options: BuildOptions & ServeOptions) {
  const [dir, folder] = [resolve(options.dir), outputFolder(options)];
  const tabs = new Set<ServerResponse>();

  function intercept(request: IncomingMessage, response: ServerResponse): boolean {
    const path = request.url!.split('?')[0]!;
    if (path === EVENTS) {
      tabs.add(
        response.writeHead(200, { 'Content-Type': 'text/event-stream' }).on('close', () => tabs.delete(response)),
      );
      response.flushHeaders();
      return true;
    }
    const base = stampOf(folder)?.base ?? '/';
    const page = join(folder, posix.normalize(`/${path.slice(base.length)}`), 'index.html');
    if (!path.startsWith(base) || path.includes('\\') || !existsSync(page)) return false;
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(readFileSync(page, 'utf8') + RELOADER);
    return true;
  }

  let stale = true;
  let wake = () => {};
  const ignored = (path: string) => !['', ...WATCHED].includes(relative(dir, path).split(sep)[0]!);
  const watcher = watch(dir, { ignoreInitial: true, ignored, awaitWriteFinish: { stabilityThreshold: 100 } });
  watcher.on('all', () => {
    stale = true;
    wake();
  });

  try {
    for (let serving = false; ;) {
      if (!stale) await new Promise<void>((woken) => (wake = woken));
      stale = false;
      if (await built(options)) for (const tab of tabs) tab.write('data: rebuilt\n\n');
      if (!serving && stampOf(folder)) {
        await serve(options, intercept);
        serving = true;
      }
    }
  } finally {
    await watcher.close();
  }
}
