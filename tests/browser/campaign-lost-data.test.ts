import { expect, test } from 'vitest';
import { newCampaign } from '../../src/campaign/campaign.ts';
import {
  DATABASE,
  deaf,
  downloaded,
  fillDisk,
  front,
  journal,
  note,
  restore,
  savedTexts,
  stored,
  unfold,
} from '../campaign/keeper.ts';
import { DESKTOP, players, soon } from './player.ts';

const visit = players();
const ROLL = '[data-table] form .main';
const everything = (tab) => Promise.all([stored(tab, 'campaigns'), stored(tab, 'journal')]);

test('two tabs rolling at once lose no entry and draw no clue twice', async () => {
  const one = await visit('/tables/own/clues/');
  const two = await one.anotherTab('/tables/own/clues/');
  await Promise.all([one, two].map(({ page }) => page.$eval(ROLL, (button) => [button.click(), button.click()])));
  await soon(async () => (await savedTexts(one)).toSorted()).toEqual(['Ash', 'Bone', 'Coin', 'Dye']);
});

test('a stale tab ends by showing the clue that it saved, not one that another tab has drawn', async () => {
  const stale = await visit('/tables/own/clues/', { before: deaf, seed: 1 });
  const fresh = await stale.anotherTab('/tables/own/clues/');
  for (const row of [0, 1, 2]) {
    await fresh.click(`[data-take="${row}"]`);
    await soon(() => savedTexts(fresh)).toHaveLength(row + 1);
  }
  await (await front(stale)).click(ROLL);
  await soon(() => savedTexts(stale)).toEqual(['Ash', 'Bone', 'Coin', 'Dye']);
  await soon(() => stale.text('.latest .result')).toBe('Dye');
});

test('a page reached by Back writes after the newer entries, not over them', async () => {
  const tab = await visit('/journal/');
  await note(tab, 'One');
  await (await tab.go('/tables/own/clues/')).click('[data-take="0"]');
  await soon(() => tab.text('.latest .result')).toBe('Ash');
  await tab.page.goBack();
  await tab.page.waitForSelector('.entries');
  await tab.page.type('[aria-label="New note"]', 'Three');
  await tab.page.$eval('.note-form', (form) => form.requestSubmit());
  await soon(() => journal(tab)).toEqual(['Three', 'Ash', 'One']);
});

/** A tab that has written "Old" and will hear nothing more, and a second tab. */
async function staleAndFresh() {
  const stale = await visit('/journal/', { before: deaf });
  await note(stale, 'Old');
  return [stale, await stale.anotherTab('/journal/')];
}

test('a stale tab does not undo work that it never showed', async () => {
  const [stale, fresh] = await staleAndFresh();
  await note(fresh, 'New');
  await (await front(stale)).click('.next .undo');
  await soon(() => journal(stale)).toEqual(['New', 'Old']);
  expect(await savedTexts(stale)).toEqual(['Old', 'New']);
});

test('play in a stale tab brings back a campaign that another tab deleted', async () => {
  const [stale, fresh] = await staleAndFresh();
  await unfold(fresh, 'Campaigns');
  await fresh.tap('Delete My campaign');
  await soon(() => journal(fresh)).toEqual([]);
  await (await front(stale)).page.type('[aria-label="New note"]', 'Late');
  await stale.tap('Add note');
  await soon(() => savedTexts(stale)).toEqual(['Old', 'Late']);
  expect((await stored(stale, 'campaigns')).map(({ deleted }) => deleted)).toEqual([undefined]);
});

test('a stale tab cannot reroll an entry back from the dead', async () => {
  const stale = await visit('/tables/own/weather/', { before: deaf, viewport: DESKTOP });
  await stale.click(ROLL);
  await soon(() => savedTexts(stale)).toHaveLength(1);
  await (await stale.anotherTab('/journal/')).reach('.entries [aria-label^="Delete"]');
  await soon(() => savedTexts(stale)).toEqual([]);
  await (await front(stale)).click('.latest .reroll');
  await soon(() => stale.text('#tray [role=alert]')).toContain('nothing was rerolled');
  expect(await savedTexts(stale)).toEqual([]);
});

test('clearing, deleting and editing are each undone after a reload', async () => {
  const tab = await visit('/journal/');
  await note(tab, 'Keep');
  await note(tab, 'Drop');
  await tab.reach('[aria-label="Edit: Keep"]');
  await tab.page.type('[aria-label="Your note"]', 'sake');
  await tab.tap('Save');
  await tab.reach('[aria-label="Delete: Drop"]');
  await tab.tap('Clear the journal');
  await soon(() => journal(tab)).toEqual([]);
  for (const texts of [['Keepsake'], ['Drop', 'Keepsake'], ['Drop', 'Keep']]) {
    await (await tab.go('/journal/')).click('.next .undo');
    await soon(() => journal(tab)).toEqual(texts);
  }
});

test('cleared entries can be brought back after further play, until they are erased for good', async () => {
  const tab = await visit('/journal/');
  await note(tab, 'Before');
  await tab.tap('Clear the journal');
  await note(tab, 'After');
  await tab.reach('.cleared button');
  await soon(() => journal(tab)).toEqual(['After', 'Before']);
  await tab.click('.next .undo');
  await tab.tap('Erase the cleared entries');
  await tab.tap('Erase for good');
  await soon(() => savedTexts(tab)).toEqual(['After']);
});

