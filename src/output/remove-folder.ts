import { rmSync } from 'node:fs';

/** Removes a folder that a killed process may write to for a moment more. Node's retries do not look for new files. */
export function removeFolder(path: string, tries = 5) {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 2 });
  } catch (error) {
    if (tries === 1) throw error;
    removeFolder(path, tries - 1);
  }
}
