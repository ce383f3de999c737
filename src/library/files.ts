import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Fault } from '../dice/fault.ts';
import { textFrom } from '../formats/bytes.ts';
import { inOrder } from '../table/order.ts';

export const PACKAGE_ROOT = resolve(fileURLToPath(new URL('../..', import.meta.url)));

const LARGEST = 2_000_000;

export interface SourceFile {
  /** Its path inside `tables/` or `content/`, with forward slashes. */
  name: string;
  path: string;
}

/** The folders that make up a project: the built-in library, then the user's own. */
export function rootsOf(dir: string): string[] {
  if (!existsSync(dir)) throw new Fault(`There is no folder "${dir}". Check the path after --dir.`);
  return [...new Set([PACKAGE_ROOT, resolve(dir)].map((root) => realpathSync(root)))];
}

export function filesIn(folder: string): SourceFile[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => ({ name: name.split(sep).join('/'), path: join(folder, name) }))
    .filter(({ name }) => !/(^|\/)[.~]|~$/.test(name))
    .filter(({ path }) => statSync(path, { throwIfNoEntry: false })?.isFile())
    .toSorted((a, b) => inOrder(a.name, b.name));
}

/** A path as the user would type it from where they are. */
export function shownPath(path: string): string {
  const near = relative('.', path);
  return near.startsWith('..') || isAbsolute(near) ? path : near;
}

/** "Road Finds/Night.yaml" has the id "road-finds/night". */
export function idOf(name: string): string {
  return name
    .replace(/\.[^./]*$/, '')
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}/_-]+/gu, '-')
    .replace(/(?<=[^/])-(?=\/|$)/g, '');
}

export function readText(path: string): string {
  if (statSync(path).size > LARGEST) throw new Fault('This file is over 2 MB. Split it into smaller ones.');
  return textFrom(readFileSync(path));
}
