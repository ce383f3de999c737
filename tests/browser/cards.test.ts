import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { entryText } from '../../src/compendium/wording.ts';
import { rowText } from '../../src/table/wording.ts';
import { unfold } from '../campaign/keeper.ts';
import { rollbook } from '../command.ts';
import { folderWith } from '../support.ts';
import { withHeroes } from './party.ts';
import { bytesOf, fontsIn, MM, offBy, POINTS, project, squeezed, strangeFonts } from './pdf.ts';
import { players, soon } from './player.ts';
import { cardsIn, cutUp } from './printed-cards.ts';

const { library, compendium } = project;
const letters = (text) => squeezed(text).replace(/[^\p{L}\p{N}]/gu, '');
const tally = (all) => all.reduce((counts, one) => ({ ...counts, [one]: (counts[one] ?? 0) + 1 }), {});

/** The words of a card, less its foot. */
const bodyOf = ({ items, bottom }) => letters(items.map(({ text, y }) => (y > bottom + 20 ? text : '')).join(''));

function expectPokerCards(pages, paper) {
  for (const { size, pieces, marks, items } of pages) {
    expect(offBy(size.toReversed(), POINTS[paper])).toBeLessThan(1.5);
    expect(pieces.length).toBeGreaterThan(0);
    for (const { left, right, bottom, top, items: own } of pieces) {
      expect(offBy([right - left, top - bottom], [2.5 * 72, 3.5 * 72])).toBeLessThan(0.1);
      const fromCut = own.flatMap(({ x, y, width }) => [x - left, right - x - width, y - bottom]);
      expect(Math.min(...fromCut)).toBeGreaterThan(3 * MM);
    }
    // A home printer leaves a quarter of an inch.
    const fromEdge = marks.flat().flatMap(([x, y]) => [x, y, size[0] - x, size[1] - y]);
    expect(Math.min(...fromEdge)).toBeGreaterThan(18);
    expect(Math.min(...items.map((item) => item.size))).toBeGreaterThanOrEqual(8);
  }
}

describe('the decks of a build', () => {
  const deck = async (name) => cardsIn(await cutUp(bytesOf('a4', `cards/${name}`)));

  test.each(['letter', 'a4'])('are poker cards on %s, with a back behind each front', async (paper) => {
    const bytes = bytesOf(paper, 'cards/standard-encounter');
    const pages = await cutUp(bytes);
    expectPokerCards(pages, paper);
    const [rule, ...drawn] = cardsIn(pages);
    expect(rule.text).toContain(squeezed('10 cards, with the same odds as d10.'));
    expect(rule.back).toContain(squeezed('Set it aside'));
    expect(tally(drawn.map(({ back }) => back))).toEqual({ StandardEncounter: 10 });
    expect(tally(drawn.map(({ items }) => items[0].text))).toEqual({
      Easy: 3,
      Medium: 3,
      Hard: 2,
      Deadly: 1,
      Shuffle: 1,
    });
    expect(strangeFonts(await fontsIn(bytes))).toEqual([]);
  });

  test.each([
    ['event', 'battlemap/event', 1],
    ['monster', 'battlemap/monster', 1],
    ['boons', 'fortune/boon', 2],
    ['banes', 'fortune/bane', 2],
  ])('%s has each row as often as its dice give it, and one back', async (name, id, facesToACard) => {
    const { rows, title } = library.tables.get(id);
    const [, ...drawn] = await deck(name);
    const faces = ({ range }) => (range ? range.max - range.min + 1 : 1);
    const opening = (words) => letters(words).slice(0, 16);
    expect(tally(drawn.map(({ text }) => opening(text)))).toEqual(
      Object.fromEntries(rows.map((row) => [opening(rowText(row, library)), faces(row) / facesToACard])),
    );
    expect(tally(drawn.map(({ back }) => back))).toEqual({ [squeezed(title)]: drawn.length });
  });

  test('conditions has the whole of each', async () => {
    const [, ...cards] = await deck('conditions');
    expect(cards.map(bodyOf)).toEqual(
      compendium.all('condition').map((entry) => letters(entry.name + entryText(entry, compendium))),
    );
  });
});

test('rollbook print folds a deck of any size, and the rest of a long row is never drawn', async () => {
  const saga = `${Array.from({ length: 500 }, (_, at) => `w${at}`).join(' ')} ${'m'.repeat(900)}`;
  const dir = folderWith({
    'rollbook.yaml': 'systems: []',
    'tables/tales.yaml': `dice: d10\nrows:\n  1-7: "**Saga.** ${saga}"\n  8-10: <b>Brief</b>`,
  });
  expect(rollbook(['print', 'cards/tales', '--cards', '4', '--folded', '--paper', 'a4'], dir).status).toBe(0);
  const pages = await cutUp(readFileSync(join(dir, 'printed/a4/cards/tales.pdf')));
  expectPokerCards(pages, 'a4');
  const [rule, ...cards] = cardsIn(pages, { isFolded: true });
  expect(rule.text).toContain(squeezed('Row 1–7: 75%, not 70%. Row 8–10: 25%, not 30%.'));
  const [drawn, rest] = [true, false].map((isDrawn) => cards.filter(({ back }) => (back === 'Tales') === isDrawn));
  expect(drawn.map(({ items }) => items[0].text)).toEqual(['Saga', 'Saga', 'Saga', '<b>Brief</b>']);
  for (const { back } of rest) expect(back).toContain(squeezed('Set it aside'));
  expect([drawn[0], ...rest].map(bodyOf).join('').replaceAll('Sagacontinued', '')).toBe(letters(`Saga${saga}`));
});

