import { expect, test } from 'vitest';
import { players, soon } from './player.ts';

const visit = players();

/** By the keyboard, since the main button may lie over the control. */
async function press(tab, selector) {
  await tab.page.focus(selector);
  await tab.page.keyboard.press('Enter');
}

async function thrown(...dice) {
  const tab = await visit('/play/grove/');
  await tab.useRealDice();
  await tab.tap('Roll a new grove');
  await tab.throws(41, 2, 1);
  await tab.tap('Throw for day 1');
  await tab.throws(...dice);
  return tab;
}

test('a quiet day asks once for each real die, is charted, and survives a reload', async () => {
  const tab = await thrown(8, 2, 6);
  await tab.tap('Face the encounter');
  await soon(() => tab.text('.outcome')).toContain('Nobody comes.');
  await tab.tap('Take tea');
  await tab.tap('Chores: Tea Harvest');
  await tab.throws(12);
  await tab.tap('Sleep');
  await soon(() => tab.text('.next .main')).toBe('Throw for day 2');
  await tab.go('/play/grove/');
  expect(await tab.text('.chart figcaption')).toMatch(/from 41 to 40 .* tea from 2 to 3 cups/);
  expect(await tab.scrollsSideways()).toBe(false);
});

test('a rerolled die carries through to the encounter, and Undo takes back a lost fight', async () => {
  const tab = await thrown(3, 2, 6);
  await soon(() => tab.text('.outcome')).toContain('Encounter (4 zombies), then Making Graves, then Tea.');
  await tab.tap('Reroll d12');
  await tab.throws(9);
  await soon(() => tab.text('.outcome')).toContain('2 worgs');
  await tab.tap('Face the encounter');
  await tab.tap('I lost');
  await tab.throws(5);
  await soon(() => tab.text('.status')).toContain('Structure36');
  await tab.tap('Undo “I lost”');
  await soon(() => tab.text('.status')).toContain('Structure41');
  expect(await tab.text('.next .main')).toBe('I won');
});

test('the last day steps between none and today, and the purse shows its silver', async () => {
  const tab = await visit('/play/grove/', { seed: 1 });
  while (!(await tab.text('.status')).startsWith('Day3')) {
    const before = await tab.text('#screen');
    await tab.page.$eval('.next .main', (main) => main.click());
    await soon(() => tab.text('#screen')).not.toBe(before);
  }
  await press(tab, '[data-fold^="Your caretaker"] summary');
  await press(tab, '[aria-label="Last day (0 for none) up"]');
  await soon(() => tab.text('.status')).toContain('Day3 of 3');
  await press(tab, '[aria-label="Last day (0 for none) down"]');
  await soon(() => tab.text('.status')).toContain('Day3Structure');

  await press(tab, '[data-fold="Change the figures"] summary');
  await tab.page.locator('input[aria-label="Purse, gp"]').fill('2');
  await tab.page.keyboard.press('Enter');
  await soon(() => tab.text('.status')).toContain('Purse2 gp');
  await press(tab, '[aria-label="Purse, sp up"]');
  await soon(() => tab.text('.status')).toContain('Purse2 gp 1 sp');
});
