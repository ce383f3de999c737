import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exampleGame } from '../../scripts/example-game.js';
import { rollbook } from '../command.ts';
import { folderWith, writeFiles } from '../support.ts';
import { hosted } from './hosting-support.ts';
import { BASE, noWorker, players, soon } from './player.ts';
import { eventually, started } from './server-commands.ts';

const visit = players();
const files = exampleGame();
files['rollbook.yaml'] += 'systems: []\n';
const edited = (name, from, to) => ({ [name]: files[name].replace(from, to) });

async function crosses(tab, face) {
  await tab.useRealDice();
  await tab.tap('Cross');
  await tab.throws(face);
}

test('the game in the docs is played, saved and undone, from a folder with nothing installed', async () => {
  const dir = folderWith(files);
  expect(rollbook(['build', '--no-pdf', '--base', BASE], dir)).toMatchObject({ status: 0 });
  const { url } = await hosted(join(dir, 'dist'), { intercept: noWorker });
  const tab = await visit('/play/ferry/', { root: url });
  await crosses(tab, 4);
  await soon(() => tab.text('.status dd')).toBe('1\n5');
  await crosses(tab, 1);
  await soon(() => tab.text('.status dd')).toBe('2\n7');
  await tab.saved();
  await tab.go('/play/ferry/');
  await tab.tap('Undo the crossing');
  await soon(() => tab.text('.status dd')).toBe('1\n5');
  await tab.go('/journal/');
  await soon(() => tab.text('main')).toContain('A bride pays 5 sp');
  await tab.go('/print/campaign/');
  await soon(() => tab.text('.story')).toContain('A bride pays 5 sp');
});

test('dev takes up a new game, and follows its rules and its screen', async () => {
  const dir = folderWith({ ...files, 'rollbook.yaml': 'systems: []' });
  const { root } = await started('dev', '--dir', dir, '--port', '0', '--base', BASE);
  writeFiles(dir, { 'rollbook.yaml': files['rollbook.yaml'] });
  await eventually(async () => (await fetch(`${root}play/ferry/`).catch(() => {}))?.status).toBe(200);
  const tab = await visit('/play/ferry/', { root });
  const shown = (selector) => eventually(() => tab.text(selector).catch(() => ''));
  writeFiles(dir, edited('games/ferry/Screen.tsx', 'Silver:', 'Purse:'));
  await shown('.status dt').toBe('Crossings\nPurse');
  writeFiles(dir, edited('games/ferry/index.ts', 'The Night Ferry', 'The Last Ferry'));
  await shown('h1').toBe('The Last Ferry');
  await tab.go('/play/ferry/');
  await crosses(tab, 2);
  await soon(() => tab.text('.status dd')).toBe('1\n2');
});

test.each([
  ['tables/ferry/passenger.yaml', 'pays 5]', 'pyas 5]', /passenger\.yaml:\d+: .*"pyas 5".*pays/],
  ['games/ferry/index.ts', "tables: ['ferry/passenger", "tables: ['ferry/pasenger", /index\.ts:1: .*ferry\/passenger/],
  ['games/ferry/index.ts', 'summary:', 'sumary:', /index\.ts:1: This game has no "summary"/],
  ['games/ferry/index.ts', 'export default', 'export const ferry =', /index\.ts:1: This game|exports no game/],
  ['rollbook.yaml', 'games/ferry', 'games/fery', /rollbook\.yaml:1: There is no game at "games\/fery"/],
])('check names the slip when %s has %s as %s', (name, from, to, message) => {
  const { status, stderr } = rollbook(['check'], folderWith({ ...files, ...edited(name, from, to) }));
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
});
