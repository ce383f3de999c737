import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, inject, test } from 'vitest';
import { filesIn } from '../../src/library/files.ts';
import { addWorker } from '../../src/output/offline.ts';
import { cachesOf, copyOfSite, deploy, hosted, putPdf, rollsAs, saved, searchFinds } from './hosting-support.ts';
import { BASE, players, soon } from './player.ts';

const visit = players();
const GEM = '/tables/deepest/gem/';

async function titleOfPdf({ page }, address) {
  const read = async (href) => [...new Uint8Array(await (await fetch(href)).arrayBuffer())];
  return (await PDFDocument.load(Uint8Array.from(await page.evaluate(read, address)))).getTitle();
}

test('after a visit to the home page alone, the whole site works with no network', async () => {
  const server = await hosted(inject('site'));
  const tab = await visit('/', { root: server.url });
  await saved(tab);
  server.close();
  await tab.page.setCacheEnabled(false);

  const found = await searchFinds(tab, 'rubies garnets', GEM);
  await Promise.all([tab.page.waitForNavigation(), found.click()]);
  await tab.page.waitForSelector('html[data-ready]');
  await rollsAs(tab, 98, 'rubies');

  for (const route of ['/rules', '/rules/', '/rules/?x=1', '/rules/index.html', '/rules#main']) {
    expect(await (await tab.go(route)).text('h1')).toBe('Rules');
  }
  const faces = ['1em Alegreya', 'italic 1em Alegreya', 'bold 1em Alegreya', '600 1em "Source Sans 3"'];
  const load = (all) => Promise.all(all.map(async (face) => (await document.fonts.load(face, 'Ogre'))[0].status));
  expect(await tab.page.evaluate(load, faces)).toEqual(faces.map(() => 'loaded'));

  const files = filesIn(inject('site')).map(({ name }) => name);
  const routes = files.filter((name) => name.endsWith('index.html')).map((name) => name.slice(0, -10));
  const failing = async (root, all) =>
    (await Promise.all(all.map(async (route) => ((await fetch(root + route)).ok ? [] : route)))).flat();
  expect(await tab.page.evaluate(failing, server.url, routes)).toEqual([]);

  for (const route of routes.filter((one) => /^play\/./.test(one))) await tab.go(`/${route}`);
  await tab.page.select('[data-preference=dice]', '');
  await (await tab.go('/play/villain/')).tap('Make a villain');
  await soon(() => tab.text('#screen')).toContain('Another villain');

  expect((await tab.page.goto(`${server.url}no/such/page/`)).status()).toBe(404);
  expect(await tab.text('h1')).toBe('Dead end');
});

test('the download starts after the first page has loaded, and leaves out what is never used', async () => {
  const asked = [];
  const server = await hosted(inject('site'), { intercept: ({ url }) => void asked.push(url) });
  const before = () => {
    const { register } = navigator.serviceWorker;
    navigator.serviceWorker.register = (address) => {
      window.loadedFirst = [document.readyState, ...performance.getEntriesByType('resource').map(({ name }) => name)];
      return register.call(navigator.serviceWorker, address);
    };
  };
  const tab = await visit('/tables/deep/chest/', { root: server.url, before });
  await saved(tab);
  expect(await tab.page.evaluate('loadedFirst')).toEqual(
    expect.arrayContaining(['complete', expect.stringContaining('data/deepest.json')]),
  );
  expect(asked.filter((url) => /\.woff$|\.pdf$|cyrillic|-ui\./.test(url))).toEqual([]);
});

test('a PDF that was opened works offline, as it was when last opened online', async () => {
  const site = copyOfSite();
  for (const name of ['early', 'opened', 'unopened']) await putPdf(site, `${name}.pdf`, 'First printing');
  addWorker(site, { base: BASE, names: [] });
  // The download cannot end until this page is let through.
  const held = [];
  let holding = true;
  const intercept = ({ url }, response) => holding && url.endsWith('/credits/') && held.push(response);
  const server = await hosted(site, { intercept });
  const pdf = (name) => `${server.url}pdf/a4/${name}.pdf`;
  const tab = await visit('/print/', { root: server.url });

  await soon(() => held.length).toBe(1);
  await tab.page.$eval('main a', (link, href) => (link.href = href), new URL(pdf('early')).pathname);
  await Promise.all([tab.page.waitForNavigation(), tab.click('main a')]);
  holding = false;
  held[0].end(readFileSync(join(site, 'credits/index.html')));
  await saved(await tab.go('/print/'));

  await tab.page.goto(pdf('opened'));
  await tab.go('/print/');
  await putPdf(site, 'opened.pdf', 'The second printing');
  expect(await titleOfPdf(tab, pdf('opened'))).toBe('The second printing');

  server.close();
  await soon(() => titleOfPdf(tab, pdf('opened'))).toBe('The second printing');
  expect(await titleOfPdf(tab, pdf('early'))).toBe('First printing');
  expect((await tab.page.goto(pdf('opened'))).headers()['content-type']).toBe('application/pdf');
  await (await tab.go('/rules/')).page.goto(pdf('unopened'));
  expect(await tab.text('main')).toContain('Open it once while you are online');
  await tab.tap('Go back');
  await soon(() => tab.page.url()).toBe(`${server.url}rules/`);
});

