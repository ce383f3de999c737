import { describe, expect, test } from 'vitest';
import { collectionsOf } from '../../src/library/collections.ts';
import { printables } from '../../src/library/paper.ts';
import { foldingOrder } from '../../src/print/impose.ts';
import { planBook, planBooklet, tablesIn } from '../../src/site/book/plan.ts';
import { checkedProject } from '../../src/library/project.ts';
import { cited } from '../../src/app/table/cite.ts';
import { cellSpans } from '../../src/table/wording.ts';
import { folderWith, libraryOf } from '../support.ts';

describe('a reference on paper', () => {
  function printed(row, holds) {
    const library = libraryOf({
      from: `rows: ["${row}"]`,
      loot: 'title: Small Finds\ndice: d6\nvariables:\n  danger: { values: [easy, hard] }\nrows:\n  1-6: "{if danger = hard: A gem | A bean}"',
    });
    return cited(cellSpans(library.tables.get('from').rows[0], { library })[0], { library, holds })
      .map(({ text, citation: one }) => text + (one ? one.notes + (one.page ? 'p. 41' : '') + one.close : ''))
      .join('');
  }

  test.each([
    ['Search {roll loot | their pockets}.', 'Search their pockets (p. 41).', 'Search their pockets (Small Finds).'],
    ['Take {roll loot | a small find}.', 'Take a small find (p. 41).', 'Take a small find.'],
    ['{roll loot, +2}', 'Roll on Small Finds (+2, p. 41).', 'Roll on Small Finds (+2).'],
    ['A bag {roll loot} here.', 'A bag (roll on Small Finds, p. 41) here.', 'A bag (roll on Small Finds) here.'],
    [
      'Loot {roll d4 x loot, +2, danger = hard | it}.',
      'Loot it (d4 times, +2, hard, p. 41).',
      'Loot it (Small Finds, d4 times, +2, hard).',
    ],
    [
      'See {roll 2 x loot, danger = hard | two hard ones}.',
      'See two hard ones (p. 41).',
      'See two hard ones (Small Finds).',
    ],
  ])('%s says how to roll it', (row, inBook, onSheet) => {
    expect([printed(row, (id) => id), printed(row)]).toEqual([inBook, onSheet]);
  });
});

describe('binding', () => {
  const library = libraryOf({
    'a/first': '- "{roll b/shared} {roll a/used}"',
    'a/used': '- Used',
    'b/shared': '- Shared',
    'c/stray': '- Stray',
  });
  const system = (id, embeds) => {
    const front = { system: id, title: id, summary: '', tables: embeds, embeds };
    return { front, pages: [front] };
  };
  const systems = [system('a', ['a/first']), system('b', ['b/shared', 'a/first'])];
  const book = planBook(systems, library, collectionsOf(library, [], [], 'en'));

  test('the book has a table at its first embedding, else after its system, else in a last division', () => {
    expect(book.map((division) => tablesIn([division]))).toEqual([['a/first', 'a/used'], ['b/shared'], ['c/stray']]);
  });

  test('a booklet borrows the tables that its own lead to', () => {
    expect(tablesIn([planBooklet(systems[0], book, library)])).toEqual(['a/first', 'a/used', 'b/shared']);
  });

  test('six pages fold as eight', () => {
    expect(foldingOrder(6).flatMap((side) => side.map((at) => at + 1))).toEqual([8, 1, 2, 7, 6, 3, 4, 5]);
  });
});

describe('a user’s sheet', () => {
  test('joins the pack of each system that it lists', async () => {
    const dir = folderWith({ 'content/sheets/tally.mdx': '---\ntitle: Tally\nsystem: [realm, mine]\n---\n' });
    const holders = printables((await checkedProject(dir)).pages).filter(({ sheets }) =>
      sheets.some(({ slug }) => slug === 'tally'),
    );
    expect(holders.map(({ name }) => name).toSorted()).toEqual(['packs/mine', 'packs/realm', 'tally']);
  });

  test('cannot take the name of the book', async () => {
    const dir = folderWith({ 'content/sheets/book.mdx': '---\ntitle: Book\n---\n' });
    await expect(checkedProject(dir)).rejects.toThrow('Rollbook prints a book.pdf of its own. Rename this sheet.');
  });
});
