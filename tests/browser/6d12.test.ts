import { expect, test } from 'vitest';
import { players, soon } from './player.ts';

const visit = players();

test('a room is thrown with real dice in the player’s colours, and one die is overruled', async () => {
  const tab = await visit('/play/6d12/', { seed: 1 });
  await tab.click('summary::-p-text(Colours of your dice)');
  await tab.page.select('[data-variable=monsters_colour]', 'black');
  await soon(() => tab.count('.six [data-colour=black]')).toBe(1);
  await tab.useRealDice();

  await tab.tap('Standard room');
  const dice = [
    ['Monsters die (black)', 4],
    ['Clues die (blue)', 9],
    ['Features die (green)', 10],
    ['NPC die (red)', 3],
    ['Treasure die (gold)', 11],
    ['Event die (multicolour)', 2],
  ];
  for (const [asked, face] of dice) {
    await soon(() => tab.text('.real-dice .label')).toBe(asked);
    await tab.throws(face);
  }
  await soon(() => tab.text('.real-dice .result')).toBe('Roll d100');
  await tab.tap('Roll the rest for me');
  await soon(() => tab.text('.six .triggered span')).toBe('Clues\nFeatures');

  await tab.tap('Monsters die (black): 4, quiet');
  await tab.tap('12');
  await tab.tap('Roll the rest for me');
  await soon(() => tab.text('.outcome > div > .label')).toBe('Area\nMonsters\nClues\nFeatures\nTreasure');
  expect(await tab.text('.six text')).toBe('12\n9\n10\n3\n11\n2');
  expect(await tab.count('.outcome a[href="/my-game/play/combat/"]')).toBe(1);
  expect(await tab.scrollsSideways()).toBe(false);

  const scene = await tab.text('.outcome .result');
  await tab.go('/play/6d12/');
  expect(await tab.text('.outcome .result')).toBe(scene);
  await tab.go('/play/realm/');
  expect(await tab.page.$eval('[data-variable=monsters_colour]', ({ value }) => value)).toBe('black');
});
