import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, inject, test } from 'vitest';
import { rollbook } from '../command.ts';
import { folderWith } from '../support.ts';
import { searchFinds } from './hosting-support.ts';
import { bytesOf, readBack, squeezed } from './pdf.ts';
import { players, soon } from './player.ts';

const visit = players();
const shown = (tab) =>
  tab.page.$$eval('.entry-list > :not([hidden])', (all) => all.map(({ dataset }) => JSON.parse(dataset.names)[0]));
const fetched = (tab) =>
  tab.page.evaluate(
    () => performance.getEntriesByType('resource').filter(({ name }) => /compendium[/.]/.test(name)).length,
  );

test('monsters are narrowed by CR, type, environment and name', async () => {
  const tab = await visit('/compendium/monsters/');
  await tab.page.select('[name=CR]', '1/4');
  await tab.page.select('[name=Type]', 'undead');
  expect(await shown(tab)).toEqual(['Skeleton', 'Zombie']);
  await tab.page.type('[name=name]', 'zom');
  expect(await shown(tab)).toEqual(['Zombie']);
  await tab.page.select('[name=Environment]', 'aquatic');
  expect(await shown(tab)).toEqual([]);
});

test('a link opens its entry, whose attack rolls', async () => {
  const tab = await visit('/compendium/monsters/#monster-wolf');
  await soon(() => tab.text('.entry-list > [open]')).toContain(
    'Bite. +4, 5 ft.: 2d4 + 2 piercing; DC 11 Str or prone.',
  );
  expect(await tab.scrollsSideways()).toBe(false);
  await tab.page.evaluate(() => document.querySelector('#monster-wolf').scrollIntoView());
  await tab.click('#monster-wolf [data-dice="2d4 + 2"]');
  await soon(() => tab.text('#tray')).toMatch(/2d4/);
});

test('a table fetches no entry until a name is tapped, and then shows it in place with dice that roll', async () => {
  const tab = await visit('/tables/items/magic/rare/');
  expect(await fetched(tab)).toBe(0);
  await tab.click('main a[href$="#item-wandoffireballs"]');
  await soon(() => tab.text('.entry-dialog h2')).toBe('Wand of Fireballs');
  expect([await fetched(tab), tab.page.url()]).toEqual([1, expect.stringMatching(/rare\/$/)]);
  await tab.click('.entry-dialog [data-dice="8d6"]');
  await soon(() => tab.text('.entry-dialog footer')).toMatch(/8d6/);
  await tab.click('.entry-dialog a[href$="#spell-fireball"]');
  await soon(() => tab.text('.entry-dialog h2')).toBe('Fireball');
  await tab.tap('Back to Wand of Fireballs');
  await soon(() => tab.text('.entry-dialog h2')).toBe('Wand of Fireballs');
});

test.each([
  ['prone', 'conditions', 'Prone'],
  ['cult fanatic', 'monsters', 'Cult Fanatic'],
  ['fireball', 'spells', 'Fireball'],
])('a search for "%s" finds its entry first', async (words, folder, name) => {
  const tab = await visit('/credits/');
  await searchFinds(tab, words, `/compendium/${folder}/`);
  await soon(() => tab.text('.search li:first-child b')).toBe(name);
});

test('a user’s monster is placed on a page with its text as text, and is fought with its own figures', async () => {
  const tab = await visit('/rules/own/camp/watch/');
  expect(await tab.text('main .entry')).toContain('Reek. <img src=x onerror=alert(1)> & <b>wet</b> dog.');
  await tab.go('/play/combat/');
  await tab.tap('Add monsters');
  await (await tab.page.waitForSelector('dialog .kind select')).select('bog hound');
  await tab.tap('Add a bog hound');
  await soon(() => tab.text('.foes')).toContain('19/19');
  expect(await tab.text('#screen a[href$="#monster-boghound"]')).toBe('Bog hound');
  await tab.click('.foes li button');
  await tab.tap('Stat block');
  await soon(() => tab.text('.entry-dialog h2')).toBe('Bog Hound');
});

test('the printed volume’s index gives each entry’s page', async () => {
  const { pages } = await readBack(bytesOf('letter', 'compendium'));
  const index = pages
    .slice(-8)
    .map(({ text }) => text)
    .join('');
  for (const [name, words] of [
    ['Wolf', 'DC 11 Str or prone'],
    ['Fireball', '8d6 fire'],
    ['Longsword', '15 gp'],
  ]) {
    const [, number] = new RegExp(`\\d${name}(\\d+)`).exec(index);
    expect(pages[number - 1].items.map(({ text }) => text)).toContain(name);
    expect(pages[number - 1].text + pages[number].text).toContain(squeezed(words));
  }
});

test('entries print on a sheet, and one that is not there gets its line and a fix', async () => {
  const folder = (body) => folderWith({ 'content/sheets/foes.mdx': `---\ntitle: Foes\n---\n\n${body}\n` });
  expect(rollbook(['check'], folder('<Entry monster="wolff" />')).stderr).toMatch(
    /foes\.mdx:5.*no monster "wolff".*wolf/s,
  );
  const dir = folder('<Entry monster="wolf" />\n\n<Entry spell="fireball" />');
  expect(rollbook(['print', 'foes', '--paper', 'a4'], dir).status).toBe(0);
  const { pages } = await readBack(readFileSync(join(dir, 'printed/a4/foes.pdf')));
  expect(pages.map(({ text }) => text)).toEqual([expect.stringMatching(/Wolf.*DC11Strorprone.*Fireball.*8d6fire/)]);
});

test('the offline copy holds the compendium, and is under 6 MB compressed', () => {
  const read = (name) => readFileSync(join(inject('site'), name));
  const names = Object.keys(JSON.parse(/"files":(\{.*?\})/.exec(read('sw.js'))[1])).map((name) => name.split('?')[0]);
  expect(names).toEqual(expect.arrayContaining(['compendium/monsters/', 'data/compendium.names.json']));
  const sizes = names.map(
    (name) => gzipSync(read(decodeURIComponent(name).replace(/(?<=^|\/)$/, 'index.html'))).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(6e6);
});
