import { expect, inject, test } from 'vitest';
import { journal, note, savedTexts, stored, unfold } from '../campaign/keeper.ts';
import { hosted } from './hosting-support.ts';
import { noWorker, players, soon } from './player.ts';

const visit = players();
const GAPS = [120, 300];

/** The labels of the steps taken, once the page has dealt with every tap. */
async function steps(tab) {
  await tab.page.evaluate(() => new Promise((done) => setTimeout(done, 400)));
  return (await stored(tab, 'history')).map(({ label }) => label);
}

test.each(GAPS)('a double tap %i ms apart does not take the step that the first tap brought up', async (apart) => {
  const tab = await visit('/play/realm/');
  await tab.tapQuickly('Begin day 1', 2, apart);
  await soon(() => tab.text('.next .main')).toBe('Enter hex 1');
  expect(await steps(tab)).toEqual(['the morning']);
});

test('nor does it when the device is too slow to draw the first step in between', async () => {
  const tab = await visit('/play/realm/');
  await tab.page.emulateCPUThrottling(20);
  await tab.tapQuickly('Begin day 1', 2, 1);
  await soon(() => tab.text('.next .main')).toBe('Enter hex 1');
  await tab.page.emulateCPUThrottling(null);
  expect([await steps(tab), await tab.text('#tray [role=alert]')]).toEqual([['the morning'], '']);
});

test('quick taps on a button that has not changed all count', async () => {
  const tab = await visit('/play/realm/');
  await tab.tap('Begin day 1');
  await tab.tapQuickly('Enter hex 1', 3, 120);
  await soon(() => tab.text('.next .main')).toContain('Make camp');
  expect(await steps(tab)).toEqual(['the morning', 'the hex', 'the hex', 'the hex']);

  await (await tab.go('/play/battlemap/')).tapQuickly('Party level up', 7, 120);
  await soon(() => tab.text('[data-level]')).toBe('8');
});

test.each(GAPS)('a double tap %i ms apart gives one real die', async (apart) => {
  const tab = await visit('/play/6d12/');
  await tab.useRealDice();
  await tab.click('.next .main');
  await tab.tapQuickly('7', 2, apart);
  await steps(tab);
  expect(await tab.text('.earlier b')).toBe('7');
});

test.each(GAPS)('a double tap %i ms apart deletes one entry, starts one campaign and deletes one', async (apart) => {
  const tab = await visit('/journal/');
  for (const text of ['One', 'Two', 'Three']) await note(tab, text);
  await tab.tapQuickly('Delete: Three', 2, apart);
  expect([(await steps(tab)).length, await journal(tab)]).toEqual([4, ['Two', 'One']]);

  await unfold(tab, 'Campaigns');
  await tab.tapQuickly('Start', 2, apart);
  await steps(tab);
  expect(await stored(tab, 'campaigns')).toHaveLength(2);

  await tab.tapQuickly('Delete My campaign', 2, apart);
  await steps(tab);
  expect((await stored(tab, 'campaigns')).filter(({ deleted }) => deleted)).toHaveLength(1);
});

test.each(GAPS)('in Mini Quests, a double tap %i ms apart takes one step at each stage', async (apart) => {
  const tab = await visit('/play/mini-quests/', { seed: 1 });
  await tab.tapQuickly('Try a sample collection', 2, apart);
  expect(await steps(tab)).toHaveLength(1);
  await tab.tapQuickly('Enter the dungeon', 2, apart);
  expect([(await steps(tab)).length, await tab.text('.next .main')]).toEqual([2, 'Open section 1']);
});

test.each(GAPS)('a double tap %i ms apart on a button that is marked to count once hires one figure', async (apart) => {
  const tab = await visit('/play/mini-quests/', { seed: 1 });
  await tab.page.type('#screen textarea', 'Orc, 5, CE, 1, 9');
  await tab.tap('Add to my list');
  await tab.tapQuickly('Add Orc', 2, apart);
  expect(await steps(tab)).toEqual(['the list', 'adding Orc']);
});

test('a double tap on a button that opens a dialog leaves it open, with nothing chosen', async () => {
  const tab = await visit('/play/6d12/');
  await tab.click('.next .main');
  await tab.page.$eval('.six button', (button) => button.setAttribute('aria-label', 'First die'));
  await soon(() => tab.count('.six button:disabled')).toBe(0);
  await tab.tapQuickly('First die');
  expect([await steps(tab), await tab.count('.turn-die[open]')]).toEqual([['the throw'], 1]);
});

test('on a slow link Roll says that it is waiting, and taps made meanwhile give one roll', async () => {
  const held = { responses: [], isOpen: false };
  const intercept = (request, response) =>
    !held.isOpen && request.url.includes('/data/own.json')
      ? held.responses.push(response)
      : noWorker(request, response);
  const { url } = await hosted(inject('site'), { intercept });
  const tab = await visit('/credits/', { root: url });
  await tab.page.goto(`${url}tables/own/weather/`);
  await tab.page.waitForSelector('#tray .tools');
  for (let taps = 0; taps < 3; taps++) await tab.tap('Roll d66');
  expect(await tab.text('#tray .fetching')).toBe('Fetching…');

  held.isOpen = true;
  for (const response of held.responses) response.writeHead(307, { Location: `${url}data/own.json` }).end();
  await soon(() => tab.count('.latest')).toBe(1);
  await steps(tab);
  expect([(await savedTexts(tab)).length, await tab.count('.fetching')]).toEqual([1, 0]);
});
