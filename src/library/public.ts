import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Fault } from '../dice/fault.ts';
import { shownPath, type SourceFile } from './files.ts';

export const PUBLIC = 'public';

/** The file that marks a folder as a built site. */
export const STAMP = '.rollbook.json';

/** The file that marks a folder of campaigns' copies, which no link may bring into a site. */
export const PRIVATE = '.rollbook-private';

const isPrivate = (path: string) => existsSync(join(dirname(realpathSync(path)), PRIVATE));

const LEFT_OUT = /^(\.git|\.DS_Store|Thumbs\.db|desktop\.ini)$/i;

function filesUnder(folder: string, prefix: string, above: string[]): SourceFile[] {
  // A site that was built here, as with --out public, is no part of the next one.
  if (existsSync(join(folder, STAMP))) return [];
  const real = realpathSync(folder);
  if (above.includes(real)) throw new Fault(`"${shownPath(folder)}" is a link to a folder that holds it. Remove it.`);
  return readdirSync(folder)
    .filter((name) => !LEFT_OUT.test(name))
    .toSorted()
    .flatMap((name) => {
      const path = join(folder, name);
      const entry = statSync(path, { throwIfNoEntry: false });
      if (!entry) throw new Fault(`"${shownPath(path)}" is a link that leads nowhere. Mend it or remove it.`);
      if (entry.isDirectory()) return filesUnder(path, `${prefix}${name}/`, [...above, real]);
      return entry.isFile() && !isPrivate(path) ? { name: prefix + name, path } : [];
    });
}

/** The files of a project's `public/`, each named by its path in the site. */
export function publicFiles(dir: string): SourceFile[] {
  const folder = join(dir, PUBLIC);
  return existsSync(folder) ? filesUnder(folder, '', []) : [];
}
