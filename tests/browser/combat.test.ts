import { expect, test } from 'vitest';
import { players, soon } from './player.ts';

const visit = players();

test('a fight is entered, thought out and won, with Menace kept up', async () => {
  const tab = await visit('/play/combat/');
  for (const name of ['worg', 'bugbear']) {
    await tab.tap('Add monsters');
    await (await tab.page.waitForSelector('dialog .kind select')).select(name);
    await tab.tap(`Add a ${name}`);
    await soon(() => tab.text('.foes')).toMatch(new RegExp(name, 'i'));
  }
  await tab.click('.foes li:last-child button');
  await tab.tap('7 damage');
  await soon(() => tab.text('.status dd')).toMatch(/^–\n13\n13\n/);
  expect(await tab.text('.foes li:last-child')).toContain('20/27');

  await tab.useRealDice();
  await tab.tap('Monsters act: round 1');
  await tab.throws(9, 3, 35);
  await soon(() => tab.text('.outcome .result')).toMatch(/^Gang up.*\nHero 2\nCharge/);

  await tab.click('.foes li:first-child button');
  await tab.page.locator('.blow form input').fill('30');
  await tab.tap('Hit');
  await soon(() => tab.text('.status dd')).toMatch(/^1\n39\n13\n/);
  await tab.click('.foes li:last-child button');
  await tab.tap('Kill');
  await soon(() => tab.text('.outcome .result')).toBe('You beat a worg and a bugbear: 300 XP.');
  expect(await tab.scrollsSideways()).toBe(false);
});

test('a fight rolled on another page is taken over in one tap, and only once', async () => {
  const tab = await visit('/rules/battlemap/simplified/', { seed: 3 });
  await tab.click('main .rolls::-p-text(a fight)');
  await soon(() => tab.text('#tray .result')).toContain('HP');
  const [, hp] = /(\d+) HP/.exec(await tab.text('#tray .result'));
  await tab.go('/play/combat/');
  await tab.click('.next button::-p-text(Fight )');
  await soon(() => tab.text('.foes')).toContain(`${hp}/${hp}`);
  expect(await tab.text('.next')).not.toContain('Fight ');
});
