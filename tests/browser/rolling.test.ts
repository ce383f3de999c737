import { expect, test } from 'vitest';
import { DESKTOP, players, soon } from './player.ts';

const visit = players();
const RESULT = '.latest .result';

async function withRealDice(route, options) {
  const tab = await visit(route, options);
  await tab.useRealDice();
  await tab.click('.controls .main');
  return tab;
}

test('a newcomer rolls from the home page', async () => {
  const tab = await visit('/');
  await tab.click('.openers a[href*="oracle/standard"]');
  await soon(() => tab.text(RESULT)).toMatch(/^(Yes|No|Maybe)/);
});

test('a roll lights its row, and shows the dice and the likelihood', async () => {
  const tab = await visit('/tables/oracle/standard/');
  await tab.useRealDice();
  await tab.page.select('[name=likelihood]', '3');
  await tab.tap('Roll d20');
  await tab.throws(8);
  await soon(() => tab.text(RESULT)).toMatch(/^Yes, but/);
  expect(await tab.text('tr.lit .key')).toBe('11–12');
  expect(await tab.text('.working')).toContain('d20 [8] + 3 = 11');
});

test('the odds follow the modifier', async () => {
  const tab = await visit('/tables/oracle/simple/');
  expect(await tab.text('td.odds')).toBe('50%\n50%');
  await tab.page.type('[name=modifier]', '3');
  await soon(() => tab.text('td.odds')).toBe('35%\n65%');
});

test('real dice are asked for three files deep, and an impossible total is refused', async () => {
  const tab = await withRealDice('/rules/own/travel/');
  await tab.throws(13);
  await soon(() => tab.text('.real-dice .trouble')).toBe('2d6 cannot total 13. Give a number from 2 to 12.');
  await tab.page.keyboard.type('7\n');
  await tab.throws(8, '00');
  await soon(() => tab.text(RESULT)).toBe('A chest holding a box of rubies | garnets. Look closer.');
});

test('a link waits for its tap', async () => {
  const tab = await withRealDice('/tables/deep/chest/');
  await tab.throws(7, 1, 1);
  await tab.click(`${RESULT} .rolls`);
  await tab.throws(3);
  await soon(() => tab.text(RESULT)).toBe('Coin');
});

test('a d66 refuses 17 and takes 35', async () => {
  const tab = await withRealDice('/tables/own/weather/');
  await tab.throws(17);
  await soon(() => tab.text('.real-dice .trouble')).toContain('cannot show 7');
  await tab.page.keyboard.type('35\n');
  await soon(() => tab.text(RESULT)).toBe('Fog');
});

test('a table is rolled with another die', async () => {
  const tab = await visit('/tables/oracle/standard/');
  await tab.click('.controls summary');
  await tab.page.type('[name=dice]', 'd6\n');
  await soon(() => tab.text('.working')).toMatch(/d6 \[[1-6]\]/);
});

test('one quirk is rerolled by touch, and the rest and the log stay right', async () => {
  const tab = await withRealDice('/tables/own/stranger/');
  await tab.throws(1, 1, 2);
  await soon(() => tab.count('.working .reroll')).toBe(3);
  await (await tab.page.$$('.working .reroll'))[2].tap();
  await tab.throws(4);
  await soon(() => tab.text('.log li')).toBe('Stranger Name: Mira. Quirks: Hums and winks');
});

test('four clues drawn through a parent all differ across reloads, and the fifth starts afresh', async () => {
  const tab = await visit('/tables/own/search/');
  const drawn = [];
  for (let draw = 1; draw <= 5; draw++) {
    await tab.go('/tables/own/search/');
    await tab.click('.controls .main');
    await soon(() => tab.count(RESULT)).toBe(1);
    drawn.push(await tab.text(RESULT));
    await tab.saved();
  }
  expect(drawn.slice(0, 4).toSorted()).toEqual(['Ash', 'Bone', 'Coin', 'Dye']);
  expect(await tab.text('.working')).toContain('Every row was marked, so the marks are erased');
});

test.each(['event', 'monster', 'standard-encounter'])(
  'the %s tracker keeps a tick over a reload, until erased',
  async (name) => {
    const tab = await visit(`/tables/battlemap/${name}/`);
    await tab.click('input[data-mark]');
    await tab.saved();
    await tab.go(`/tables/battlemap/${name}/`);
    expect(await tab.count('input[data-mark]:checked')).toBe(1);
    await tab.page.$eval('[data-erase]', (button) => button.scrollIntoView({ block: 'center' }));
    await tab.tap('Erase marks');
    await soon(() => tab.count('input[data-mark]:checked')).toBe(0);
  },
);

test('the level is set once for the site', async () => {
  const tab = await visit('/');
  await tab.page.select('#settings [data-variable=level]', '11');
  await tab.saved();
  await tab.go('/tables/traps/wilderness/');
  await tab.tap('6: take this row');
  await soon(() => tab.text(RESULT)).toContain('DC 16');
});

test('dice in rules text roll when tapped', async () => {
  const tab = await visit('/rules/own/travel/');
  await tab.tap('2d4 + 1');
  await soon(() => tab.text('.working')).toMatch(/2d4 \[\d, \d\] \+ 1 = \d/);
});

