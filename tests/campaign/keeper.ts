// What the campaign's browser tests do in a tab, beyond tapping.
import { join } from 'node:path';
import { BASE, soon } from '../browser/player.ts';
import { folderWith } from '../support.ts';

export const DATABASE = `rollbook ${BASE}`;

/** Runs before a page's scripts: the tab hears nothing from the others, as when it is frozen. */
export function deaf() {
  BroadcastChannel.prototype.addEventListener = () => {};
  addEventListener('visibilitychange', (event) => event.stopPropagation(), true);
}

/** Everything in one object store, after putting `records` in it. */
export const stored = (tab, name, records = []) =>
  tab.page.evaluate(
    async (database, store, added) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const open = await done(indexedDB.open(database));
      const objects = open.transaction(store, 'readwrite').objectStore(store);
      for (const record of added) objects.put(record);
      return done(objects.getAll()).finally(() => open.close());
    },
    DATABASE,
    name,
    records,
  );

export const savedTexts = async (tab) => (await stored(tab, 'journal')).map(({ text }) => text);
export const journal = async (tab) => (await tab.text('.entries article p')).split('\n').filter(Boolean);

/** Only the tab in front takes taps. */
export async function front(tab) {
  await tab.page.bringToFront();
  return tab;
}

export async function note(tab, text) {
  await (await front(tab)).page.locator('[aria-label="New note"]').fill(text);
  await tab.tap('Add note');
  await soon(() => journal(tab)).toContain(text);
}

export const unfold = (tab, title) => tab.click(`[data-fold="${title}"]:not([open]) summary`);

/** Notes "First" in the campaign in play, then starts one called Road and notes "Second" there. */
export async function noteInTwoCampaigns(tab) {
  await note(tab, 'First');
  await unfold(tab, 'Campaigns');
  await tab.page.type('[aria-label="Name of a new campaign"]', 'Road\n');
  await soon(() => tab.text('h1')).toBe('Road');
  await note(tab, 'Second');
}

/** The text of the file that a button hands over. */
export async function downloaded(tab, button) {
  await tab.page.evaluate(() => {
    window.file = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(fetch(this.href).then((response) => response.text()));
      };
    });
  });
  await tab.tap(button);
  return tab.page.evaluate(() => window.file);
}

export async function restore(tab, text) {
  const input = await tab.page.waitForSelector('input[type=file]');
  await input.uploadFile(join(folderWith({ 'backup.json': text }), 'backup.json'));
}

/** While the disk is full, writes to the journal fail, after the campaign's own write has gone through. */
export const fillDisk = (tab, full = true) =>
  tab.page.evaluate((now) => {
    const put = (window.realPut ??= IDBObjectStore.prototype.put);
    IDBObjectStore.prototype.put = function (...record) {
      if (now && this.name === 'journal') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, record);
    };
  }, full);
