import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createJiti } from 'jiti';
import { filesIn, PACKAGE_ROOT } from '../../library/files.ts';
import { fontsFor } from './fonts.ts';
import type { Edition } from './worker.ts';

export const WORKER = 'sw.js';

// Pagefind's ready-made interfaces go unused, and every page is in a language that it knows.
const UNNEEDED = /\.(pdf|woff)$|^pagefind\/(pagefind-(.*ui|highlight)\.|wasm\.unknown\.)/i;

const hash = (bytes: Buffer | string) => createHash('sha256').update(bytes).digest('hex').slice(0, 12);

function filesToKeep(site: string) {
  const files = filesIn(site)
    .filter(({ name }) => name !== WORKER && !UNNEEDED.test(name))
    .map(({ name, path }) => ({ name, bytes: readFileSync(path) }));
  const textOf = (kind: RegExp) => files.flatMap(({ name, bytes }) => (kind.test(name) ? String(bytes) : [])).join('');
  const fonts = fontsFor(textOf(/\.html$|^data\/|^assets\/.*\.js$/), textOf(/\.css$/));
  return files.filter(({ name }) => !name.endsWith('.woff2') || fonts.has(basename(name)));
}

/** Gives a built site its service worker, and says how much that keeps on a device. */
export function addWorker(site: string): { files: number; bytes: number } {
  const files = filesToKeep(site);
  const [, version] = /name="tables-version" content="(\w+)"/.exec(readFileSync(join(site, 'index.html'), 'utf8'))!;
  const addressOf = (name: string) =>
    encodeURI(name.replace(/(^|\/)index\.html$/, '$1')) + (name.startsWith('data/') ? `?${version}` : '');
  const revisions = Object.fromEntries(files.map(({ name, bytes }) => [addressOf(name), hash(bytes)]));
  const edition: Edition = { id: hash(JSON.stringify(revisions)), files: revisions };

  const filename = join(PACKAGE_ROOT, 'src/site/offline/worker.ts');
  const code = createJiti(filename).transform({ filename, source: readFileSync(filename, 'utf8'), ts: true });
  writeFileSync(join(site, WORKER), `const exports = {}, EDITION = ${JSON.stringify(edition)};\n${code}`);
  return { files: files.length, bytes: files.reduce((sum, { bytes }) => sum + bytes.length, 0) };
}
