// Takes an installed Rollbook from an empty folder to a site and sheets, and reads what comes out.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { extractText } from 'unpdf';
import { tryMarsh, tryOneHour } from './try-marsh.js';

const TIMEOUT_MS = 600_000;
const settings = (title, systems) => `title: ${title}\naccent: "#1f3f8c"\npapers: [a4]\nsystems: [${systems}]\n`;

async function readSite(dist) {
  const read = (name) => readFileSync(join(dist, name), 'utf8');
  assert.match(read('index.html'), /<title>Fen &amp; Ferry<\/title>/);
  assert.match(read('index.html'), /--light-accent: ?#1f3f8c/);
  assert.match(read('icon.svg'), /#1f3f8c/);
  assert.match(read('rules/marsh/index.html'), /Too Late/);
  assert.match(read('tables/tolls/index.html'), /A tooth/);
  assert.match(read('credits/index.html'), /Daniele[^]*System Reference Document/);
  assert.doesNotMatch(read('credits/index.html'), /Bimler|Greyhaze/);
  assert.equal(JSON.parse(read('schemas/table.json')).title, 'Rollbook table');
  assert.deepEqual(readdirSync(join(dist, 'play')), ['grove', 'index.html']);
  assert.deepEqual(readdirSync(join(dist, 'pdf')), ['a4', 'thumbnails']);
  assert.ok(existsSync(join(dist, 'search-index/pagefind.js')), 'The search index is missing.');

  for (const page of readdirSync(dist, { recursive: true }).filter((name) => name.endsWith('.html'))) {
    for (const [, path] of read(page).matchAll(/ (?:href|src)="(\/[^"#?]*)/g)) {
      assert.ok(existsSync(join(dist, decodeURI(path))), `${page} links to ${path}, which was not built.`);
    }
  }
  const { totalPages, text } = await extractText(new Uint8Array(readFileSync(join(dist, 'pdf/a4/marsh-log.pdf'))));
  assert.equal(totalPages, 1);
  assert.match(text[0], /Marsh Log[^]*Rotten Planks[^]*one stilt/i);
}

async function tryDev(command, game) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const configure = (title) => writeFileSync(join(game, 'rollbook.yaml'), settings(title, ''));
  configure('Before');
  const dev = spawn(command, ['dev', '--host', '--port', '0'], { cwd: game, stdio: ['ignore', 'pipe', 'inherit'] });
  const stopped = once(dev, 'exit');
  try {
    const [line] = await once(createInterface(dev.stdout), 'line', { signal });
    const address = /http:\S+/.exec(line)[0].replace('localhost', '127.0.0.1');
    const home = async () => (await fetch(address, { signal })).text();
    assert.match(await home(), /<title>Before<[^]*Marsh Crossing/);
    assert.doesNotMatch(await home(), /\/play\/\w|data-oracle/);
    const scripts = [...(await home()).matchAll(/<script type="module" src="([^"]+)"/g)].map(([, src]) => src);
    assert.match(scripts.join(), /Site\.astro/);
    for (const src of scripts) assert.equal((await fetch(new URL(src, address), { signal })).status, 200, src);
    await tryOneHour(address);
    configure('After');
    while (!(await home()).includes('<title>After<')) await setTimeout(500);
  } finally {
    dev.kill();
    await stopped;
  }
}

export async function tryCommands(command, parent) {
  const game = join(parent, 'my game');
  const run = (cwd, ...words) =>
    execFileSync(command, words, { cwd, encoding: 'utf8', timeout: TIMEOUT_MS, stdio: ['ignore', 'pipe', 'inherit'] });

  assert.match(run(parent, 'init', 'my game'), /Made {2}\.gitignore/);
  assert.match(run(game, 'check'), /^\d{3} tables and \d+ pages are sound/);
  writeFileSync(join(game, 'rollbook.yaml'), settings('Fen & Ferry', 'grove'));
  assert.match(run(game, 'roll', 'marsh/crossing', '--dice', '3,3,3'), /the reeds hold one stilt/);
  writeFileSync(join(game, 'tables/tolls.csv'), 'd4,Toll\n1-3,A song\n4,A tooth\n');
  run(game, 'build');
  await readSite(join(game, 'dist'));
  await tryMarsh(game, () => run(game, 'build', '--no-pdf'));
  await tryDev(command, game);
  console.log('The installed package works: init, check, roll, build, a game on its sheet, and dev.');
}
