// What the first release stored, as a backup and as IndexedDB held it, with the words that each screen showed then.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DATABASE, restore, stored } from '../campaign/keeper.ts';
import { players, soon } from './player.ts';

const visit = players();
const fixture = (name) => readFileSync(new URL(`../fixtures/format-1/${name}.json`, import.meta.url), 'utf8');
const WORDS = JSON.parse(fixture('screens'));
// Each screen's words were taken as it was left. Realm Crawl, played later, moved the environment that 6d12 shows.
const SCREENS = Object.entries({
  ...WORDS,
  '6d12': WORDS['6d12'].replace('two heroes, forest', 'two heroes, mountain'),
});

async function withBackup() {
  const tab = await visit('/journal/', { seed: 1 });
  await restore(tab, fixture('backup'));
  await soon(() => tab.text('main')).toContain('Restored');
  return tab;
}

/** Fills the database from a file that is no page, since a page would open it first. */
async function withDatabase() {
  const tab = await visit('/manifest.webmanifest', { scripts: false });
  await tab.page.setJavaScriptEnabled(true);
  await tab.page.reload();
  await tab.page.evaluate(
    (name, stores) =>
      new Promise((resolve, reject) => {
        const request = indexedDB.open(name);
        request.onupgradeneeded = () => {
          for (const [store, { keyPath, keys, values }] of Object.entries(stores)) {
            const objects = request.result.createObjectStore(store, { keyPath });
            values.forEach((value, at) => objects.put(value, keyPath ? undefined : keys[at]));
          }
        };
        request.onsuccess = () => resolve(request.result.close());
        request.onerror = () => reject(request.error);
      }),
    DATABASE,
    JSON.parse(fixture('database')),
  );
  return tab.anotherTab('/journal/', { seed: 1 });
}

// Spacing and capitals belong to the stylesheet.
const plain = (words) => words.replace(/\s+/g, ' ').trim().toLowerCase();
const shown = async (tab) => plain(await tab.page.$eval('main', (main) => main.innerText));

/** A screen's game and last step, as they are stored now. */
async function sitting(tab, screen) {
  const campaigns = await stored(tab, 'campaigns');
  return campaigns.map(({ state }) => state[`play/${screen}`]).find(Boolean);
}

const press = (tab, selector) => tab.page.$eval(selector, (button) => button.click());
const MAIN = '.next .main';

async function expectWords(tab, screen, words) {
  // Its words were taken with a question open, which is never saved.
  if (screen === 'mini-quests') await tab.tap('Cellar Rat 2 acts');
  // Controls have been added since, so each line of that day's words is sought after the one before.
  async function missing() {
    let rest = await shown(tab);
    return words
      .split('\n')
      .map(plain)
      .filter((line) => {
        const at = rest.indexOf(line);
        if (at >= 0) rest = rest.slice(at + line.length);
        return at < 0;
      });
  }
  await soon(missing).toEqual([]);
}

/** Throws one of the last step's dice again. The grove's step threw none, so there another row is chosen. */
async function overrule(tab, screen) {
  if (screen === '6d12' || screen === 'realm') {
    await press(tab, '.six button');
    await tab.tap('Reroll this die');
  } else if (screen === 'grove') {
    await press(tab, '[aria-label="Choose a row of Grove Encounters"]');
    await tab.click('.choose button');
  } else await press(tab, '#screen [aria-label^=Reroll]');
}

describe.each([
  ['the backup', withBackup],
  ['the database', withDatabase],
])('%s of format 1', (_, open) => {
  test('opens with all ten screens where they were', async () => {
    const tab = await open();
    expect(SCREENS).toHaveLength(10);
    for (const [screen, words] of SCREENS) {
      await tab.go(`/play/${screen}/`);
      await expectWords(tab, screen, words);
    }
  });

  test('lets each last step be overruled, the change undone, and play go on', async () => {
    const tab = await open();
    for (const [screen, words] of SCREENS) {
      await tab.go(`/play/${screen}/`);
      const { last } = await sitting(tab, screen);
      const step = async () => (await sitting(tab, screen)).last;
      async function undo() {
        await tab.click('.next [aria-label^=Undo]');
        await soon(step).toEqual(last);
      }

      await overrule(tab, screen);
      await soon(step).not.toEqual(last);
      await undo();
      await expectWords(tab, screen, words);

      await press(tab, MAIN);
      await soon(step).not.toEqual(last);
      expect([screen, await tab.text('.stuck, #tray [role=alert]')]).toEqual([screen, '']);
      // The screens share values and a journal, so the next must find them as they were saved.
      await undo();
    }
  });
});

test('what was last done in the database of format 1 can be undone', async () => {
  const tab = await withDatabase();
  await tab.go('/play/villain/');
  expect((await sitting(tab, 'villain')).place).toBeDefined();
  await tab.tap('Undo the note');
  await tab.tap('Undo saving Orgolo, called the Tithe');
  await soon(async () => (await sitting(tab, 'villain')).place).toBeUndefined();
});

test('the backup of format 1 is known as the same campaign in the database of format 1', async () => {
  const tab = await withDatabase();
  await restore(tab, fixture('backup'));
  await soon(() => tab.text('main')).toContain('here already');
});