describe('the page of cards', () => {
  const visit = players();
  const titles = (tab) => tab.text('.card-page .front header');
  const search = (tab) => new URL(tab.page.url()).search;
  async function printed(tab, format) {
    await tab.page.waitForSelector('#picking .main:enabled');
    return cutUp(await tab.page.pdf({ format, preferCSSPageSize: true }));
  }
  async function follow(tab, words) {
    const link = await tab.page.waitForSelector(`a::-p-text(${words})`);
    await Promise.all([tab.page.waitForNavigation(), link.evaluate((one) => one.click())]);
  }

  test('loses no word of the longest entries, on both sides or folded', async () => {
    const entries = [
      ['monster', 'Vampire'],
      ['spell', 'Wish'],
      ['item', 'Deck of Many Things'],
    ].map(([kind, name]) => compendium.find(kind, name));
    const tab = await visit('/print/cards/?monster=vampire&spell=wish&item=deckofmanythings');
    for (const [paper, isFolded] of [
      ['a4', false],
      ['letter', true],
    ]) {
      await tab.page.select('#picking select:has([value=folded])', isFolded ? 'folded' : '');
      await soon(() => tab.text('.card-page .directions')).toContain(isFolded ? 'Fold' : 'Flip');
      const pages = await printed(tab, paper);
      expectPokerCards(pages, paper);
      const cards = cardsIn(pages, { isFolded });
      expect(cards.length).toBeGreaterThan(8);
      for (const entry of entries) {
        const own = cards.filter(({ back }) => back.toLowerCase() === entry.kind).map(bodyOf);
        expect(own.join('').replaceAll(`${letters(entry.name)}continued`, '')).toBe(
          letters(entry.name + entryText(entry, compendium)),
        );
      }
    }
  });

  test('keeps what is ticked in the address, and refuses a deck that is too small', async () => {
    const tab = await visit('/print/cards/?spell=<i>gone');
    await soon(() => tab.text('[role=alert]')).toContain('no card here for spell “<i>gone”');
    for (const [words, id] of [
      ['pricking', 'boon 1-2'],
      ['standard enc', 'deck battlemap/standard-encounter'],
    ]) {
      await tab.page.locator('#picking [type=search]').fill(words);
      await tab.reach(`.choices [value="${id}"]`);
    }
    await soon(() => tab.text('#picking .main')).toBe('Print 12 cards');
    await tab.page.type('.deck-size input', '2');
    await soon(() => tab.text('.deck-size')).toContain('Give a whole number from 5 to 1000.');
    expect(await tab.count('#picking .main:disabled')).toBe(1);
    await tab.page.keyboard.type('0');
    await soon(() => search(tab)).toContain('&boon=1-2&deck=battlemap/standard-encounter*20');
    await tab.page.reload();
    await soon(() => tab.text('#picking .main')).toBe('Print 22 cards');
    expect(await tab.scrollsSideways()).toBe(false);
  });

  test('takes a fight’s cards and a hero’s from their screens', async () => {
    const tab = await withHeroes(await visit('/play/combat/', { seed: 2 }), 1, 'Saveth');
    await tab.tap('Add monsters');
    await (await tab.page.waitForSelector('dialog .kind select')).select('ghoul');
    await tab.click('dialog .main');
    await follow(tab, 'Print cards for this fight');
    await soon(() => titles(tab)).toBe('Ghoul\nParalyzed');
    expect(search(tab)).toBe('?monster=ghoul&condition=paralyzed');
    await tab.go('/heroes/');
    await follow(tab, 'Print spell and item cards');
    await soon(() => titles(tab)).toContain('Magic Missile');
  });

  test('makes a deck of a table that the player has pasted', async () => {
    const tab = await visit('/my-tables/');
    await (await tab.page.waitForSelector('#pasted')).focus();
    await tab.page.keyboard.sendCharacter('d4\tOmens\n1-3\tA crow\n4\tSmoke');
    await tab.tap('Keep this table');
    await tab.page.waitForFunction(() => !document.querySelector('.preview'));
    await tab.go('/my-tables/?t=my.omens');
    await follow(tab, 'Print it as a deck of cards');
    await soon(() => tab.text('.card-page .lone')).toBe('A crow\nA crow\nA crow\nSmoke');
  });

  test('has the people who are pinned, and not their secrets', async () => {
    const tab = await visit('/journal/', { seed: 1 });
    await unfold(tab, 'People, places and threads');
    await tab.reach('::-p-aria([name="New person"])');
    for (const [name, words] of Object.entries({ Name: 'Odile <b>', Secret: 'Zanzibar' }))
      await tab.page.locator(`.pin-form ::-p-aria([name="${name}"][role="textbox"])`).fill(words);
    await tab.tap('Pin it');
    await tab.page.waitForSelector('.pin summary');
    await tab.saved();
    await tab.go('/print/cards/');
    await tab.reach('.choices [value^=person]');
    await soon(() => titles(tab)).toMatch(/^Odile <b> the /);
    expect(await tab.page.content()).not.toContain('Zanzibar');
  });
});
