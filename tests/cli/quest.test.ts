import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rollbook } from '../command.ts';
import { builtIn, folderWith } from '../support.ts';

test('--json gives a line for each seed, the same wherever the count starts', () => {
  const dir = folderWith();
  const lines = (...words) =>
    rollbook(['quest', '--json', '--level', '5', ...words], dir)
      .stdout.trim()
      .split('\n');
  const three = lines('--seed', '41', '--times', '3');
  const quests = three.map((line) => JSON.parse(line));
  expect(quests.map(({ seed }) => seed)).toEqual([41, 42, 43]);
  expect(lines('--seed', '43')).toEqual([three[2]]);
  for (const { title, monsters, map } of quests) {
    expect(title).toMatch(/^\p{Lu}/u);
    expect(monsters.filter((name) => builtIn().compendium.find('monster', name)).length).toBeGreaterThanOrEqual(3);
    expect([map.start, map.boss, ...map.storyPoints].map(({ x, y }) => map.rows[y][x]).join('')).toBe('.......');
  }
  expect(readdirSync(dir).filter((name) => !name.startsWith('.'))).toEqual([]);
});

test.each([
  ['--seed dragon', 'Give a whole number from 0 to 999999999.'],
  ['--level 21', 'Give a whole number from 1 to 20.'],
  ['--heroes 3', 'Give a whole number from 1 to 2.'],
  ['--times 2', '--times goes with --json.'],
  ['--json --out a.pdf', '--json makes no PDF'],
  ['--out mine.pdf', 'mine.pdf is there already.'],
  ['--seed 1', 'A quest needs the Battlemap Crawl.'],
])('quest %s is refused, and nothing is written', (words, message) => {
  const dir = folderWith({ 'mine.pdf': 'pencilled', 'rollbook.yaml': 'systems: [grove]' });
  const { status, stderr } = rollbook(['quest', ...words.split(' ')], dir);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(readdirSync(dir).filter((name) => !name.startsWith('.'))).toEqual(['mine.pdf', 'rollbook.yaml']);
  expect(readFileSync(join(dir, 'mine.pdf'), 'utf8')).toBe('pencilled');
});
