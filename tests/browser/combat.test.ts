import { expect, test } from 'vitest';
import { monstersFor } from '../../src/games/fights/bestiary.ts';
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

test('a room’s fight is come back to with its wounds, and the next room’s like monsters are fresh', async () => {
  const tab = await visit('/play/6d12/');
  await tab.useRealDice();
  async function throwRoom() {
    await tab.click('.next .main');
    await tab.throws(12, 1, 1, 1, 1, 1);
    const hasAnswered = () => !document.querySelector('.real-dice[open] input')?.value;
    while (await tab.page.waitForFunction(hasAnswered).then(() => tab.count('.real-dice[open]'))) await tab.throws(1);
  }
  const run = () => Promise.all([tab.page.waitForNavigation(), tab.tap('Run this fight')]);
  await throwRoom();
  await run();
  await soon(() => tab.count('.foes li')).toBeGreaterThan(0);
  const fresh = await tab.text('.foes');
  await tab.click('.foes li:first-child button');
  await tab.tap('1 damage');
  await soon(() => tab.text('.foes')).not.toBe(fresh);
  const wounded = await tab.text('.foes');
  await tab.saved();

  await tab.go('/play/6d12/');
  await run();
  await soon(() => tab.text('.foes')).toBe(wounded);

  await tab.go('/play/6d12/');
  await throwRoom();
  await run();
  await soon(() => tab.text('.foes')).toBe(fresh);
  // The fight that was under way is kept.
  expect(await tab.count('.places li')).toBe(1);

  await tab.click('summary::-p-text(Menace and reinforcements)');
  await tab.page.$eval('button::-p-text(End the fight)', (button) => button.click());
  await soon(() => tab.text('.outcome .result')).toBe('You break off.');
  await tab.saved();
  await tab.go('/play/6d12/');
  await soon(() => tab.text('.scene')).toContain('This fight is over.');
});

test('on a fight table the environment says where monsters come from, and choosing it sets the place', async () => {
  const tab = await visit('/tables/fights/creature/');
  const shown = () => tab.page.$$eval('.roller select', (all) => all.map(({ value }) => value).join());
  expect(await shown()).toBe('dungeon,1/4,dungeon');
  await tab.page.select('[data-variable=environment]', 'forest');
  await soon(shown).toBe('wilderness,1/4,forest');
  await tab.click('.roller .main');
  await soon(() => tab.text('#tray .result')).toContain('HP');
  const words = (await tab.text('#tray .result')).toLowerCase();
  expect(monstersFor('forest', '1/4').monsters.some(({ name }) => words.includes(name))).toBe(true);
  await tab.page.select('[data-variable=place]', 'urban');
  await soon(shown).toBe('urban,1/4,urban');
});

test('the home page’s fight is for one hero', async () => {
  const tab = await visit('/');
  await tab.useRealDice();
  await tab.click('.openers a::-p-text(What attacks me?)');
  await tab.throws(1, 6);
  await tab.tap('Roll the rest for me');
  await soon(() => tab.text('#tray .result')).toContain('adjusted');
  // At level 1, an easy fight is 25 to 49 adjusted XP for one hero, and 50 to 99 for two.
  const [, adjusted] = /(\d+) adjusted/.exec(await tab.text('#tray .result'));
  expect(Number(adjusted)).toBeLessThan(50);
});

test('XP for a Small Party has no Roll button, and works out the total that is typed', async () => {
  const tab = await visit('/tables/fights/xp/');
  expect(await tab.count('.roller .main, [data-pagefind-meta^=table]')).toBe(0);
  await tab.page.locator('[data-variable=their_total]').fill('450');
  await tab.tap('2: take this row');
  await soon(() => tab.text('#tray .result')).toBe('= 450 XP (900 adjusted)');
});

test('a tap on the sinkhole’s (d6 + 1)d6 rolls all of it', async () => {
  const tab = await visit('/tables/cavern/tunnel/');
  await tab.useRealDice();
  // Clear of the tray.
  await tab.page.$eval('[data-row="3"]', (row) => row.scrollIntoView({ block: 'center', behavior: 'instant' }));
  await tab.tap('(d6 + 1)d6');
  await tab.throws(1, 11);
  await soon(() => tab.text('#tray .result')).toBe('11');
});
