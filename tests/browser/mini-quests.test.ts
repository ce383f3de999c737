import { expect, test } from 'vitest';
import { players, soon } from './player.ts';

const visit = players();
const ROUTE = '/play/mini-quests/';

/** By the keyboard, since the main button may lie over the control. */
async function press(tab, selector) {
  await tab.page.focus(selector);
  await tab.page.keyboard.press('Enter');
}

test('a bad line stays in the box through a reload, and joins the list once mended', async () => {
  const tab = await visit(ROUTE);
  const box = () => tab.page.$eval('#screen textarea', (one) => one.value);
  await tab.page.type('#screen textarea', '<b>Orc</b>, 5, Chaotic Evil, 1\nElf, 9, CG');
  await tab.tap('Add to my list');
  await soon(() => tab.text('#screen [role=alert]')).toContain('Line 1: Elf has no level.');
  await tab.go(ROUTE);
  expect(await box()).toBe('Elf, 9, CG');
  await tab.page.focus('#screen textarea');
  await tab.page.keyboard.press('End');
  await tab.page.keyboard.type(', 2');
  await tab.tap('Add to my list');
  await soon(() => tab.text('#screen summary')).toContain('Your miniatures (2)');
  expect(await tab.text('#screen .list')).toContain('<b>Orc</b>');
});

test('real dice draw the monsters in one throw, and the keyboard walks one through its turn', async () => {
  const tab = await visit(ROUTE);
  const main = () => tab.text('.next .main');
  await tab.useRealDice();
  await tab.tap('Try a sample collection');
  await tab.tap('Enter the dungeon');
  await tab.throws(42);
  await tab.tap('Open section 1');
  await tab.throws(14, 6, 4, 20, 1, 1, 2, 7, 5);
  await soon(() => tab.text('.outcome')).toContain('Wandering group 7');
  expect(await tab.scrollsSideways()).toBe(false);

  await tab.click('.next .main');
  await soon(main).toBe('No: roll awareness');
  await tab.tap('Yes');
  await tab.page.focus('.next .main');
  for (const priority of [1, 2, 3, 4, 5]) {
    await soon(() => tab.text('.question .label')).toContain(`priority ${priority}`);
    await tab.page.keyboard.press('Enter');
  }
  await soon(() => tab.text('.question .result')).toBe('Can it charge an enemy?');
  await tab.tap('Yes');
  await soon(() => tab.text('.outcome .headline')).toBe('Charge.');
  await tab.tap('All defeated');
  await soon(main).toBe('Open section 2');
});

test('Enter saves an edited miniature under its new name, and makes no second one', async () => {
  const tab = await visit(ROUTE);
  await tab.page.type('#screen textarea', 'Orc, 5, CE, 1');
  await tab.tap('Add to my list');
  await soon(() => tab.text('#screen summary')).toContain('Your miniatures (1)');
  await press(tab, '[data-fold^="Your miniatures"] summary');
  await press(tab, '[aria-label="Edit Orc"]');
  await tab.page.locator('.list form input').fill('Orc Archer, 5, CE, 1');
  await tab.page.keyboard.press('Enter');
  await soon(() => tab.text('[data-fold^="Your miniatures"] li')).toMatch(/^Orc Archer5 points.*Edit$/);
});

test('a purchase shows in the row that was tapped, which stays where it is', async () => {
  const tab = await visit(ROUTE, { seed: 1 });
  // The main button plays on, but for fights, which are won at once.
  const step = () =>
    tab.page.evaluate(() => {
      const buttons = [...document.querySelectorAll('.next button')];
      (buttons.find((one) => one.textContent === 'All defeated') ?? buttons.at(-1)).click();
    });
  while ((await tab.text('.next .main')) !== 'Go down to level 2') {
    const before = await tab.text('#screen');
    await step();
    await soon(() => tab.text('#screen')).not.toBe(before);
  }
  await press(tab, '[data-fold=Shop] summary');
  const row = '[aria-label=Shop] li:nth-child(10)';
  const top = () => tab.page.$eval(row, (one) => one.getBoundingClientRect().top + scrollY);
  const before = await top();
  await press(tab, `${row} button`);
  // The sample warband leaves 1 of its 30 points, and the victory gave 5.
  await soon(() => tab.text(`${row} [role=status]`)).toBe('You have 1, and 2 points left.');
  expect(await top()).toBeCloseTo(before, 0);
});

test('the flowchart has eight questions and nine answers for an Aware monster, in type of 9 pt or more', async () => {
  const tab = await visit('/sheets/mini-quests-behaviour/', { scripts: false });
  expect([await tab.count('.fill .ask'), await tab.count('.fill .answer')]).toEqual([8, 9]);
  expect(await tab.text('.fill li:nth-child(6) p')).toMatch(/^6. Can it charge an enemy\?\nCharge/);
  const sizes = await tab.page.$$eval('.sheet *', (all) => all.map((one) => getComputedStyle(one).fontSize));
  expect(Math.min(...sizes.map(parseFloat))).toBeGreaterThanOrEqual(12);
});
