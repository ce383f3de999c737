import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/library/files.ts';

export const BIN = join(PACKAGE_ROOT, 'bin/rollbook.js');

// Vitest's own variables, BASE_URL among them, would leak into a build.
const {
  BASE_URL: _base,
  MODE: _mode,
  DEV: _dev,
  PROD: _prod,
  SSR: _ssr,
  NODE_ENV: _env,
  VITEST: _vitest,
  ...outside
} = process.env;
export const ENV = outside;

export const rollbook = (words, cwd = PACKAGE_ROOT, env = {}) =>
  spawnSync(process.execPath, [BIN, ...words], { cwd, encoding: 'utf8', maxBuffer: 2 ** 28, env: { ...ENV, ...env } });
