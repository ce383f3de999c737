import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exampleGame } from '../../scripts/example-game.js';
import { rollbook } from '../command.ts';
import { readPage } from '../compat/html.ts';
import { lacking } from '../compat/support.ts';
import { folderWith } from '../support.ts';
import { hosted } from './hosting-support.ts';
import { BASE, noWorker, players } from './player.ts';

const visit = players();

test("a site's accent and an outside game's colours follow the device and the picker, in CSS that old browsers read", async () => {
  const files = exampleGame();
  const dir = folderWith({
    ...files,
    'rollbook.yaml': `${files['rollbook.yaml']}systems: []\naccent: '#ffff00'\n`,
    'games/ferry/index.ts': files['games/ferry/index.ts'].replace('summary:', "styles: 'ferry.css', summary:"),
    'games/ferry/ferry.css': '.status { dd { color: light-dark(#010203, #040506) } }',
  });
  expect(rollbook(['build', '--no-pdf', '--base', BASE], dir)).toMatchObject({ status: 0 });
  const { features } = readPage(readFileSync(join(dir, 'dist/play/ferry/index.html'), 'utf8'));
  expect(features.filter((one) => one.startsWith('css.') && lacking(one).length > 0)).toEqual([]);

  const { url } = await hosted(join(dir, 'dist'), { intercept: noWorker });
  const { page } = await visit('/play/ferry/', { root: url });
  const colourOf = (selector) => page.$eval(selector, (one) => getComputedStyle(one).color);
  for (const [device, picked, isDark] of [
    ['light', '', false],
    ['dark', '', true],
    ['dark', 'light', false],
    ['light', 'dark', true],
  ]) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: device }]);
    await page.select('[data-preference=theme]', picked);
    expect(await colourOf('.status dd')).toBe(isDark ? 'rgb(4, 5, 6)' : 'rgb(1, 2, 3)');
    // Yellow stands as it is on the dark ground, and is darkened for the light one.
    expect(await colourOf('.brand .icon')).toMatch(isDark ? 'rgb(255, 255, 0)' : /^rgb\((1?\d\d), \1, 0\)$/);
  }
  await page.emulateMediaType('print');
  expect(await colourOf('.brand .icon')).toBe('rgb(0, 0, 0)');
});

test('the Level menu stays open while it is used, and closes on Escape, its button or a tap elsewhere', async () => {
  const tab = await visit('/play/villain/');
  const isOpen = () => tab.page.$eval('#settings', (menu) => menu.checkVisibility());
  for (const close of [
    () => tab.page.keyboard.press('Escape'),
    () => tab.tap('Level 1'),
    () => tab.page.mouse.click(4, 300),
  ]) {
    await tab.tap('Level 1');
    await tab.page.click('#settings', { offset: { x: 5, y: 5 } });
    await tab.page.focus('[data-preference=dice]');
    expect(await isOpen()).toBe(true);
    await close();
    expect(await isOpen()).toBe(false);
  }
});
