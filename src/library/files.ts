import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Fault } from '../dice/fault.ts';
import { textFrom } from '../formats/bytes.ts';
import { requireSmall, typeOf } from '../formats/file-types.ts';
import { inOrder } from '../table/order.ts';
import { refuseProblems, type Problem } from '../table/problem.ts';

export const PACKAGE_ROOT = resolve(fileURLToPath(new URL('../..', import.meta.url)));

export interface SourceFile {
  /** What to read in place of the file's own text. */
  text?: string;
  /** Its path inside `tables/` or `content/`, with forward slashes. */
  name: string;
  path: string;
}

/** The folders that make up a project: the built-in library, then the user's own. */
export function rootsOf(dir: string): string[] {
  if (!existsSync(dir)) throw new Fault(`There is no folder "${dir}". Check the path after --dir.`);
  return [...new Set([PACKAGE_ROOT, resolve(dir)].map((root) => realpathSync(root)))];
}

/** What a link leads to, or why it leads nowhere. */
function followed(path: string): Stats | string {
  try {
    return statSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ELOOP') return 'This link leads round to itself. Mend it, or remove it.';
    if (code !== 'ENOENT' && code !== 'ENOTDIR') throw error;
    return `This link leads to "${readlinkSync(path)}", which is not there. Mend it, or remove it.`;
  }
}

/** The files under a folder, less hidden ones and editors' copies. A broken link joins `problems`, or is refused. */
export function filesIn(folder: string, problems?: Problem[]): SourceFile[] {
  const broken: Problem[] = problems ?? [];

  function walk(path: string, name: string, above: string[]): SourceFile[] {
    const fail = (message: string) => (broken.push({ file: shownPath(path), line: 1, message }), []);
    const stats = followed(path);
    if (typeof stats === 'string') return fail(stats);
    if (!stats.isDirectory()) return stats.isFile() && name ? [{ name, path }] : [];
    const real = realpathSync(path);
    if (above.includes(real)) return fail('This link leads to a folder that holds it. Remove it.');
    return readdirSync(path)
      .filter((child) => !/^[.~]|~$/.test(child))
      .flatMap((child) => walk(join(path, child), name ? `${name}/${child}` : child, [...above, real]));
  }

  const files = lstatSync(folder, { throwIfNoEntry: false }) ? walk(folder, '', []) : [];
  if (!problems) refuseProblems(broken);
  return files.toSorted((a, b) => inOrder(a.name, b.name));
}

/** A path as the user would type it from where they are. */
export function shownPath(path: string): string {
  const near = relative('.', path);
  return near.startsWith('..') || isAbsolute(near) ? path : near;
}

export function readText(path: string): string {
  requireSmall(statSync(path).size, typeOf(path) === 'json');
  return textFrom(readFileSync(path));
}
