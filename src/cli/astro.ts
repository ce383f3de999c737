// Runs Astro on a folder: with its own config if that has rollbook() in it, or else with one that we supply.
import { mkdirSync, mkdtempSync, realpathSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { AstroInlineConfig, AstroIntegration } from 'astro';
import { Fault } from '../dice/fault.ts';
import rollbook from '../index.ts';
import { carrying, type Command } from '../integration/command.ts';
import type { Options } from '../library/config.ts';
import { PACKAGE_ROOT } from '../library/files.ts';
import { PUBLIC } from '../library/public.ts';
import { asBase } from '../output/paths.ts';
import { removeFolder } from '../output/remove-folder.ts';
import { exitOnSignals } from './signals.ts';

export function basePath(typed: string): string {
  if (/^[\w.~/-]*$/.test(typed) && !/(^|\/)\./.test(typed)) return asBase(typed);
  throw new Fault(`"${typed}" cannot be a base path. Use letters, digits and hyphens, as in /my-game/.`);
}

/** An empty folder, which lasts as long as the command. */
export function workFolder(prefix: string): string {
  exitOnSignals();
  const work = realpathSync(mkdtempSync(prefix));
  // On exit rather than in a finally, so that Ctrl+C cleans up too.
  process.once('exit', () => removeFolder(work));
  return work;
}

/** A root for Astro, which writes in its root and imports itself from there. */
function spareRoot(): string {
  const root = workFolder(join(tmpdir(), 'rollbook-'));
  mkdirSync(join(root, 'node_modules/@astrojs'), { recursive: true });
  for (const name of ['astro', '@astrojs/mdx']) {
    const installed = dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
    symlinkSync(installed, join(root, 'node_modules', name), 'junction');
  }
  symlinkSync(PACKAGE_ROOT, join(root, 'node_modules/rollbook'), 'junction');
  return root;
}

export interface Run extends Command {
  /** What the folder's own config gives to rollbook(), if it has one. */
  options?: Options;
  /** As it was typed. */
  base?: string;
}

export const rootFor = ({ dir, options }: Run): string => (options ? realpathSync(dir) : spareRoot());

/** Astro, and what to run it with. `settledBase` gives the base path once Astro has read the config. */
export async function astroFor({ options, base, ...command }: Run, root: string) {
  Object.assign(process.env, { ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true' });
  const dir = realpathSync(command.dir);
  const supplied: AstroInlineConfig = {
    configFile: false,
    publicDir: join(dir, PUBLIC),
    build: { assets: 'assets' },
    devToolbar: { enabled: false },
  };
  let settled = '/';
  const listener: AstroIntegration = {
    name: 'rollbook-base',
    hooks: { 'astro:config:done': (done) => void (settled = basePath(done.config.base)) },
  };
  const config: AstroInlineConfig = {
    ...(options ? {} : supplied),
    ...(base && { base: basePath(base) }),
    root,
    logLevel: 'error',
    integrations: [carrying({ ...command, dir }), listener, ...(options ? [] : [rollbook()])],
  };
  return { astro: await import('astro'), config, settledBase: () => settled };
}
