import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Fault } from '../dice/fault.ts';
import { shownPath } from '../library/files.ts';

/** Marks a folder as a build of ours, and says how to serve it. */
const STAMP = '.rollbook.json';

export interface Stamp {
  base: string;
}

export const outputFolder = ({ dir, out }: { dir: string; out?: string }): string => resolve(out ?? join(dir, 'dist'));

export function stampOf(folder: string): Stamp | undefined {
  const path = join(folder, STAMP);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

export function refuseForeignFolder(folder: string) {
  if (!existsSync(folder) || (statSync(folder).isDirectory() && (stampOf(folder) || readdirSync(folder).length === 0)))
    return;
  throw new Fault(
    `"${shownPath(folder)}" holds files that Rollbook did not build. Choose a new or empty folder with --out.`,
  );
}

function move(from: string, to: string) {
  try {
    renameSync(from, to);
  } catch {
    // The temporary folder may be on another disk.
    cpSync(from, to, { recursive: true });
  }
}

/** Swaps a finished site in by renaming, so that the folder never holds half a build. */
export function publish(site: string, folder: string, stamp: Stamp) {
  refuseForeignFolder(folder);
  mkdirSync(dirname(folder), { recursive: true });
  const staging = mkdtempSync(join(dirname(folder), '.rollbook-'));
  try {
    move(site, join(staging, 'new'));
    writeFileSync(join(staging, 'new', STAMP), JSON.stringify(stamp));
    if (existsSync(folder)) renameSync(folder, join(staging, 'old'));
    renameSync(join(staging, 'new'), folder);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
