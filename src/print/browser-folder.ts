// A temporary folder for all that one browser writes, so that even a killed browser leaves nothing behind.
import { lstatSync, mkdtempSync, readlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { removeFolder } from '../output/remove-folder.ts';

/** Chromium makes a socket 45 characters below TMPDIR, and will not start if its path passes 107. */
const LONGEST_TMPDIR = 60;

export function browserFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-'));
  const userDataDir = join(folder, 'profile');
  const env = Buffer.byteLength(folder) <= LONGEST_TMPDIR ? { ...process.env, TMPDIR: folder } : process.env;

  function remove() {
    // The profile links to that socket, wherever it is.
    const link = join(userDataDir, 'SingletonSocket');
    const socket = lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() ? [dirname(readlinkSync(link))] : [];
    for (const path of [...socket, folder]) removeFolder(path);
  }
  return { userDataDir, env, remove };
}
