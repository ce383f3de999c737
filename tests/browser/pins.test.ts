import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DATABASE, downloaded, journal, note, restore, stored, unfold } from '../campaign/keeper.ts';
import { players, soon } from './player.ts';

const visit = players();
const LISTS = 'People, places and threads';
const field = (tab, name) => tab.page.locator(`.pin-form ::-p-aria([name="${name}"][role="textbox"])`);
const press = (tab, name) => tab.reach(`::-p-aria([name="${name}"])`);

async function search(tab, words) {
  await tab.page.keyboard.press('Escape');
  await tab.tap('Search');
  await tab.page.type('dialog.search input', words);
}
const found = (tab) => tab.text('dialog.search a[href*="/journal/#"]');

async function withOdile() {
  const tab = await visit('/journal/', { seed: 1 });
  await unfold(tab, LISTS);
  await press(tab, 'New person');
  await field(tab, 'Name').fill('Odile <b>');
  await field(tab, 'Secret').fill('Zanzibar');
  // Nothing that was typed is lost to a reload.
  await unfold(await tab.go('/journal/'), LISTS);
  await press(tab, 'New person');
  await tab.tap('Pin it');
  await soon(() => tab.text('.pin summary')).toMatch(/^Odile <b> the [a-z ]+ (hostile|wary|neutral|friendly|loyal)$/);
  await tab.page.keyboard.press('Escape');
  return tab;
}

test('a person’s secret is in no page, search or export until it is earned, and Undo hides it again', async () => {
  const tab = await withOdile();
  await tab.reach('.pin summary');
  expect(await tab.text('body')).not.toContain('Zanzibar');
  expect(await downloaded(tab, 'Export as Markdown')).not.toContain('Zanzibar');
  await search(tab, 'zanzibar');
  await soon(() => tab.text('dialog.search [role=status]')).toContain('Nothing found');
  await tab.page.keyboard.press('Escape');

  await tab.page.type('.pin .jot input', 'the bell\n');
  await soon(() => tab.text('.latest .label')).toMatch(/^Odile <b>, asked about the bell/);
  await tab.page.keyboard.press('Escape');
  await tab.click('.next .undo');
  await press(tab, 'I have earned the secret');
  await soon(() => tab.text('.pin')).toContain('Secret Zanzibar');
  await tab.page.keyboard.press('Escape');
  await tab.click('.next .undo');
  await soon(() => tab.text('.pin')).toContain('Not yet earned');
});

test('a table draws on whoever is pinned, in every tab, and on someone new once they are gone', async () => {
  const tab = await withOdile();
  const other = await tab.anotherTab('/tables/known/person/');
  await other.click('.controls .main');
  await soon(() => other.text('.latest .result')).toMatch(/^Odile <b> the /);
  await tab.page.bringToFront();
  await tab.reach('.pin summary');
  await press(tab, 'They are gone');
  await soon(() => tab.text('.pin summary')).toMatch(/gone$/);
  await other.go('/tables/known/person/');
  await other.page.bringToFront();
  await other.click('.controls .main');
  await soon(() => other.text('.latest .result')).toMatch(/^(?!Odile <b>)\w+ the [a-z ]+$/);
});

test('a result is pinned from the tray, and outlives a backup and the erasing of the journal', async () => {
  const tab = await visit('/tables/own/clues/');
  await tab.click('[data-take="1"]');
  await tab.tap('Pin');
  await tab.tap('Pin it');
  await soon(() => tab.text('.latest')).toMatch(/^Thread.*Bone/);
  await tab.saved();
  await (await tab.go('/journal/')).tap('Clear the journal');
  await press(tab, 'Erase the cleared entries');
  await tab.tap('Erase for good');
  await soon(async () => (await stored(tab, 'journal')).map(({ title }) => title)).toEqual(['Thread']);
  await unfold(tab, 'Backup');
  const backup = await downloaded(tab, 'Back up everything');

  const other = await visit('/journal/');
  await restore(other, backup);
  await soon(() => journal(other)).toHaveLength(1);
  await other.go('/');
  await soon(() => other.text('.continue li')).toContain('Bone');
});

test('the oracle’s question is journalled, bare dice wait to be asked for, and search leads to an entry', async () => {
  const tab = await visit('/journal/');
  await note(tab, 'We owe Émile a <i>favour</i>');
  await tab.tap('Oracle');
  await tab.page.type('.pad.oracle input', 'Is the ferry running?');
  await tab.click('.pad.oracle .main');
  await soon(() => tab.text('.entries article b')).toMatch(/^Is the ferry running\? \(.*: possible\)\nNote$/);
  await tab.click('[data-tool=dice]');
  await tab.tap('d20');
  await soon(() => stored(tab, 'journal')).toHaveLength(3);
  await tab.page.keyboard.press('Escape');
  expect(await journal(tab)).toHaveLength(2);
  await press(tab, 'Show every die');
  await soon(() => journal(tab)).toHaveLength(3);

  await search(await tab.go('/rules/start/'), 'emile fav');
  await soon(() => found(tab)).toMatch(/^Note Journal, .* We owe Émile a <i>favour<\/i>$/);
  await Promise.all([tab.page.waitForNavigation(), tab.click('dialog.search a[href*="/journal/#"]')]);
  await soon(() => tab.text('.entries [aria-current] p')).toContain('Émile');
});

test('search finds the newest of a common word, a rare one among them, and a journal of format 1', async () => {
  const { campaigns } = JSON.parse(
    readFileSync(new URL('../fixtures/format-1/database.json', import.meta.url), 'utf8'),
  );
  const [campaign] = campaigns.values;
  const entries = Array.from({ length: 700 }, (_, at) => ({
    campaign: campaign.id,
    number: at + 1,
    time: 1,
    title: 'Note',
    text: `Zorb ${at < 251 ? 'quux' : ''} ${at >= 250 && at < 480 ? 'wibble' : ''} n${at + 1}`,
  }));
  const tab = await visit('/credits/', { scripts: false });
  // A picture gives the site's storage with none of its scripts.
  await tab.page.setJavaScriptEnabled(true);
  await tab.page.goto(tab.page.url().replace('credits/', 'icon.svg'));
  await tab.page.evaluate(
    (name, old, lines) =>
      new Promise((done) => {
        const open = indexedDB.open(name, 1);
        open.onupgradeneeded = () => {
          open.result.createObjectStore('campaigns', { keyPath: 'id' }).put(old);
          open.result.createObjectStore('device').put(old.id, 'campaign');
          const store = open.result.createObjectStore('journal', { keyPath: ['campaign', 'number'] });
          for (const line of lines) store.put(line);
        };
        open.onsuccess = () => done(open.result.close());
      }),
    DATABASE,
    { ...campaign, state: { ...campaign.state, cleared: 0 } },
    entries,
  );
  const player = await tab.anotherTab('/journal/');
  await search(player, 'zorb');
  await soon(() => found(player)).toMatch(/n700\n.*n699\n.*n698\n.*n697\n.*n696$/);
  await search(player, 'quux wibble');
  await soon(() => found(player)).toMatch(/^[^\n]*n251$/);
  await search(player, 'zorb n3 n3');
  await soon(() => found(player)).toMatch(/n399\n/);
});
