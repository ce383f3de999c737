import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { launchBrowser } from '../../src/print/browser.ts';
import { serveSite } from '../../src/output/server.ts';

export const BASE = '/my-game/';
export const PHONE = { width: 360, height: 740, isMobile: true, hasTouch: true };
export const DESKTOP = { width: 1280, height: 800 };

const DOUBLE_TAP_MS = 350;

/** The name of each game that the site was built with. */
export const GAMES = readdirSync(join(inject('site'), 'play')).filter((name) => name !== 'index.html');

/** How many of these steps stay on a game's screen. An adventure's third leads to another. */
export const stepsOn = (name, steps, ofAdventure = 2) => (name === 'adventure' ? ofAdventure : steps);

/** Spares a test the download of the whole site. */
export const noWorker = ({ url }, response) => url.endsWith('/sw.js') && response.writeHead(404).end();

/** For what happens in a page a moment after a tap. */
export const soon = (read) => expect.poll(read, { timeout: 30_000, interval: 40 });

/** Run in a page, waits until what it has begun to write is stored: a later transaction queues behind it. */
export async function writesFinished() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open(`rollbook ${document.documentElement.dataset.base}`));
  await done(database.transaction('campaigns').objectStore('campaigns').count());
  database.close();
}

/** A long game brings the offer of a backup, at a moment that a test cannot foresee, over the top of the page. */
function hideNotices() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.notice { display: none }');
  document.adoptedStyleSheets = [sheet];
}

/** One tab, driven as a player would. A script error in it fails the test. */
async function tabIn(context, root, { viewport = PHONE, scripts = true, before, seed, notices } = {}) {
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.setDefaultTimeout(60_000);
  onTestFinished(() => expect(errors).toEqual([]));
  await page.setViewport(viewport);
  await page.setJavaScriptEnabled(scripts);
  if (!notices) await page.evaluateOnNewDocument(hideNotices);
  if (before) await page.evaluateOnNewDocument(before);
  if (seed !== undefined) {
    await page.evaluateOnNewDocument((state) => {
      crypto.getRandomValues = (array) => {
        for (const at of array.keys()) array[at] = (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 8;
        return array;
      };
    }, seed);
  }
  let lastTap = 0;
  /** A player reads between taps. Any sooner, and one in the same spot would be half of a double tap. */
  async function click(selector) {
    await setTimeout(Math.max(0, lastTap + DOUBLE_TAP_MS - Date.now()));
    await page.locator(selector).click();
    lastTap = Date.now();
  }
  const tab = {
    page,
    async go(route) {
      await page.goto(root + route.slice(1));
      if (!scripts) return tab;
      await page.waitForSelector(/^\/play\/./.test(route) ? '#screen > *' : 'html[data-ready]');
      // Words move a little as the fonts replace their fallbacks.
      await page.evaluate(() => document.fonts.ready.then(() => {}));
      return tab;
    },
    /** Taps the control with this accessible name. */
    tap: (name) => click(`::-p-aria([name="${name}"])`),
    click,
    /** The same, for a control that may lie under the buttons at the foot of the screen. */
    async reach(selector) {
      await (await page.waitForSelector(selector)).evaluate((element) => element.scrollIntoView({ block: 'center' }));
      await click(selector);
    },
    /** Taps the spot where this control is, several times over, whatever comes to lie there. */
    async tapQuickly(name, times = 2, apart = 150) {
      await setTimeout(DOUBLE_TAP_MS);
      const control = await page.waitForSelector(`::-p-aria([name="${name}"])`);
      await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      const { x, y } = await control.clickablePoint();
      const session = await page.createCDPSession();
      // Each tap carries its time, so a busy machine cannot spread them out.
      const start = Date.now();
      for (let tap = 0; tap < times; tap++) {
        const at = { x, y, button: 'left', clickCount: 1, timestamp: (start + tap * apart) / 1000 };
        for (const type of ['mousePressed', 'mouseReleased'])
          await session.send('Input.dispatchMouseEvent', { ...at, type });
        await setTimeout(apart);
      }
      lastTap = Date.now();
    },
    text: (selector) =>
      page.$$eval(selector, (all) => all.map((one) => one.textContent.replace(/\s+/g, ' ').trim()).join('\n')),
    count: (selector) => page.$$eval(selector, (all) => all.length),
    useRealDice: () => page.select('[data-preference=dice]', 'real'),
    /** Answers each request for a real die in turn. */
    async throws(...typed) {
      for (const face of typed) {
        await page.waitForFunction(() => document.querySelector('.real-dice[open] input')?.value === '');
        await page.type('.real-dice input', `${face}\n`);
      }
    },
    saved: () => page.evaluate(writesFinished),
    scrollsSideways: () =>
      page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth),
    anotherTab: async (route, options) => (await tabIn(context, root, options)).go(route),
  };
  return tab;
}

/** Chromium can hang for ever if it closes a tab that is reloading itself. A reload can also cut this short. */
async function leave(page) {
  page.removeAllListeners('dialog').on('dialog', (dialog) => dialog.accept());
  for (let tries = 0; tries < 3 && page.url() !== 'about:blank'; tries++)
    await page.goto('about:blank', { timeout: 5000 }).catch(() => {});
}

/** Presses the main button from the keyboard, which is never taken for a double tap. */
export async function next(tab, times = 1) {
  await tab.page.focus('.next .main');
  for (let press = 0; press < times; press++) {
    const before = await tab.text('#screen');
    await tab.page.keyboard.press('Enter');
    await soon(() => tab.text('#screen')).not.toBe(before);
  }
}

/** Starts a browser for one test file. Each `visit` is a new player with empty storage. */
export function players(usual = {}) {
  let browser, server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([
      launchBrowser(),
      serveSite(inject('site'), { base: BASE, port: 0, intercept: noWorker }),
    ]);
  });
  afterAll(async () => {
    server.close();
    await browser.close();
  });
  return async function visit(route, options = {}) {
    const context = await browser.createBrowserContext();
    onTestFinished(async () => {
      await Promise.all((await context.pages()).map(leave));
      await context.close();
    });
    return (await tabIn(context, options.root ?? server.url, { ...usual, ...options })).go(route);
  };
}
