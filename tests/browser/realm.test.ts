import { expect, test } from 'vitest';
import { players, soon } from './player.ts';

const visit = players();

test('a day is played from morning to camp, spending a Clue Point on a story point', async () => {
  const tab = await visit('/play/realm/', { seed: 1 });
  const main = () => tab.text('.next .main');
  const status = async () => (await tab.text('.status dd')).split('\n');
  async function throwing(...dice) {
    await tab.throws(...dice);
    await tab.tap('Roll the rest for me');
  }
  await tab.useRealDice();

  await tab.tap('Begin day 1');
  await tab.throws(1, 30, 98);
  await soon(main).toBe('Enter hex 1');

  // The main button keeps the focus, so Enter takes the next step.
  await tab.page.keyboard.press('Enter');
  await throwing(10, 1, 1, 10, 1, 1, 1, 1);
  await soon(status).toEqual(['1', '1 of 3', 'Clear', 'Hills', '1']);

  await tab.tap('Story point');
  await tab.throws(2, 1, 1, 1, 1, 1, 1);
  await tab.tap('Roll story point 1');
  await throwing(72);
  await tab.tap('Roll +10 Boon');
  await throwing();
  await soon(() => tab.text('.outcome .result')).toMatch(/^Boon\./);

  await tab.page.select('.next select', '5');
  await tab.tap('Enter hex 3');
  await tab.throws(1, 1, 1, 1, 1, 1, 1);
  await soon(main).toBe('Make camp, DC 14');
  await tab.page.type('.next input', '18\n');
  await throwing(10, 27);
  await soon(main).toBe('Begin day 2');
  expect(await tab.text('.outcome')).toContain('18 beats DC 14 by 4: +1');

  await tab.go('/play/realm/');
  expect(await status()).toEqual(['1', '3 of 3', 'Clear', 'Mountains', '0']);
  expect(await tab.text('.trail ol li')).toBe('Hills Clues\nHills story point 1: Boon\nMountains');
  expect(await tab.text('.trail')).toContain('Camp: Indifferent animal');
  expect(await tab.scrollsSideways()).toBe(false);
});
