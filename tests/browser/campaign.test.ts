import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import {
  downloaded,
  front,
  journal,
  note,
  noteInTwoCampaigns,
  restore,
  savedTexts,
  stored,
  unfold,
} from '../campaign/keeper.ts';
import { DESKTOP, players, soon } from './player.ts';

const visit = players();

async function onTheSaltRoad() {
  const tab = await visit('/journal/');
  await restore(tab, readFileSync(new URL('../fixtures/backup-1.json', import.meta.url)));
  await soon(() => tab.text('h1')).toBe('The Salt Road');
  return tab;
}

test('a format 1 backup gives a whole campaign page, which fits a phone and passes axe', async () => {
  const tab = await onTheSaltRoad();
  await soon(() => journal(tab)).toHaveLength(5);
  await tab.page.$$eval('details', (all) => all.forEach((one) => (one.open = true)));
  await soon(() => tab.text('[data-fold=Marks] li')).toBe('Four Clues 2Erase');
  expect(await tab.text('[data-fold=Party] summary')).toBe('Party Level 5, Brannoch, Ysolde');
  expect(await tab.scrollsSideways()).toBe(false);
  await tab.page.evaluate(axe.source);
  expect((await tab.page.evaluate(() => window.axe.run('main'))).violations).toEqual([]);
  expect(await downloaded(tab, 'Export as Markdown')).toContain('> The ferryman lied about the \\<toll>.');
});

test('a saved place opens in its screen from the journal', async () => {
  const tab = await onTheSaltRoad();
  await (await tab.go('/play/villain/')).tap('Another villain');
  await soon(() => tab.count('[aria-label^="Open Bezzle"]')).toBe(1);
  await unfold(await tab.go('/journal/'), 'Saved places');
  await Promise.all([tab.page.waitForNavigation(), tab.click('[data-fold="Saved places"] a')]);
  await soon(() => tab.text('#screen .result')).toContain('Bezzle, called Long Shanks');
});

test('marks are erased and heroes are named from the journal', async () => {
  const tab = await onTheSaltRoad();
  await unfold(tab, 'Marks');
  await tab.tap('Erase the marks on Four Clues');
  await unfold(tab, 'Party');
  await tab.page.type('.names label:last-child input', ' the Old\n');
  await soon(async () =>
    (await stored(tab, 'campaigns')).map(({ state }) => [state.party, state.marks]),
  ).toContainEqual([['Brannoch', 'Ysolde the Old'], {}]);
});

test('each campaign keeps its own journal through switching, renaming, deleting and undeleting', async () => {
  const tab = await visit('/journal/');
  await noteInTwoCampaigns(tab);
  await tab.page.type('[data-fold=Campaigns] .field input', ' North\n');
  await tab.tap('Delete Road North');
  await soon(() => journal(tab)).toEqual(['First']);
  await unfold(await tab.go('/journal/'), 'Campaigns');
  await tab.tap('Undelete Road North');
  await tab.tap('Play Road North');
  await soon(() => journal(tab)).toEqual(['Second']);
  await tab.tap('Delete My campaign');
  await tab.tap('Erase My campaign');
  await tab.tap('Erase for good');
  await soon(() => savedTexts(tab)).toEqual(['Second']);
});

test('a boon follows a reroll and its undoing, and is ended from the tray', async () => {
  const tab = await visit('/tables/fortune/boon/', { viewport: DESKTOP });
  await tab.useRealDice();
  await tab.click('[data-table] form .main');
  await tab.throws(1);
  await soon(() => tab.text('.effect b')).toBe('Pricking Thumbs.');
  await tab.tap('Reroll Boons');
  await tab.throws(3);
  await soon(() => tab.text('.effect b')).toBe('Misdelivered Prayer.');
  await tab.tap('Undo the reroll');
  await soon(() => tab.text('.effect b')).toBe('Pricking Thumbs.');
  expect(await tab.text('.in-force summary')).toBe('Boons and banes in force: 1');
  await tab.click('.in-force summary');
  await tab.tap('End Pricking Thumbs');
  await soon(() => tab.count('.in-force')).toBe(0);
});

test('a second tap while a real die is being asked for makes no second roll', async () => {
  const tab = await visit('/tables/own/weather/', { viewport: DESKTOP });
  await tab.useRealDice();
  await tab.page.$eval('[data-table] form .main', (button) => {
    button.click();
    document.querySelector('[data-table] [name=dice]').value = 'd20 + 40';
    button.click();
  });
  await soon(() => tab.text('.real-dice .result')).toBe('Roll d66');
  await tab.throws(11);
  await soon(() => savedTexts(tab)).toEqual(['Rain']);
  await soon(() => tab.count('.real-dice')).toBe(0);
});

test('a long journal is turned a page at a time, with no entry missed or repeated', async () => {
  const tab = await visit('/journal/');
  const texts = Array.from({ length: 101 }, (_, at) => `Entry ${at + 1}`);
  await stored(
    tab,
    'journal',
    texts.map((text, at) => ({ campaign: 'first', number: at + 1, time: 1, title: 'Note', text })),
  );
  await tab.go('/journal/');
  texts.reverse();
  for (const [button, from] of [
    ['Older', 0],
    ['Older', 50],
    ['Newer', 100],
  ]) {
    await soon(() => journal(tab)).toEqual(texts.slice(from, from + 50));
    await tab.page.focus(`.pages button:${button === 'Older' ? 'last' : 'first'}-child`);
    await tab.page.keyboard.press('Enter');
  }
  await soon(() => journal(tab)).toEqual(texts.slice(50, 100));
});

test('two tabs that edit one note at once keep both wordings', async () => {
  const one = await visit('/journal/');
  await note(one, 'Wolves');
  await one.tap('Edit: Wolves');
  const two = await one.anotherTab('/journal/');
  await two.tap('Edit: Wolves');
  for (const [tab, words] of [
    [two, ' howl'],
    [one, ' flee'],
  ]) {
    await (await front(tab)).page.type('[aria-label="Your note"]', words);
    await tab.tap('Save');
    await soon(() => journal(tab)).toContain(`Wolves${words}`);
  }
  expect(await savedTexts(one)).toEqual(['Wolves howl', 'Wolves flee']);
});

test('persistent storage is asked for after the first write, not before', async () => {
  const before = () => (navigator.storage.persist = async () => (window.asked = true));
  const tab = await visit('/journal/', { before });
  expect(await tab.page.evaluate(() => window.asked)).toBeUndefined();
  await note(tab, 'Mine');
  await soon(() => tab.page.evaluate(() => window.asked)).toBe(true);
});

test('with no secure-context API, a quick note and a new campaign are saved', async () => {
  function before() {
    for (const name of ['storage', 'locks', 'serviceWorker', 'clipboard']) delete Navigator.prototype[name];
    for (const name of ['randomUUID', 'subtle']) delete Crypto.prototype[name];
  }
  const tab = await visit('/journal/', { before });
  await unfold(tab, 'Campaigns');
  await tab.tap('Start');
  await soon(() => tab.text('h1')).toBe('New campaign');
  await tab.tap('Log');
  await tab.page.type('[aria-label="Quick note"]', '<b>Plain</b>\n');
  await soon(() => journal(tab)).toEqual(['<b>Plain</b>']);
  await tab.go('/journal/');
  await soon(() => journal(tab)).toEqual(['<b>Plain</b>']);
});
