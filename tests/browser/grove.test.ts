import { expect, test } from 'vitest';
import { players, soon } from './player.ts';

const visit = players();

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
