import sharp from 'sharp';
import { extractText, getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { DESKTOP, next, players, soon } from './player.ts';

const visit = players();
const KEY = '.map-key > summary';
const MAIN = '.next .main';

const drawn = (tab) => tab.page.$eval('.map-window > svg', (svg) => svg.innerHTML);

/** Pixels to the foot, and the ground at the middle of the view. */
const viewOf = (tab) =>
  tab.page.$eval('.map-window > svg > g', (ground) => {
    const [, , scale, x, y] = ground
      .getAttribute('transform')
      .match(/-?[\d.]+/g)
      .map(Number);
    return { scale, x: -x, y: -y };
  });

/** The pixel in the middle of something on the map, once that is in view. */
async function pixelOf(tab, selector) {
  await tab.page.$eval('.map-window', (map) => map.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await (await tab.page.$(selector)).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function downloaded(tab, button) {
  const file = await tab.page.evaluateHandle(() => {
    HTMLAnchorElement.prototype.click = () => {};
    return { blob: new Promise((resolve) => (URL.createObjectURL = (made) => (resolve(made), '#'))) };
  });
  await tab.tap(button);
  const url = await file.evaluate(async ({ blob }) => {
    const reader = new FileReader();
    reader.readAsDataURL(await blob);
    return new Promise((resolve) => reader.addEventListener('load', () => resolve(reader.result)));
  });
  return Buffer.from(url.split(',')[1], 'base64');
}

/** What a button sends to the printer, as a PDF. */
async function printed(tab, selector, format) {
  await tab.page.evaluate(() => (window.print = () => {}));
  await tab.reach(selector);
  return new Uint8Array(await tab.page.pdf({ format }));
}

test('the battlemap shown at set-up is the one played, and a tap reaches a Story Point', async () => {
  const tab = await visit('/play/battlemap/', { seed: 2 });
  await tab.page.locator('.map + .fields input').fill('12');
  await tab.page.keyboard.press('Enter');
  await soon(() => tab.page.$eval('.map-window > svg', (svg) => svg.getAttribute('aria-label'))).toContain('map 12.');
  const first = await drawn(tab);
  await tab.tap('Another map');
  await soon(() => drawn(tab)).not.toBe(first);
  await tab.reach(KEY);
  await tab.page.waitForSelector('.map-places li');
  const rooms = await tab.text('.map-places li:not(:last-child)');
  await next(tab);
  await tab.go('/play/battlemap/');
  await tab.reach(KEY);
  await soon(() => tab.text('.map-places li:not(:last-child) p')).toBe(rooms);

  await tab.reach('.map [data-exit="3"]');
  await soon(() => tab.text('.map [data-exit]')).toBe('1\n2\n4\n5');
  expect(await tab.text('.outcome')).toContain('Story Point 3');
  await tab.click('.next [aria-label^=Undo]');
  await soon(() => tab.count('.map [data-exit]')).toBe(5);
});

test('each new player has a map of their own, which a reload keeps', async () => {
  const number = (tab) => tab.page.$eval('.map + .fields input', (input) => input.value);
  const tabs = await Promise.all([1, 2, 3].map(() => visit('/play/battlemap/')));
  const numbers = await Promise.all(tabs.map(number));
  expect(new Set(numbers).size).toBeGreaterThan(1);
  await soon(() => tabs[0].page.evaluate(() => Object.values(localStorage))).toContain(numbers[0]);
  expect(await number(await tabs[0].go('/play/battlemap/'))).toBe(numbers[0]);
});

test('a player with their own map is given none', async () => {
  const tab = await visit('/play/battlemap/', { seed: 2 });
  await tab.tap('I have my own map');
  await soon(() => tab.count('.map')).toBe(0);
  await next(tab);
  expect([await tab.count('.map'), await tab.text(MAIN)]).toEqual([0, expect.stringMatching(/^Move/)]);
});

test('a map is zoomed and moved by buttons, keys and dragging, and a drag takes no exit', async () => {
  const tab = await visit('/play/dungeon/', { seed: 3, viewport: DESKTOP });
  await next(tab, 6);
  const [start, label] = [await viewOf(tab), await tab.text(MAIN)];
  await tab.tap('Zoom in');
  await soon(async () => (await viewOf(tab)).scale).toBeCloseTo(start.scale * 1.5);
  await tab.page.focus('.map-window');
  await tab.page.keyboard.press('-');
  await tab.page.keyboard.press('ArrowRight');
  await soon(async () => (await viewOf(tab)).x).toBeGreaterThan(start.x);
  await tab.tap('Reset');
  await soon(() => viewOf(tab)).toEqual(start);

  const [x, y] = await pixelOf(tab, '.map [data-exit]');
  await tab.page.mouse.move(x, y);
  await tab.page.mouse.down();
  await tab.page.mouse.move(x + 30, y, { steps: 3 });
  await tab.page.mouse.up();
  await soon(async () => (await viewOf(tab)).x).toBeCloseTo(start.x - 30 / start.scale, 0);
  expect(await tab.text(MAIN)).toBe(label);
});

test('a double tap on a sign takes one exit, and chooses no place', async () => {
  const tab = await visit('/play/cavern/', { seed: 3 });
  await next(tab, 3);
  const [x, y] = await pixelOf(tab, '.map [data-exit]');
  await tab.page.mouse.click(x, y, { count: 2, delay: 60 });
  await soon(() => tab.text('.map .here')).toBe('4');
  await tab.saved();
  expect([await tab.text('.map .here'), await tab.count('.map-place')]).toEqual(['4', 0]);
});

test('two fingers zoom a map', async () => {
  const tab = await visit('/play/cavern/', { seed: 3 });
  await next(tab, 3);
  const [[x, y], { scale }] = [await pixelOf(tab, '.map-window'), await viewOf(tab)];
  const session = await tab.page.createCDPSession();
  const touch = (type, apart) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: apart ? [-apart, apart].map((aside, id) => ({ x: x + aside, y, id })) : [],
    });
  await touch('touchStart', 30);
  for (const apart of [40, 50, 60]) await touch('touchMove', apart);
  await touch('touchEnd');
  await soon(async () => (await viewOf(tab)).scale / scale).toBeCloseTo(2, 1);
});

test.each(['cavern', 'dungeon', 'castle'])('in a %s, a tap reads a place, and the key goes to one', async (game) => {
  const tab = await visit(`/play/${game}/`, { seed: 3 });
  await next(tab, 6);
  const here = await tab.text('.map .here');
  await tab.reach('.map .here');
  await soon(() => tab.text('.map-place b')).toMatch(new RegExp(`^${here}\\. `));
  await tab.reach(KEY);
  await tab.reach('.map-places li:first-child button');
  await soon(() => tab.text('.map .here')).toBe('1');
  expect(await tab.text('.map-places [aria-current] b')).toMatch(/^1\. /);
});

test('a journey goes the way that is tapped, and makes for a hex that is chosen', async () => {
  const tab = await visit('/play/realm/', { seed: 1 });
  await next(tab, 2);
  await tab.reach('.map [data-exit="SE"]');
  await soon(() => tab.text('.map .here')).toBe('2');
  await tab.reach(KEY);
  await soon(() => tab.text('.map-places li:first-child i')).toBe('Beside it: 2 to the south-east.');
  await tab.reach('::-p-aria([name="Head here: 10 miles"])');
  await soon(() => tab.text('#screen')).toContain('To the flag, 10 miles off');
  await next(tab);
  expect([await tab.text('.map .here'), await tab.text('#screen')]).toEqual([
    '1',
    expect.stringContaining('You arrive'),
  ]);
  // Without sight of the map, a goal in unmapped country is a heading and a distance.
  await tab.page.select('::-p-aria([name="How far"][role="combobox"])', '3');
  await soon(() => tab.text('#screen')).toContain('To the flag, 30 miles off');
});

test('a map downloads as SVG and PNG with its key, and a title stays text', async () => {
  const tab = await visit('/play/battlemap/', { seed: 2 });
  await tab.page.type('::-p-aria([name="Title (blank to roll one)"][role="textbox"])', '<b>Bell & Book\n');
  await next(tab);
  await tab.reach(KEY);
  const source = String(await downloaded(tab, 'Download SVG'));
  expect(source).toMatch(
    /xmlns="http:\/\/www.w3.org\/2000\/svg"[^]*@font-face[^]*&lt;b&gt;Bell &amp; Book[^]*A\. [^]*Story Point/,
  );
  expect(source).not.toContain('var(');
  const png = sharp(await downloaded(tab, 'Download PNG'));
  const [{ format, width }, { channels }] = [await png.metadata(), await png.stats()];
  expect([format, width]).toEqual(['png', 2 * Number(/width="(\d+)"/.exec(source)[1])]);
  expect(channels[0].min).toBe(0);
  expect(channels[0].mean).toBeGreaterThan(200);
});

test.each(['letter', 'a4'])(
  'on %s, a map is one page with its key, and tiles have one-inch squares',
  async (format) => {
    const tab = await visit('/play/battlemap/', { seed: 2 });
    await tab.reach(KEY);
    const page = await extractText(await printed(tab, '::-p-aria([name="Print"][role="button"])', format));
    expect(page.text).toEqual([expect.stringMatching(/Battlemap[^]*A\. [^]*Story Point/)]);

    await tab.tap('Print for miniatures');
    const button = '[aria-label="One inch to the square"] button';
    await soon(() => tab.count(button)).toBe(1);
    const pdf = await getDocumentProxy(await printed(tab, button, format));
    expect(await tab.text(button)).toMatch(new RegExp(`: ${pdf.numPages} pages$`));
    const { text } = await extractText(pdf);
    const names = text.map((words) => /([A-Z]\d): Battlemap/.exec(words)[1]);
    const joins = text.flatMap((words, at) =>
      [...words.matchAll(/Join to (\w+)/g)].map(([, other]) => [names[at], other]),
    );
    expect(joins.length).toBeGreaterThanOrEqual(2 * (names.length - 1));
    expect(joins.map(([one, other]) => `${other} ${one}`).toSorted()).toEqual(
      joins.map((pair) => pair.join(' ')).toSorted(),
    );

    // The two captions stand 4 px above the squares and 11 px below, which are 7 or 10 inches apart.
    const { items } = await (await pdf.getPage(1)).getTextContent();
    const [top, bottom] = [/Battlemap/, /Print at/].map((words) => items.find(({ str }) => words.test(str)).transform);
    const inches = (Math.hypot(top[4] - bottom[4], top[5] - bottom[5]) - 15 * 0.75) / 72;
    expect(['7.00', '10.00']).toContain(inches.toFixed(2));
  },
);

test('real dice draw an area, and a second tab follows the map and its Undo', async () => {
  const tab = await visit('/play/cavern/', { seed: 1 });
  await next(tab);
  const other = await tab.anotherTab('/play/cavern/');
  const before = await drawn(other);
  await tab.page.bringToFront();
  await tab.useRealDice();
  await tab.click(MAIN);
  await tab.throws(1);
  // The next die may not have been asked for yet.
  await soon(async () => {
    await tab.page.$$eval('.real-dice[open] button', (all) => all.find((one) => /rest/.test(one.textContent))?.click());
    return tab.text('.map .here');
  }).toBe('2');
  await other.page.bringToFront();
  await soon(() => drawn(other)).toBe(await drawn(tab));
  await other.click('.next .undo');
  await soon(() => drawn(other)).toBe(before);
  await soon(() => tab.text('.map .here')).toBe('1');
});
