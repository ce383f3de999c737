import { cpSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { inject, onTestFinished } from 'vitest';
import { filesIn } from '../../src/library/files.ts';
import { addWorker } from '../../src/output/offline.ts';
import { serveSite } from '../../src/output/server.ts';
import { folderWith } from '../support.ts';
import { BASE, soon } from './player.ts';

function rewrite(site, edit) {
  for (const { name, path } of filesIn(site)) {
    if (/\.(html|js|css|json|webmanifest)$/.test(name)) writeFileSync(path, edit(readFileSync(path, 'utf8')));
  }
}

/** Most pages, which would only make each copy slow to rewrite and to save. */
const SPARE = /^(?:live|sheets|pdf)\/|^rules\/.+\/|^tables\/(?!deep).+\//;

/** The shared site with fewer pages, as if it had been built for `base`. */
export function copyOfSite(base = BASE, site = folderWith()) {
  const filter = (path) => !SPARE.test(relative(inject('site'), path).replaceAll(sep, '/'));
  cpSync(inject('site'), site, { recursive: true, filter });
  if (base !== BASE) rewrite(site, (text) => text.replaceAll(BASE, base));
  addWorker(site, { base, names: [] });
  return site;
}

/** Does what a rebuild would: the gems become `gem`, every script and style gets a new name, and the old ones go. */
export function deploy(site, gem) {
  const assets = filesIn(join(site, 'assets')).filter(({ name }) => /\.(js|css)$/.test(name));
  const renamed = (name) => name.replace(/\.\w+$/, `-${gem}$&`);
  for (const { name, path } of assets) renameSync(path, join(dirname(path), renamed(basename(name))));
  rewrite(site, (text) =>
    assets
      .reduce((edited, { name }) => edited.replaceAll(name, renamed(name)), text)
      .replace(/(name="tables-version" content=")\w+/, `$1${gem}`),
  );
  for (const name of ['data/deepest.json', 'tables/deepest/gem/index.html']) {
    writeFileSync(join(site, name), readFileSync(join(site, name), 'utf8').replace(/\bglass\b/gi, gem));
  }
  addWorker(site, { base: BASE, names: [] });
}

export async function putPdf(site, name, title) {
  const pdf = await PDFDocument.create();
  pdf.setTitle(title);
  pdf.addPage();
  mkdirSync(join(site, 'pdf/a4'), { recursive: true });
  writeFileSync(join(site, 'pdf/a4', name), await pdf.save());
}

/** A server for one test. Closing it is how a test goes offline, since Chromium's emulation misses the worker. */
export async function hosted(site, options = {}) {
  const server = await serveSite(site, { base: BASE, port: 0, ...options });
  onTestFinished(() => server.close());
  return server;
}

export const saved = ({ page }) =>
  page.waitForSelector('footer ::-p-text(Saved for offline play)', { timeout: 240_000 });

export const cachesOf = ({ page }) => page.evaluate(() => caches.keys());

/** Rolls the table of the open page with a real die, and waits for these words. */
export async function rollsAs(tab, face, words) {
  await tab.useRealDice();
  await tab.click('main [data-table] button.main');
  await tab.throws(face);
  await soon(() => tab.text('.latest')).toMatch(new RegExp(words, 'i'));
}

export async function searchFinds(tab, words, route) {
  await tab.click('[data-search]');
  await tab.page.locator('dialog.search input').fill(words);
  return tab.page.waitForSelector(`dialog.search a:is([href$="${route}"], [href*="${route}#"])`);
}
