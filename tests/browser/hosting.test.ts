import { launch } from 'puppeteer-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { filesIn } from '../../src/library/files.ts';
import { findBrowser } from '../../src/print/find-browser.ts';
import { copyOfSite, deploy, hosted, rollsAs, searchFinds } from './hosting-support.ts';
import { noWorker, BASE, players, soon } from './player.ts';

const visit = players();
const GEM = '/tables/deepest/gem/';

/** A browser with a profile, which reaches this computer by a name, as a phone would. */
async function pageInOwnBrowser() {
  const args = ['--host-resolver-rules=MAP laptop.test 127.0.0.1', '--no-proxy-server'];
  const browser = await launch({
    executablePath: await findBrowser(),
    args: [...args, '--disable-component-update', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  return page;
}

/** Runs in the page. Follows every address in every page and style sheet, and gives those that are wrong. */
async function crawl(starts, root) {
  const idsAt = new Map();
  const faults = [];
  const queue = starts.map((address) => ({ address, from: 'the list of files' }));
  for (const { address, from, isLink } of queue) {
    const [file, anchor] = address.split('#');
    if (!file.startsWith(root)) {
      const outside = file.startsWith(location.origin) || !(isLink || file.startsWith('data:'));
      if (outside) faults.push(`${from} reaches outside the site for ${address}`);
      continue;
    }
    if (!idsAt.has(file)) {
      const response = await fetch(file);
      const [type, text] = [response.headers.get('Content-Type'), await response.text()];
      const page = new DOMParser().parseFromString(type.includes('html') ? text : '', 'text/html');
      const add = (to, link) => queue.push({ address: new URL(to, file).href, from: file, isLink: link });
      for (const one of page.querySelectorAll('[href], [src]')) {
        add(one.getAttribute('href') ?? one.getAttribute('src'), one.localName === 'a');
      }
      if (type.includes('css')) for (const [, to] of text.matchAll(/url\(["']?([^"')]+)/g)) add(to);
      idsAt.set(file, new Set([...page.querySelectorAll('[id]')].map(({ id }) => id)));
      if (!response.ok) faults.push(`${from} names ${file}, which gives ${response.status}`);
    }
    // `#new` begins a game, and names no element.
    if (anchor && anchor !== 'new' && !idsAt.get(file).has(decodeURIComponent(anchor)))
      faults.push(`${from} names ${address}`);
  }
  return faults;
}

const routes = () => filesIn(inject('site')).flatMap(({ name }) => /^(.*)index\.html$/.exec(name)?.[1] ?? []);

test('under a base path, every link, anchor and asset of every page is there', async () => {
  const { url } = await hosted(inject('site'), { intercept: noWorker });
  const { page } = await visit('/', { root: url });
  const pages = [...routes(), '404.html'].map((route) => url + route);
  expect(await page.evaluate(crawl, pages, url)).toEqual([]);
});

test('links written as ../travel.md#pace and /rules/ lead under the base path', async () => {
  const { page } = await visit('/rules/own/camp/watch/');
  const links = await page.$$eval('main a', (all) => all.map((link) => [link.text, link.pathname + link.hash]));
  expect(Object.fromEntries(links)).toMatchObject({
    pace: '/my-game/rules/own/travel/#pace',
    'all rules': '/my-game/rules/',
  });
});

test('playing and searching ask for nothing outside the base path, and for nothing that is missing', async () => {
  const server = await hosted(inject('site'), { intercept: noWorker });
  const tab = await visit('/', { root: server.url });
  const strays = [];
  tab.page.on(
    'request',
    (request) =>
      /^(data|blob):/.test(request.url()) || request.url().startsWith(server.url) || strays.push(request.url()),
  );
  tab.page.on('response', (response) => response.status() < 400 || strays.push(response.url()));
  for (const route of routes().filter((one) => /^(play|print|credits)\/|^(rules\/)?$/.test(one)))
    await tab.go(`/${route}`);

  const found = await searchFinds(tab, 'rubies garnets', GEM);
  await Promise.all([tab.page.waitForNavigation(), found.click()]);
  expect(tab.page.url().split('#')[0]).toBe(server.url + GEM.slice(1));
  await tab.page.waitForSelector('html[data-ready]');
  await rollsAs(tab, 1, 'glass');
  expect(strays).toEqual([]);
});

test('with no service worker, an open page still rolls after a deployment, and asks for a reload for the rest', async () => {
  const site = copyOfSite();
  const tab = await visit(GEM, { root: (await hosted(site, { intercept: noWorker })).url });
  await tab.page.waitForNetworkIdle();
  deploy(site, 'amber');
  await tab.click('main [data-take="0"]');
  await soon(() => tab.text('.latest')).toMatch(/glass/i);
  await tab.click('[data-search]');
  await soon(() => tab.text('#tray [role=alert]')).toContain('reload it');
  await tab.go(GEM);
  expect(await tab.text('main')).toMatch(/amber/i);
  await searchFinds(tab, 'rubies garnets', GEM);
});

test('Chromium offers to install the site, with icons of the sizes that they claim', async () => {
  const [page, server] = await Promise.all([pageInOwnBrowser(), hosted(inject('site'))]);
  await page.goto(`${server.url}rules/`);
  const session = await page.createCDPSession();
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const manifest = JSON.parse((await session.send('Page.getAppManifest')).data);
  expect(manifest).toMatchObject({ id: BASE, scope: BASE, start_url: BASE });
  expect(manifest.icons.map(({ purpose }) => purpose)).toContain('maskable');
  for (const { src, sizes } of manifest.icons) {
    const measure = async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    };
    expect(await page.evaluate(measure, src)).toBe(sizes);
  }
});

test('over plain HTTP, with no secure-context API, rolls are made and saved', async () => {
  const [page, server] = await Promise.all([pageInOwnBrowser(), hosted(inject('site'))]);
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.goto(`http://laptop.test:${server.port}${BASE}tables/own/quirk/`);
  expect(await page.evaluate(() => [isSecureContext, 'serviceWorker' in navigator])).toEqual([false, false]);
  await page.waitForSelector('html[data-ready]');
  const other = await page.browser().newPage();
  await other.goto(page.url());
  await page.bringToFront();
  await page.click('main [data-table] button.main');

  // Another tab learns of a roll only from storage.
  const log = (tab) => tab.$$eval('.log li', (all) => all.map((one) => one.textContent));
  await soon(() => log(other)).toEqual([expect.stringMatching(/hums|limps|spits|winks/i)]);
  await page.reload();
  await soon(() => log(page)).toEqual(await log(other));
  expect(errors).toEqual([]);
});
