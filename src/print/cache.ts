import { createHash, randomUUID } from 'node:crypto';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { filesIn, PACKAGE_ROOT } from '../library/files.ts';
import type { Printed } from './tab.ts';

export interface Entry extends Printed {
  /** A hash of all that it was printed from. */
  inputs: string;
}

export const hashOf = (...inputs: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(inputs)).digest('hex');

/** Changes with our printing code and with the browser, whose file tells of an update without being started. */
export function printerHash(browser: string): string {
  const ours = ['package.json', 'src/library/paper.ts'].map((name) => join(PACKAGE_ROOT, name));
  const code = [...ours, ...filesIn(join(PACKAGE_ROOT, 'src/print')).map(({ path }) => path)];
  const { size, mtimeMs } = statSync(browser);
  return hashOf(realpathSync(browser), size, mtimeMs, ...code.map((path) => readFileSync(path, 'utf8')));
}

/** The last printing of each file. Losing any of it costs only time. */
export class Cache {
  private readonly folder: string;

  constructor(dir: string) {
    this.folder = join(dir, '.rollbook-cache');
  }

  read(name: string): Entry | undefined {
    try {
      return deserialize(readFileSync(join(this.folder, hashOf(name))));
    } catch {
      return undefined;
    }
  }

  write(name: string, entry: Entry) {
    this.ifWritable(() => {
      const draft = join(this.folder, randomUUID());
      writeFileSync(draft, serialize(entry));
      renameSync(draft, join(this.folder, hashOf(name)));
    });
  }

  /** Makes the folder, and drops every entry but these. */
  keepOnly(names: string[]) {
    this.ifWritable(() => {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(join(this.folder, '.gitignore'), '*\n');
      const kept = new Set(['.gitignore', ...names.map((name) => hashOf(name))]);
      for (const file of readdirSync(this.folder)) if (!kept.has(file)) rmSync(join(this.folder, file));
    });
  }

  // A folder that is read-only, or that another build is pruning, still builds.
  private ifWritable(change: () => void) {
    try {
      change();
    } catch (error) {
      if (!['EACCES', 'EPERM', 'EROFS', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  }
}
