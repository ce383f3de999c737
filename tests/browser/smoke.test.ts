import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, inject, test } from 'vitest';
import which from 'which';
import { folderWith } from '../support.ts';
import { ENGINES } from './engines.ts';
import { hosted } from './hosting-support.ts';
import { noWorker, soon, writesFinished } from './player.ts';

/** A second tap that comes sooner may be dropped as a slip. */
const BETWEEN_TAPS = 450;
const MAIN = '.next .main';
/** As base.css has them. */
const COLOURS = {
  light: { tray: 'rgb(255, 252, 244)', button: 'rgb(138, 36, 22)' },
  dark: { tray: 'rgb(38, 33, 27)', button: 'rgb(240, 160, 120)' },
};

function playerOf(browser, name, root) {
  const isShown = (selector) => browser.run((css) => document.querySelector(css)?.checkVisibility() ?? false, selector);
  const shown = (selector) => expect.poll(() => isShown(selector), { timeout: 30_000, message: selector }).toBe(true);
  return {
    isShown,
    async go(route) {
      await browser.go(root + route.slice(1));
      await shown('html[data-ready]');
    },
    async tap(selector) {
      await shown(selector);
      await browser.run((css) => document.querySelector(css).scrollIntoView({ block: 'nearest' }), selector);
      await browser.click(selector);
      await pause(BETWEEN_TAPS);
    },
    async type(selector, text) {
      await shown(selector);
      await browser.type(selector, text);
    },
    /** Gives a box its whole value at once, as picking or pasting does. */
    fill: (selector, value) =>
      browser.run(
        (css, whole) => {
          const box = Object.assign(document.querySelector(css), { value: whole });
          for (const type of ['input', 'change']) box.dispatchEvent(new Event(type, { bubbles: true }));
        },
        selector,
        value,
      ),
    text: (selector) =>
      browser.run(
        (css) => [...document.querySelectorAll(css)].map((one) => one.textContent.trim()).join('\n'),
        selector,
      ),
    /** Begins a write at the very moment that the page is left. */
    writeOnLeaving: () =>
      browser.run(() => {
        const write = () =>
          document.querySelector('[data-variable=level]').dispatchEvent(new Event('change', { bubbles: true }));
        addEventListener('pagehide', write, true);
      }),
    saved: () => browser.run(writesFinished),
    background: (selector) =>
      browser.run((css) => getComputedStyle(document.querySelector(css)).backgroundColor, selector),
    async picture(title) {
      const folder = process.env.ROLLBOOK_SCREENSHOTS;
      if (folder) writeFileSync(join(folder, `${name}-${title}.png`), await browser.screenshot(), 'base64');
    },
  };
}

async function rollsATable(player) {
  await player.go('/tables/own/clues/');
  await player.tap('.controls .main');
  await soon(() => player.text('.latest .result')).toMatch(/^(Ash|Bone|Coin|Dye)$/);
  expect(await player.text('tr.lit td[data-column]')).toBe(await player.text('.latest .result'));
}

async function usesTheLevelMenu(player) {
  expect(await player.isShown('#settings')).toBe(false);
  await player.tap('.level-menu summary');
  expect(await player.isShown('#settings')).toBe(true);
  await player.fill('#settings [data-variable=level]', '5');
  await soon(() => player.text('.level-menu summary')).toBe('Level 5');
  for (const [theme, colours] of Object.entries(COLOURS)) {
    await player.fill('[data-preference=theme]', theme);
    expect({ tray: await player.background('#tray'), button: await player.background('.controls .main') }).toEqual(
      colours,
    );
    await player.picture(`menu-${theme}`);
  }
  await player.fill('[data-preference=dice]', 'real');
  await player.tap('[data-tool=dice]');
  expect(await player.isShown('#settings')).toBe(false);
}

async function searches(player) {
  await player.tap('[data-search]');
  await player.type('.search input', 'dungeon traps');
  await soon(() => player.text('.search li b')).toContain('Dungeon Traps');
  await player.picture('search');
}

async function playsWithRealDice(player) {
  const main = () => player.text(MAIN);
  async function throws(...faces) {
    for (const face of faces) {
      await player.type('.real-dice input', String(face));
      await player.tap('.real-dice form .main');
    }
  }
  await player.go('/play/realm/');
  await player.tap(MAIN);
  await player.picture('dice');
  await throws(1, 30, 98);
  await soon(main).toBe('Enter hex 1');
  await player.tap(MAIN);
  await throws(10, 1, 1, 1, 1, 1, 1, 1);
  await soon(main).toBe('Enter hex 2');
  expect(await player.text('.status dd')).toContain('Hills');
  await player.picture('play');

  await player.tap('.next [aria-label^=Undo]');
  await soon(main).toBe('Enter hex 1');
  await player.saved();
  // The campaign is read again from storage, which has the first step and not the second.
  await player.go('/play/realm/');
  await soon(main).toBe('Enter hex 1');
  expect(await player.text('.level-menu summary')).toBe('Level 5');
}

async function keepsAPastedTable(player) {
  // A page that is kept for Back must not keep the database too.
  await player.writeOnLeaving();
  await player.go('/my-tables/');
  await soon(() => player.isShown('#pasted')).toBe(true);
  await player.fill('#pasted', 'd4\tOmens\n1-3\tA crow\n4\tSmoke');
  await soon(() => player.text('.preview td.odds')).toBe('75%\n25%');
  await player.picture('paste');
  await player.tap('#own button.main');
  await soon(() => player.text('.kept b')).toBe('Omens');
  await player.go('/tables/');
  await soon(() => player.text('[data-own-index] a')).toBe('Omens');
}

/** The same computer by another name is another origin, with empty storage. */
async function getsItAllBack(player, elsewhere) {
  await soon(() => player.text('footer [data-copying=copied]')).toContain('Last copied');
  await elsewhere.go('/play/realm/');
  await soon(() => elsewhere.text(MAIN)).toBe('Enter hex 1');
  await elsewhere.go('/tables/');
  await soon(() => elsewhere.text('[data-own-index] a')).toBe('Omens');
}

test.for(ENGINES)('the site can be played in $name', async ({ name, programs, start }, { skip }) => {
  const missing = programs.filter((program) => !which.sync(program, { nothrow: true }));
  if (missing.length > 0) {
    const advice = `${name} is not tested without ${missing.join(' and ')}. On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb`;
    if (process.env.ROLLBOOK_ALL_BROWSERS) throw new Error(advice);
    console.warn(advice);
    skip();
  }
  const server = await hosted(inject('site'), { intercept: noWorker, copying: { root: folderWith() } });
  const browser = await start(server);
  const player = playerOf(browser, name, server.url);
  await rollsATable(player);
  await usesTheLevelMenu(player);
  await searches(player);
  await playsWithRealDice(player);
  await keepsAPastedTable(player);
  expect(await player.text('#tray [role=alert]')).toBe('');
  await getsItAllBack(player, playerOf(browser, name, server.url.replace('127.0.0.1', 'localhost')));
});
