import { createHash } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createJiti } from 'jiti';
import { filesIn, PACKAGE_ROOT, type SourceFile } from '../library/files.ts';
import { fontsFor } from './fonts.ts';
import { spareEngine } from './search-index.ts';
import type { Edition } from '../app/offline/worker.ts';

export const WORKER = 'sw.js';

// Pagefind's ready-made interfaces go unused.
const UNNEEDED = /\.(pdf|woff)$|^search-index\/pagefind-(.*ui|highlight)\./i;

const routeOf = (name: string) => name.replace(/(^|\/)index\.html$/, '$1');

const hash = (bytes: Buffer | string) => createHash('sha256').update(bytes).digest('hex').slice(0, 12);

/** The files that came from `public/`, and the base path that pages link to them under. */
export interface PublicFiles {
  base: string;
  names: string[];
}

const LARGEST_PUBLIC_FILE = 2_000_000;
/** What our pages load without naming it. */
const LOADED = /\.(?:js|css|woff2)$|^(?:data|icons|search-index)\//;

const read = ({ name, path }: SourceFile) => ({ name, bytes: readFileSync(path) });

/** Our pages and what they use. The project's other pages, and a host's files such as `_headers`, are not ours to save. */
function filesToKeep(site: string, base: string, isPublic: Set<string>) {
  const spare = spareEngine(site);
  const all = filesIn(site).filter(({ name }) => name !== WORKER && name !== spare && !UNNEEDED.test(name));
  const pages = all
    .filter(({ name }) => name.endsWith('.html') && !isPublic.has(name))
    .map(read)
    .filter(
      ({ name, bytes }) =>
        /^(?:index|404)\.html$/.test(name) || bytes.includes('<meta name="generator" content="Rollbook">'),
    );
  const links = new Set(
    pages.flatMap(({ bytes }) => String(bytes).match(/(?<=\b(?:src|href|srcset)=")[^"#?]+/g) ?? []),
  );
  const isLinked = (name: string) => [routeOf(name), encodeURI(routeOf(name))].some((route) => links.has(base + route));
  const used = all.filter(({ name, path }) => {
    if (isPublic.has(name)) return isLinked(name) && statSync(path).size <= LARGEST_PUBLIC_FILE;
    return !name.endsWith('.html') && (LOADED.test(name) || isLinked(name));
  });
  const files = [...pages, ...used.map(read)];
  const textOf = (kind: RegExp) => files.flatMap(({ name, bytes }) => (kind.test(name) ? String(bytes) : [])).join('');
  // Scripts speak English, whatever alphabets their libraries list.
  const fonts = fontsFor(textOf(/\.html$|^data\//), textOf(/\.css$/));
  return files.filter(({ name }) => !name.endsWith('.woff2') || fonts.has(basename(name)));
}

/** Gives a built site its service worker, and says how much that keeps on a device. */
export function addWorker(site: string, copied: PublicFiles): { files: number; bytes: number } {
  const isPublic = new Set(copied.names);
  const files = filesToKeep(site, copied.base, isPublic);
  const [, version] = /name="tables-version" content="(\w+)"/.exec(
    readFileSync(join(site, 'tables/index.html'), 'utf8'),
  )!;
  const addressOf = (name: string) =>
    encodeURI(routeOf(name)) + (name.startsWith('data/') && !isPublic.has(name) ? `?${version}` : '');
  const revisions = Object.fromEntries(files.map(({ name, bytes }) => [addressOf(name), hash(bytes)]));
  const edition: Edition = { id: hash(JSON.stringify(revisions)), files: revisions };

  const filename = join(PACKAGE_ROOT, 'src/app/offline/worker.ts');
  const code = createJiti(filename).transform({ filename, source: readFileSync(filename, 'utf8'), ts: true });
  writeFileSync(join(site, WORKER), `const exports = {}, EDITION = ${JSON.stringify(edition)};\n${code}`);
  return { files: files.length, bytes: files.reduce((sum, { bytes }) => sum + bytes.length, 0) };
}
