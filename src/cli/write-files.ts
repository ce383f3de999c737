import { existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Fault } from '../dice/fault.ts';
import { shownPath } from '../library/files.ts';

/** Gives the paths that writing these names would replace, which takes `force`. */
export function refuseTaken(folder: string, names: string[], force = false): string[] {
  const taken = names
    .map((name) => join(folder, name))
    .filter((path) => existsSync(dirname(path)) && lstatSync(path, { throwIfNoEntry: false }));
  const inTheWay = taken.find((path) => lstatSync(path).isDirectory());
  if (inTheWay) throw new Fault(`"${shownPath(inTheWay)}" is a folder. Move it away.`);
  if (taken.length === 0 || force) return taken;
  const lines = taken.slice(0, 10).map((path) => `${shownPath(path)} is there already.`);
  throw new Fault(
    `${lines.join('\n')}\n\nNothing was written. Add --force to replace ${taken.length === 1 ? 'it' : `all ${taken.length}`}.`,
  );
}

/** Writes files, by name, into a folder: all of them or none, and over others only with `force`. */
export function writeFiles(folder: string, files: Map<string, string | Uint8Array>, force = false) {
  const paths = [...files.keys()].map((name) => join(folder, name));
  const undo: (() => void)[] = [];
  let staging: string | undefined;

  function makeFolder(path: string) {
    const made = mkdirSync(path, { recursive: true });
    if (made) undo.push(() => rmSync(made, { recursive: true }));
  }

  try {
    const taken = refuseTaken(folder, [...files.keys()], force);
    makeFolder(folder);
    staging = mkdtempSync(join(folder, '.rollbook-'));
    [...files.values()].forEach((text, at) => {
      const [path, old] = [paths[at]!, join(staging!, String(at))];
      makeFolder(dirname(path));
      if (taken.includes(path)) {
        renameSync(path, old);
        undo.push(() => renameSync(old, path));
      }
      undo.push(() => void (existsSync(path) && rmSync(path)));
      writeFileSync(path, text, { flag: 'wx' });
    });
  } catch (error) {
    for (const step of undo.toReversed()) step();
    if (staging) rmSync(staging, { recursive: true, force: true });
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new Fault(
      `Nothing was written: ${error.message}. Check that "${shownPath(folder)}" is a folder that you can write to.`,
    );
  }
  rmSync(staging, { recursive: true });
}
