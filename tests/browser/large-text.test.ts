import { expect, test } from 'vitest';
import { atAnOffer, withHeroes } from './party.ts';
import { GAMES, PHONE, players, stepsOn } from './player.ts';

const visit = players();

/** Each word on a control that is split between lines or lies outside it, with every fold open. */
function spoiltWords() {
  for (const fold of document.querySelectorAll('details')) fold.open = true;
  const found = new Set();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const control = text.parentElement.closest('button, .button, summary, label, nav a, .openers a');
    // Words that are hidden from sight, or cut short on purpose.
    if (!control || text.parentElement.closest('.unseen, .log li, svg')) continue;
    if (getComputedStyle(text.parentElement).clipPath !== 'none') continue;
    const box = control.getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, second] = range.getClientRects();
      if (!first) continue;
      const middle = (first.top + first.bottom) / 2;
      const isOutside =
        first.left < box.left - 1 || first.right > box.right + 1 || middle < box.top || middle > box.bottom;
      const place = `${control.parentElement.closest('[class]')?.className} > ${control.localName}`;
      if (second || isOutside) found.add(`${place}: "${word}" ${second ? 'is split' : 'is outside'}`);
    }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) {
    const wide = [...document.querySelectorAll('body *:not(.scroller *, table *)')].find(
      (one) => one.getBoundingClientRect().right > clientWidth + 1,
    );
    found.add(`the page scrolls sideways for ${wide?.parentElement.className} > ${wide?.localName}`);
  }
  return [...found];
}

/** Doubles the text in both ways: by the browser's own setting, which media queries follow, and by a style. */
async function spoilt({ page }) {
  const session = await page.createCDPSession();
  const found = [];
  for (const [way, standard, style] of [
    ['style', 16, '200%'],
    ['setting', 32, ''],
  ]) {
    await session.send('Page.setFontSizes', { fontSizes: { standard } });
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), style);
    await page.waitForFunction(() => getComputedStyle(document.documentElement).fontSize === '32px');
    found.push(...(await page.evaluate(spoiltWords)).map((line) => `by ${way}, ${line}`));
  }
  return found;
}

test.each(GAMES)('with text at twice its size, the controls of %s keep their words whole', async (name) => {
  const tab = await visit(`/play/${name}/`, { seed: 3 });
  const found = await spoilt(tab);
  for (let step = 0; step < stepsOn(name, 6); step++) {
    await tab.page.$eval('.next .main', (button) => button.click());
    await tab.saved();
    await tab.page.evaluate(() => new Promise(requestAnimationFrame));
    found.push(...(await spoilt(tab)));
  }
  expect([...new Set(found)]).toEqual([]);
});

test.each([
  '/',
  '/rules/battlemap/trackers/',
  '/rules/castle/',
  '/tables/',
  '/tables/battlemap/event/',
  '/tables/battlemap/ranked-monsters/',
  '/print/',
  '/print/tables/',
  '/print/campaign/',
  '/journal/',
  '/my-tables/',
])('with text at twice its size, the controls of %s keep their words whole', async (route) => {
  expect(await spoilt(await visit(route))).toEqual([]);
});

test('with text at twice its size, the tray and the dialogs keep their words whole', async () => {
  const tab = await visit('/tables/people/npc/', { seed: 3 });
  const found = [];
  async function opens(button, shown) {
    await tab.page.$eval(button, (one) => one.click());
    await tab.page.waitForSelector(shown, { visible: true });
    found.push(...(await spoilt(tab)));
  }
  await opens('.controls .main', '.latest .result');
  await opens('[data-tool=oracle]', '.pad.oracle');
  await opens('[data-tool=dice]', '.pad input');
  await opens('[data-tool=log]', 'section.log');
  await opens('[data-search]', '.search input');
  await tab.page.type('.search input', 'trap');
  await tab.page.waitForSelector('.search li button');
  found.push(...(await spoilt(tab)));
  await tab.page.keyboard.press('Escape');
  await tab.useRealDice();
  await opens('.controls .main', '.real-dice');
  expect([...new Set(found)]).toEqual([]);
});

test('with text at twice its size, the seven lesser buttons of 6d12 leave some of the page in sight', async () => {
  const { page } = await visit('/play/6d12/');
  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  expect(await page.$eval('.next', (bar) => bar.getBoundingClientRect().top)).toBeGreaterThan(PHONE.height / 4);
});

test('with text at twice its size, an offer and a hero’s card keep their words whole', async () => {
  const tab = await withHeroes(await visit('/play/combat/', { seed: 2 }), 5, 'Tobrin', 'Pell');
  await atAnOffer(tab, 'young red dragon');
  const found = await spoilt(tab);
  await tab.go('/heroes/');
  await tab.page.waitForSelector('.hero-card');
  expect([...found, ...(await spoilt(tab))]).toEqual([]);
});
