import { expect, test } from 'vitest';
import { players, soon } from './player.ts';

const visit = players();

const MAIN = '.next .main';
const STANDING = '.foes li:not(.down) button';

/** Does a thing, and waits until the screen has changed. */
async function changing(tab, thing) {
  const before = await tab.text('#screen');
  await thing();
  await soon(() => tab.text('#screen')).not.toBe(before);
}

const next = (tab) => changing(tab, () => tab.click(MAIN));

async function kill(tab) {
  const before = await tab.count(STANDING);
  await tab.click(STANDING);
  await tab.tap('Kill');
  await soon(() => tab.count(STANDING)).toBe(before - 1);
}

test('a seeded quest is played from set-up to reward on a phone', async () => {
  const tab = await visit('/play/battlemap/', { seed: 11 });
  await changing(tab, () => tab.tap('Party level up'));
  await next(tab);
  const steps = new Set();
  for (let taps = 0; taps < 40; taps++) {
    const step = await tab.text(MAIN);
    steps.add(step);
    if (taps % 8 === 0 && (await tab.text('.next')).includes('Story Point')) {
      await changing(tab, () => tab.click('.next button::-p-text(Story Point)'));
    } else await next(tab);
    if (step === 'Monster roll') while (await tab.count(STANDING)) await kill(tab);
    expect(await tab.scrollsSideways()).toBe(false);
  }
  expect([...steps]).toEqual(expect.arrayContaining(['Move: Hero 1', 'Move: Hero 2', 'Event roll', 'Monster roll']));

  const before = await tab.text('#screen');
  await tab.go('/play/battlemap/');
  expect(await tab.text('#screen')).toBe(before);

  while (!(await tab.text('.next')).includes('Boss')) await next(tab);
  await tab.tap('Boss');
  await tab.tap('Roll the boss');
  await soon(() => tab.text('.foes')).toContain('Boss · AC');
  await next(tab);
  expect(await tab.text(MAIN)).toBe('Event roll');
  while (await tab.count(STANDING)) await kill(tab);
  await tab.tap('Take the reward');
  await soon(() => tab.text('.outcome')).toContain('Treasure Hoard');
  await tab.tap('Rise to level 3');
  await soon(() => tab.text('.outcome')).toContain('Hero 1 and Hero 2 reach level 3.');
  expect(await tab.text('.kind .field > span')).toBe('Minion, CR 1/8\nSoldier, CR 1/4\nLeader, CR 1/2');
});

test('with real dice, a Clue Point changes an Event roll, and the table’s own page has the mark', async () => {
  const tab = await visit('/play/battlemap/');
  await next(tab);
  await tab.useRealDice();
  await tab.click('.next button::-p-text(Story Point)');
  await tab.throws(33);
  await tab.tap('Puzzle solved');
  await soon(() => tab.text('.outcome')).toContain('You gain a Clue Point');
  await tab.click('.next button::-p-text(Event roll)');
  await tab.throws(38);
  await tab.tap('Event +10');
  await soon(() => tab.text('.effects')).toContain('Cursed Fog');
  expect(await tab.count('.spends')).toBe(0);

  const table = await tab.anotherTab('/tables/battlemap/event/');
  const ticked = () => table.page.$$eval('input[data-mark]:checked', (all) => all.map((box) => box.dataset.mark));
  await soon(ticked).toEqual(['46–50']);
});
