import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { next, players, soon } from './player.ts';

const visit = players();

test('a town is made in one tap, shopped in, walked, saved and opened again', async () => {
  const tab = await visit('/play/settlement/', { seed: 3 });
  await tab.page.select('#screen select', '4');
  await next(tab);
  const name = await tab.text('.gazetteer h2');
  expect(await tab.text('.district > summary')).toMatch(/Artisan[^]*Government[^]*Residential/);

  await next(tab);
  await tab.reach('.street .shop summary');
  await tab.page.type('.street .shop[open] input', '<b>rope');
  await tab.reach('.street .shop[open] .rarities button');
  await soon(() => tab.text('.street .answer')).toMatch(/in stock\. Asking for <b>rope \(common\)/i);
  await next(tab);
  const street = await tab.text('.scene .result');
  expect(await tab.scrollsSideways()).toBe(false);

  await tab.tap('Save');
  await soon(() => tab.count('.places li')).toBe(1);
  await tab.tap('Another settlement');
  await soon(() => tab.count('.street')).toBe(0);
  await tab.tap(`Open ${name}`);
  await soon(() => tab.text('.scene .result')).toBe(street);
});

test('Enter asks a merchant for the item, as a common one', async () => {
  const tab = await visit('/play/settlement/', { seed: 3 });
  await next(tab, 2);
  await tab.reach('.street .shop summary');
  await tab.page.type('.street .shop[open] input', 'rope\n');
  await soon(() => tab.text('.street .answer')).toMatch(/in stock\. Asking for rope \(common\)/i);
});

test('the choice of view covers neither the map nor the links above it', async () => {
  const tab = await visit('/play/cavern/', { seed: 1 });
  await next(tab);
  const edge = (selector, side) => tab.page.$eval(selector, (one, name) => one.getBoundingClientRect()[name], side);
  expect(await edge('.map select', 'top')).toBeGreaterThanOrEqual(await edge('.map-window > svg', 'bottom'));
});

test('with real dice, a district is thrown for when it is first opened', async () => {
  const tab = await visit('/play/settlement/');
  await tab.useRealDice();
  await tab.tap('Make a settlement');
  await tab.throws(51, 33, 90, 4, 40, 3, 4, 3, 2, 8);
  await soon(() => tab.count('.district')).toBe(8);
  await tab.click('.district:last-of-type > summary');
  await tab.throws(10, 1, 2, 3, 15, 1, 20);
  await soon(() => tab.count('.shop')).toBe(3);
  expect(await tab.text('.shop > summary .label')).toBe('good\natrocious\nexcellent');
});

test('a castle is entered and explored, and survives a reload', async () => {
  const tab = await visit('/play/castle/', { seed: 5 });
  await next(tab, 2);
  await tab.tap('Into the keep');
  await soon(() => tab.text('.status')).not.toContain('Bailey');
  await next(tab, 3);
  const rooms = await tab.text('.rooms li');
  expect(rooms.split('\n')).toHaveLength(5);
  expect(await tab.scrollsSideways()).toBe(false);
  await tab.go('/play/castle/');
  expect(await tab.text('.rooms li')).toBe(rooms);
});

test('a cavern is mapped, a tap on the map takes an exit, and the page prints it with its notes', async () => {
  const tab = await visit('/play/cavern/');
  await tab.useRealDice();
  for (const dice of [[5], [6, 71]]) {
    await tab.click('.next .main');
    await tab.throws(...dice);
    await soon(() => tab.count('.real-dice[open]')).toBe(0);
  }
  await tab.click('.map [data-exit="2b"]');
  await tab.throws(17, 5, 2, 1, 30, 8, 50);
  await soon(() => tab.text('.map .exit')).toBe('2a\n3a\n3b');
  expect(await tab.text('.map .here')).toBe('3');
  expect(await tab.scrollsSideways()).toBe(false);

  const { text } = await extractText(new Uint8Array(await tab.page.pdf()), { mergePages: true });
  expect(text).toMatch(/Level 1[^]*Unexplored exit[^]*Round, 40\sft\.\sacross/);
  expect(text).not.toContain('Oracle');
});
