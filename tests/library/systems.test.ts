import { cpSync, symlinkSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/library/files.ts';
import { ownTables } from '../../src/library/layers.ts';
import { checkedProject } from '../../src/library/project.ts';
import { ENV, rollbook } from '../command.ts';
import { folderWith } from '../support.ts';

const folder = (systems, files = {}) => folderWith({ 'rollbook.yaml': `systems: [${systems}]`, ...files });
const project = (systems, files) => checkedProject(folder(systems, files));
const credits = ({ pages }) => pages.filter(({ kind }) => kind === 'credit').map(({ slug }) => slug);
const page = (body) => `---\ntitle: Mine\n---\n\n${body}\n`;

// If this fails, name the new folder in src/library/systems.ts, or give the new sheet a system.
test('with no systems, nothing of the library is left but the credits for Rollbook and its pictures', async () => {
  const { library, pages, routes } = await project('');
  expect([...library.tables.keys()]).toEqual([]);
  expect(Object.keys(library.variables).toSorted()).toEqual(['level', 'tier']);
  expect(pages.map(({ name }) => name)).toEqual(['credits/pictures.mdx', 'credits/rollbook.mdx']);
  expect(routes.filter((route) => /^\/(play|rules)\//.test(route))).toEqual([]);
});

test.each([
  ['toolbox', ['toolbox', 'srd', 'pictures', 'rollbook']],
  ['grove', ['grove', 'srd', 'pictures', 'rollbook']],
  ['mini-quests', ['mini-quests', 'pictures', 'rollbook']],
])('%s is sound alone, and carries its own credits', async (system, expected) => {
  expect(credits(await project(system))).toEqual(expected);
});

test('a system brings its tables, rules, sheets and screen, and no others', async () => {
  const { library, pages, routes } = await project('grove');
  expect(new Set([...library.tables.keys()].map((id) => id.split('/')[0]))).toEqual(new Set(['grove']));
  const kinds = pages.filter(({ kind }) => kind !== 'credit').map(({ kind, system }) => `${system} ${kind}`);
  expect(new Set(kinds)).toEqual(new Set(['grove rules', 'grove sheet']));
  expect(routes.filter((route) => route.startsWith('/play/'))).toEqual(['/play/', '/play/grove/']);
});

test('a reference to something that is off names the system to turn on', () => {
  const dir = folder('grove', {
    'tables/mine.yaml': '- "{roll people/npc}"',
    'content/mine.mdx': page('<Table id="mini-quests/shop" />\n\n[a](start/oracles.md)\n[b](/rules/mini-quests/)'),
  });
  const fix = (system) => `It comes with a system that is off. Add ${system} to "systems" in rollbook.yaml.`;
  expect(rollbook(['check'], dir).stderr.split('\n').slice(0, -3)).toEqual([
    `content/mine.mdx:5: There is no table "mini-quests/shop". ${fix('mini-quests')}`,
    `content/mine.mdx:7: There is no page "start/oracles.md". ${fix('toolbox')}`,
    `content/mine.mdx:8: The site has no page "/rules/mini-quests/". ${fix('mini-quests')}`,
    `tables/mine.yaml:1: There is no table "people/npc". ${fix('toolbox')}`,
  ]);
});

test("a user's table stays, even under the id of one that is off", async () => {
  const { library } = await project('', { 'tables/oracle/standard.yaml': '[Aye, Nay]', 'tables/mine.yaml': '[a, b]' });
  expect([...library.tables.keys()]).toEqual(['mine', 'oracle/standard']);
  expect(ownTables(library)).toEqual(['mine']);
});

test("a user's credits stand beside ours, and never replace one", async () => {
  const built = await project('grove', {
    'content/credits/grove.md': page('Mine.'),
    'content/credits/zine.md': page('Z.'),
  });
  expect(credits(built)).toEqual(['grove', 'srd', 'pictures', 'rollbook', 'grove-own', 'zine']);
});

test('in a checkout, the config turns our systems off and keeps the tables that were added', () => {
  const dir = folder('', { 'tables/mine/finds.yaml': '[a, b]' });
  for (const name of ['bin', 'src', 'tables', 'package.json']) {
    cpSync(join(PACKAGE_ROOT, name), join(dir, name), { recursive: true });
  }
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(dir, 'node_modules'), 'junction');
  const { stdout } = spawnSync(process.execPath, ['bin/rollbook.js', 'show', '--json'], { cwd: dir, env: ENV });
  expect(JSON.parse(stdout).map(({ id }) => id)).toEqual(['mine/finds']);
});