async function backedUp() {
  const tab = await visit('/tables/own/clues/');
  await tab.click(ROLL);
  await soon(() => savedTexts(tab)).toHaveLength(1);
  await note(await tab.go('/journal/'), 'Mine');
  await unfold(tab, 'Backup');
  return { tab, file: await downloaded(tab, 'Back up everything'), before: await everything(tab) };
}

const report = (tab) => tab.text('[data-fold=Backup] [role=status]');

test('a backup restores the journal and the marks exactly, after storage is cleared under an open tab', async () => {
  const { tab, file, before } = await backedUp();
  await tab.page.evaluate(
    (name) => new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = () => done())),
    DATABASE,
  );
  await restore(tab, file);
  await soon(() => report(tab)).toContain('Restored “My campaign”');
  expect(await everything(tab)).toEqual(before);
});

test('a truncated backup changes nothing and says why', async () => {
  const { tab, file, before } = await backedUp();
  await restore(tab, file.slice(0, -20));
  await soon(() => report(tab)).toContain('cut short');
  expect(await everything(tab)).toEqual(before);
});

test('an older backup arrives beside newer play, and only once', async () => {
  const { tab, file } = await backedUp();
  await note(tab, 'Newer');
  await restore(tab, file);
  await soon(() => report(tab)).toContain('“My campaign (restored)”');
  await restore(tab, file);
  await soon(() => report(tab)).toContain('here already');
  expect(await journal(tab)).toContain('Newer');
  expect(await savedTexts(tab)).toHaveLength(5);
});

test.each([
  ['newer', { ...newCampaign('first', 'Epic'), format: 99 }, 'was saved by a newer Rollbook'],
  ['corrupt', { ...newCampaign('first', 'Epic'), state: '\u0000junk' }, 'is damaged'],
])('a %s save is kept and can be downloaded, while play goes on in a spare', async (_, campaign, told) => {
  const tab = await visit('/journal/');
  const entries = await stored(tab, 'journal', [{ campaign: 'first', number: 1, runes: [1, 2] }]);
  await stored(tab, 'campaigns', [campaign]);
  await tab.go('/journal/');
  expect(await tab.text('.unsaved')).toContain(told);
  expect(JSON.parse(await downloaded(tab, 'Download Epic')).kept).toEqual([{ campaign, journal: entries }]);
  await tab.tap('Play Spare campaign');
  await soon(() => tab.count('.unsaved')).toBe(0);
  await soon(() => tab.text('[data-fold=Campaigns][open]')).toContain('In play');
  await note(tab, 'Onward');
  expect(JSON.stringify((await stored(tab, 'campaigns'))[0])).toBe(JSON.stringify(campaign));
  expect(await stored(tab, 'journal')).toEqual([...entries, expect.objectContaining({ text: 'Onward' })]);
});

test('an open tab lets a newer release upgrade the database, and does not write over its save', async () => {
  const tab = await visit('/journal/');
  await note(tab, 'Old');
  await tab.page.evaluate(
    (name) => new Promise((done) => (indexedDB.open(name, 99).onsuccess = ({ target }) => done(target.result.close()))),
    DATABASE,
  );
  const newer = await stored(tab, 'campaigns', [{ id: 'first', format: 99 }]);
  await note(tab, 'Late');
  await soon(() => tab.text('.unsaved')).toContain('newer Rollbook, so your latest play is not saved');
  expect(await downloaded(tab, 'Download a backup')).toContain('Late');
  expect(await stored(tab, 'campaigns')).toEqual(newer);
});

test("a full disk is said plainly, and the play held meanwhile joins another tab's once there is room", async () => {
  const full = await visit('/journal/');
  await fillDisk(full);
  for (const text of ['Held', 'Regretted']) await note(full, text);
  await full.click('.next .undo');
  await soon(() => journal(full)).toEqual(['Held']);
  await full.tap('Redo the note');
  await soon(() => journal(full)).toEqual(['Regretted', 'Held']);
  await full.click('.next .undo');
  await soon(() => journal(full)).toEqual(['Held']);
  expect(await full.text('.unsaved')).toContain('This device is out of storage');
  expect(await everything(full)).toEqual([[], []]);
  await note(await full.anotherTab('/journal/'), 'Elsewhere');
  await (await front(full)).tap('Try again');
  await fillDisk(full, false);
  await full.page.$$eval('.unsaved button', ([again]) => again?.click());
  await soon(() => savedTexts(full)).toEqual(['Elsewhere', 'Held']);
  await soon(() => full.count('.unsaved')).toBe(0);
});

test('a damaged entry shows the words it has left, beside the sound ones', async () => {
  const tab = await visit('/journal/');
  await stored(tab, 'journal', [{ campaign: 'first', number: 1, text: 'Torn', roll: 5 }]);
  await note(await tab.go('/journal/'), 'Sound');
  expect(await journal(tab)).toEqual(['Sound', 'Torn']);
});

test('the journal keeps the words that were rolled after the table is edited', async () => {
  const tab = await visit('/tables/own/clues/');
  await tab.click('[data-take="0"]');
  await soon(() => savedTexts(tab)).toEqual(['Ash']);
  function rebuilt() {
    const { fetch } = window;
    window.fetch = async (url) => new Response((await (await fetch(url)).text()).replaceAll('"Ash"', '"Soot"'));
  }
  const later = await tab.anotherTab('/tables/own/clues/', { before: rebuilt });
  await later.click('[data-take="0"]');
  await soon(() => later.text('.latest .result')).toBe('Soot');
  await later.go('/journal/');
  await soon(() => journal(later)).toEqual(['Soot', 'Ash']);
});
