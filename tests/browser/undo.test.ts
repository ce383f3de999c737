import { expect, test } from 'vitest';
import { deaf, front, journal, note, noteInTwoCampaigns, savedTexts, stored, unfold } from '../campaign/keeper.ts';
import { DESKTOP, players, soon } from './player.ts';

const visit = players();
const path = ({ page }) => new URL(page.url()).pathname.replace('/my-game', '');
const areas = async (tab) => (await stored(tab, 'campaigns'))[0].state['play/cavern'].game.areas.length;

async function inACavern() {
  const tab = await visit('/play/cavern/', { seed: 1 });
  for (const count of [1, 2, 3]) {
    await tab.click('.next .main');
    await soon(() => stored(tab, 'history')).toHaveLength(count);
  }
  return tab;
}

test('Undo names its step, and Redo puts back the same dice, even after a reload', async () => {
  const tab = await inACavern();
  const [words, texts] = [await tab.text('.outcome'), await savedTexts(tab)];
  expect(await tab.text('.next .undo')).toBe('Undo exploring area 3');
  await tab.tapQuickly('Undo exploring area 3', 2);
  await soon(() => areas(tab)).toBe(1);
  await tab.go('/play/cavern/');
  expect(await tab.text('.next .undone span')).toBe('Undone: exploring area 2.');
  await tab.tapQuickly('Redo exploring area 2', 2);
  await soon(() => tab.text('.outcome')).toBe(words);
  expect([await savedTexts(tab), await tab.count('.undone')]).toEqual([texts, 0]);
});

test('new play after an Undo ends the offer to redo', async () => {
  const tab = await inACavern();
  await tab.tap('Undo exploring area 3');
  await soon(() => tab.count('.next .undone')).toBe(1);
  await tab.click('.next .main');
  await soon(() => areas(tab)).toBe(3);
  expect(await (await tab.go('/play/cavern/')).count('.undone')).toBe(0);
});

test("three taps on Undo in another game take back one of the cavern's steps, and show the cavern", async () => {
  const tab = await (await inACavern()).go('/play/villain/');
  expect(await tab.text('.next .undo')).toBe('Undo in Cavern, exploring area 3');
  await Promise.all([
    tab.page.waitForNavigation(),
    tab.page.$eval('.next .undo', (button) => [button.click(), button.click(), button.click()]),
  ]);
  await tab.page.waitForSelector('.next .undone');
  expect([path(tab), await areas(tab)]).toEqual(['/play/cavern/', 2]);
});

test('a roll that is undone from a play screen is shown in words', async () => {
  const tab = await visit('/tables/own/clues/');
  await tab.click('[data-take="1"]');
  await soon(() => savedTexts(tab)).toEqual(['Bone']);
  await (await tab.go('/play/villain/')).click('.next .undo');
  await soon(() => tab.text('.next .undone span')).toMatch(/^Undone: .* Four Clues\. Bone$/);
});

test('Undo brings back a deleted campaign and leaves the other alone, and Redo deletes it again', async () => {
  const tab = await visit('/journal/');
  await noteInTwoCampaigns(tab);
  await tab.tap('Delete Road');
  await soon(() => tab.text('h1')).toBe('My campaign');
  await (await tab.go('/journal/')).tap('Undo deleting Road');
  await soon(() => journal(tab)).toEqual(['Second']);
  expect((await stored(tab, 'campaigns')).filter(({ deleted }) => deleted)).toEqual([]);
  await tab.tap('Redo deleting Road');
  await soon(() => journal(tab)).toEqual(['First']);
  expect(await tab.text('.next .undo')).toBe('Undo deleting Road');
});

test('deleting the only campaign can be undone, until it is erased', async () => {
  const tab = await visit('/journal/');
  await note(tab, 'Mine');
  await unfold(tab, 'Campaigns');
  await tab.tap('Delete My campaign');
  await tab.tap('Undo deleting My campaign');
  await soon(() => journal(tab)).toEqual(['Mine']);
  await tab.tap('Redo deleting My campaign');
  await tab.tap('Erase My campaign');
  await tab.tap('Erase for good');
  await soon(() => stored(tab, 'history')).toEqual([]);
});

async function retype(tab, text, button) {
  await (await (await front(tab)).page.waitForSelector('#pasted')).evaluate((box) => (box.focus(), box.select()));
  await tab.page.keyboard.sendCharacter(`title: Omens\nrows:\n  - ${text}\n`);
  await tab.tap(button);
  await soon(async () => (await stored(tab, 'tables'))[0]?.yaml).toContain(text);
  await soon(() => tab.count('.editor .next')).toBe(0);
}

async function withAnEditedTable() {
  const tab = await visit('/journal/');
  await note(tab, 'Begun');
  await retype(await tab.go('/my-tables/'), 'Crow', 'Keep this table');
  await retype(await tab.go('/my-tables/?t=my.omens#edit'), 'Smoke', 'Save');
  return tab;
}

test("the edit of a kept table is undone on the table's page, wherever Undo is tapped, and can be redone", async () => {
  const tab = await (await withAnEditedTable()).go('/play/villain/');
  await Promise.all([tab.page.waitForNavigation(), tab.tap('Undo the edit of your table')]);
  await soon(() => tab.text('td[data-column]')).toBe('Crow');
  await tab.click('#own .undone button');
  await soon(() => tab.text('td[data-column]')).toBe('Smoke');
});

test('Undo leaves a table that has since been edited in another campaign', async () => {
  const tab = await (await withAnEditedTable()).go('/journal/');
  await unfold(tab, 'Campaigns');
  await tab.tap('Start');
  await soon(() => tab.text('h1')).toBe('New campaign');
  await retype(await tab.go('/my-tables/?t=my.omens#edit'), 'Bells', 'Save');
  await unfold(await tab.go('/journal/'), 'Campaigns');
  await tab.tap('Play My campaign');
  await soon(() => tab.text('h1')).toBe('My campaign');
  await tab.tap('Undo the edit of your table');
  await soon(() => tab.text('#tray [role=alert]')).toContain('changed again since');
  expect((await stored(tab, 'tables'))[0].yaml).toContain('Bells');
});

test("a stale tab's Redo takes no step that it did not show", async () => {
  const tab = await visit('/journal/', { viewport: DESKTOP, before: deaf });
  for (const text of ['One', 'Two']) await note(tab, text);
  await tab.click('.next .undo');
  await soon(() => journal(tab)).toEqual(['One']);
  const other = await tab.anotherTab('/journal/');
  await other.click('.next .undo');
  await soon(() => journal(other)).toEqual([]);
  await (await front(tab)).click('.next .undone button');
  await soon(() => journal(tab)).toEqual([]);
  expect(await savedTexts(tab)).toEqual([]);
});
