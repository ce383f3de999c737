import { existsSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test, vi } from 'vitest';
import { browserFolder } from '../../src/print/browser-folder.ts';
import { writeFiles } from '../support.ts';

vi.mock('node:fs', { spy: true });

test("a browser's folder goes, even if the browser adds a file to it as it dies", () => {
  const { userDataDir, remove } = browserFolder();
  writeFiles(userDataDir, { 'Default/History': '' });
  vi.mocked(rmSync).mockImplementationOnce(() => {
    throw Object.assign(new Error('directory not empty'), { code: 'ENOTEMPTY', syscall: 'rmdir' });
  });
  remove();
  expect(existsSync(dirname(userDataDir))).toBe(false);
});
