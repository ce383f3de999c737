import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/library/files.ts';

const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

export const versionOf = (name: string, root: string): string => manifestIn(join(root, 'node_modules', name)).version;

/** Starlight 0.37 is the last for Astro 5. */
export const PEERS = {
  '@astrojs/starlight': '0.37',
  'md-to-pdf': '5',
  '@dice-roller/rpg-dice-roller': '5',
  lighthouse: '12',
};

export function installPeers(folder: string) {
  // Starlight gets the very Astro and MDX that we build with.
  const shared = ['astro', '@astrojs/mdx', 'style-to-object', 'unifont'].map((name) => [
    name,
    versionOf(name, PACKAGE_ROOT),
  ]);
  const dependencies = { ...PEERS, ...Object.fromEntries(shared) };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', dependencies }));
  // Without install scripts, md-to-pdf downloads no browser.
  execSync('npm install --ignore-scripts --no-audit --no-fund --loglevel=error', { cwd: folder, stdio: [0, 2, 2] });
}
