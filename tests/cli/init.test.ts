import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from '../../src/library/files.ts';
import { checkedProject } from '../../src/library/project.ts';
import { rollbook } from '../command.ts';
import { folderWith, writeFiles } from '../support.ts';

function started(name = 'fen game') {
  const parent = folderWith();
  return { ...rollbook(['init', name], parent), dir: join(parent, name) };
}

test('init names the site after its folder, and says what to do next', async () => {
  const { stdout, dir } = started("ada's $& fen #2");
  expect(stdout).toMatch(/Next:\n {2}cd "ada's \$& fen #2"\n.* roll marsh\/crossing\n.* dev\n/);
  expect((await checkedProject(dir)).config.title).toBe("Ada's $& Fen #2");
  expect(readFileSync(join(dir, '.gitignore'), 'utf8')).toContain('dist/');
});

test('the example has tables, rules and a sheet, and needs none of the library', async () => {
  const { dir } = started();
  writeFiles(dir, { 'rollbook.yaml': 'systems: []' });
  const { library, pages } = await checkedProject(dir);
  expect([...library.tables.keys()]).toEqual(
    ['crossing', 'flotsam', 'landfall', 'night', 'reeds'].map((name) => `marsh/${name}`),
  );
  expect(new Set(pages.map(({ kind }) => kind))).toEqual(new Set(['rules', 'sheet', 'credit']));
});

test('every YAML file points an editor to a schema that is in the folder', () => {
  const files = filesIn(started().dir).filter(({ name }) => name.endsWith('.yaml'));
  const found = files.map(({ path }) =>
    existsSync(join(dirname(path), /\$schema=(.+)/.exec(readFileSync(path, 'utf8'))[1])),
  );
  expect(found).toEqual(Array(7).fill(true));
});

test('init overwrites nothing', () => {
  const mine = { '.gitignore': 'secrets\n', 'tables/marsh/flotsam.yaml': '[a boot]' };
  const dir = folderWith(mine);
  expect(rollbook(['init'], dir).stdout).toContain('Kept  .gitignore (it was there already)');
  for (const [name, text] of Object.entries(mine)) expect(readFileSync(join(dir, name), 'utf8')).toBe(text);
});

test('a second init restores the schemas, but not examples that were deleted', () => {
  const { dir } = started();
  for (const name of ['schemas', 'tables']) rmSync(join(dir, name), { recursive: true });
  rollbook(['init', dir]);
  expect(['schemas/table.json', 'tables'].map((name) => existsSync(join(dir, name)))).toEqual([true, false]);
});

test('init refuses a file in place of a folder, and Rollbook itself', () => {
  expect(rollbook(['init', 'notes'], folderWith({ notes: 'mine' }))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^"notes.*" cannot be written \(a file stands where a folder must go\)/),
  });
  expect(rollbook(['init']).stderr).toBe(
    'This folder is Rollbook itself. Name a new one, as in: rollbook init ../my-game\n',
  );
});