test('the oracle, keywords and dice are at hand on any page', async () => {
  const tab = await visit('/credits/');
  await tab.tap('Keywords');
  await soon(() => tab.text(RESULT)).toMatch(/^\w+, \w+ and \w+$/);
  await tab.tap('Oracle');
  await tab.tap('A certainty +8');
  await soon(() => tab.text('.working')).toContain('+ 8');
  await tab.click('[data-tool=dice]');
  await tab.tap('d12');
  await soon(() => tab.text('.working')).toMatch(/^d12 \[\d+\]/);
});

test('the / key finds a row, and its table rolls on the spot', async () => {
  const tab = await visit('/credits/', { viewport: DESKTOP });
  await tab.page.keyboard.press('/');
  await tab.page.locator('.search input').fill('Stoush');
  await tab.tap('Roll Monster Roll');
  await soon(() => tab.text('.latest > .label')).toBe('Monster Roll');
});

test("a user's markup stays text on the page, in a result and in search", async () => {
  const words = '<img src=x onerror=alert(1)> & <b>quokka</b>';
  const tab = await visit('/tables/own/markup/');
  await tab.click('.controls .main');
  await soon(() => tab.text(RESULT)).toBe(words);
  expect(await tab.text('td[data-column]')).toBe(words);
  await tab.tap('Search');
  await tab.page.locator('.search input').fill('onerror');
  await soon(() => tab.text('.search li')).toContain('<img src=x');
  expect(await tab.count('img')).toBe(0);
});

test('rules and tables read without JavaScript, with no dead controls', async () => {
  const tab = await visit('/rules/battlemap/trackers/', { scripts: false });
  const seen = await tab.page.$eval('main', (main) => main.innerText);
  expect(seen).toContain('Necromancy');
  expect(seen).not.toContain('Erase marks');
});

test('the dark theme is chosen, and kept', async () => {
  const tab = await visit('/');
  const brightness = () =>
    tab.page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.documentElement).backgroundColor)));
  expect(await brightness()).toBeGreaterThan(200);
  await tab.page.select('[data-preference=theme]', 'dark');
  await tab.go('/rules/');
  expect(await brightness()).toBeLessThan(50);
});

test.each([
  '/tables/',
  '/tables/battlemap/boss/',
  '/tables/words/keyword/',
  '/tables/fights/bestiary/',
  '/rules/combat/fights/',
  '/rules/start/methods/',
])('%s does not scroll sideways at 360 px', async (route) => {
  expect(await (await visit(route)).scrollsSideways()).toBe(false);
});

test('one line of a villain is rerolled, and the saved villain opens again', async () => {
  const tab = await visit('/play/villain/');
  await tab.useRealDice();
  await tab.tap('Make a villain');
  await tab.tap('Roll the rest for me');
  await soon(() => tab.count('.line')).toBe(10);
  const before = (await tab.text('.line')).split('\n');
  await tab.tap('Reroll Motivation');
  await tab.throws(1);
  await soon(() => tab.text('.working')).toMatch(/Motivations? d\d+ \[1\]/);
  const after = (await tab.text('.line')).split('\n');
  expect(after.toSpliced(2, 1)).toEqual(before.toSpliced(2, 1));
  await tab.page.focus('.places input');
  await tab.page.keyboard.press('Enter');
  await tab.tap('Another villain');
  await tab.tap('Roll the rest for me');
  await tab.click('.places li button[aria-label^=Open]');
  await soon(() => tab.text('.line')).toBe(after.join('\n'));
});

test('a reroll from the keyboard keeps its focus', async () => {
  const tab = await visit('/tables/own/weather/');
  await tab.tap('Roll d66');
  await (await tab.page.waitForSelector('.working .reroll')).press('Enter');
  await soon(() => tab.text('.undo')).toBe('Undo the reroll');
  expect(await tab.count('.working .reroll:focus')).toBe(1);
});

test('a roll that repeats the last words is announced again', async () => {
  const tab = await visit('/tables/own/clues/');
  await tab.click('[data-take="0"]');
  const first = await tab.page.waitForSelector('#tray [role=status] span');
  await tab.page.$eval('[data-take="0"]', (button) => button.click());
  await soon(() => first.evaluate(({ isConnected }) => isConnected)).toBe(false);
  expect(await tab.text('#tray [role=status]')).toBe('Four Clues (chosen): Ash');
});

test('after a row is chosen, Roll again throws the die', async () => {
  const tab = await visit('/tables/battlemap/monster/');
  await tab.useRealDice();
  await tab.click('[data-take="0"]');
  await soon(() => tab.text('#tray [role=status]')).toMatch(/^Monster Roll \(chosen\): Hold/);
  await tab.tap('Roll again');
  await tab.throws(6);
  await soon(() => tab.text('#tray [role=status]')).toMatch(/^Monster Roll: Rally/);
});

test("the oracle's entry says how likely a yes was, and still does after a reroll", async () => {
  const tab = await visit('/credits/');
  await tab.tap('Oracle');
  await tab.tap('A certainty +8');
  await soon(() => tab.text('.log li small')).toBe('Oracle: a certainty');
  await tab.click('.working .reroll');
  await soon(() => tab.text('.undo')).toBe('Undo the reroll');
  expect(await tab.text('.log li small')).toBe('Oracle: a certainty');
});