test('saved pages stand in for a host that is broken or never answers', async () => {
  let trouble;
  const server = await hosted(inject('site'), { intercept: (_, response) => trouble?.(response) });
  const tab = await visit('/', { root: server.url });
  await saved(tab);
  trouble = (response) => response.writeHead(502).end('Bad gateway');
  expect(await (await tab.go('/rules/')).text('h1')).toBe('Rules');
  trouble = () => true;
  await rollsAs(await tab.go(GEM), 1, 'glass');
});

test('one reload gives a new deployment, with the journal intact', async () => {
  const site = copyOfSite();
  const server = await hosted(site);
  const tab = await visit(GEM, { root: server.url });
  await saved(tab);
  await rollsAs(tab, 1, 'glass');

  deploy(site, 'amber');
  await tab.page.reload();
  expect(await tab.text('main')).toMatch(/amber/i);
  await tab.page.waitForSelector('html[data-ready]');
  await rollsAs(tab, 1, 'amber');
  await soon(() => tab.text('.log li')).toMatch(/amber.*\n.*glass/i);
});

test('a page left open keeps its own tables after an update, until it closes', async () => {
  const site = copyOfSite();
  const asked = [];
  const server = await hosted(site, { intercept: ({ url }) => void asked.push(url) });
  const old = await visit('/', { root: server.url });
  await saved(old);
  const [first] = await cachesOf(old);
  await old.page.evaluate(() =>
    navigator.serviceWorker.addEventListener('controllerchange', () => (window.updated = true)),
  );

  deploy(site, 'amber');
  asked.length = 0;
  const fresh = await old.anotherTab('/rules/');
  await old.page.waitForFunction('window.updated', { polling: 100, timeout: 240_000 });
  expect(asked.filter((url) => url.includes('/fragment/'))).toEqual([]);
  server.close();
  await fresh.go('/tables/');
  await rollsAs(await fresh.go(GEM), 1, 'amber');

  // The old page has not yet fetched this table, nor opened either dialog.
  await old.page.bringToFront();
  await old.useRealDice();
  await searchFinds(old, 'rubies garnets', GEM);
  await old.click(`dialog.search a[href*="${GEM}"] + button`);
  await old.throws(1);
  await soon(() => old.text('.latest')).toContain('Glass');

  await old.page.close();
  await soon(async () => cachesOf(await fresh.go('/'))).not.toContain(first);
  await rollsAs(await fresh.go(GEM), 1, 'amber');
});

test('sites on one origin keep their own saves, caches and pages', async () => {
  const origin = copyOfSite('/');
  const [a] = ['a', 'b'].map((name) => copyOfSite(`/${name}/`, join(origin, name)));
  const server = await hosted(origin, { base: '/' });
  const tab = await visit('/', { root: server.url });
  for (const [base, face, gem] of [
    ['', 1, 'glass'],
    ['/a', 98, 'rubies'],
    ['/b', 2, 'glass'],
  ]) {
    await saved(await tab.go(base + GEM));
    expect(await tab.count('.log li')).toBe(0);
    await rollsAs(tab, face, gem);
  }
  const [ofRoot, ofA, ofB] = await cachesOf(tab);

  deploy(a, 'amber');
  await expect.poll(async () => cachesOf(await tab.go('/a/')), { timeout: 240_000, interval: 3000 }).not.toContain(ofA);
  server.close();
  expect(await cachesOf(tab)).toEqual([ofRoot, ofB, expect.stringContaining('/a/')]);
  for (const [base, gem] of [
    ['', 'glass'],
    ['/a', 'amber'],
    ['/b', 'glass'],
  ]) {
    await tab.go(base + GEM);
    expect(await tab.page.$eval('html', ({ dataset }) => dataset.base)).toBe(`${base}/`);
    await soon(() => tab.count('.log li')).toBe(1);
    await rollsAs(tab, 1, gem);
  }
});
