import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BIN, ENV } from '../command.ts';

/** Builds one site for all the browser tests: the library and a user's folder, under a base path. */
export default function setup({ provide }) {
  // ROLLBOOK_TEST_SITE names a folder to reuse, built with these same options.
  if (process.env.ROLLBOOK_TEST_SITE) return provide('site', process.env.ROLLBOOK_TEST_SITE);
  const site = mkdtempSync(join(tmpdir(), 'rollbook-site-'));
  const dir = fileURLToPath(new URL('../fixtures/own', import.meta.url));
  execFileSync(process.execPath, [BIN, 'build', '--dir', dir, '--out', site, '--base', '/my-game/'], {
    env: ENV,
    stdio: 'pipe',
  });
  provide('site', site);
  return () => rmSync(site, { recursive: true, force: true });
}
