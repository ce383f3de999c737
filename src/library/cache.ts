import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

export function hashOf(...inputs: unknown[]): string {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(input instanceof Uint8Array ? input : `${JSON.stringify(input)}\n`);
  return hash.digest('hex');
}

/** Slow work of one kind, kept by name in a project's folder. Losing any of it costs only time. */
export class Cache<Entry> {
  private readonly root: string;
  private readonly folder: string;

  constructor(dir: string, kind: string) {
    this.root = join(dir, '.rollbook-cache');
    this.folder = join(this.root, kind);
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
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(join(this.root, '.gitignore'), '*\n');
      const draft = join(this.folder, randomUUID());
      writeFileSync(draft, serialize(entry));
      renameSync(draft, join(this.folder, hashOf(name)));
    });
  }

  keepOnly(names: string[]) {
    const kept = new Set(names.map((name) => hashOf(name)));
    this.ifWritable(() => {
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
