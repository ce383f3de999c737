import { existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../../library/files.ts';

/** Unlike a copy, this takes no permissions from a package that is installed read-only. */
export function put(path: string, bytes: Uint8Array | string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
}

export type Files = Map<string, Uint8Array>;

export function putAll(folder: string, files: Files) {
  for (const [name, bytes] of files) put(join(folder, name), bytes);
}

/**
 * Links each dependency by itself, because beside a project's own packages ours lie in more than one node_modules.
 * Gives their versions.
 */
export function linkDependencies(work: string): string[] {
  const versions: string[] = [];
  const manifest = join(PACKAGE_ROOT, 'package.json');
  const { resolve } = createRequire(manifest);
  for (const name of Object.keys(JSON.parse(readFileSync(manifest, 'utf8')).dependencies)) {
    const found = resolve
      .paths(name)
      ?.map((modules) => join(modules, name))
      .find(existsSync);
    if (!found) continue;
    const link = join(work, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(found), link, 'junction');
    versions.push(JSON.parse(readFileSync(join(found, 'package.json'), 'utf8')).version);
  }
  return versions;
}
