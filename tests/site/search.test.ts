import { expect, test } from 'vitest';
import { findOwn } from '../../src/app/my-tables/search.ts';
import { ranked } from '../../src/app/search/matching.ts';
import { bestPassage } from '../../src/app/search/passage.ts';

/** A page whose rows have these words, as found by a search for words that match `found`. */
function pageOf(rows, found) {
  const words = ['Title.', ...rows.flatMap((row) => row.split(' '))];
  const locationOf = (at) => ['Title.', ...rows.slice(0, at)].join(' ').split(' ').length;
  return {
    raw_content: words.join(' '),
    anchors: rows.map((_, at) => ({ element: 'tr', id: `row-${at + 1}`, location: locationOf(at) })),
    locations: words.flatMap((word, at) => (found.test(word) ? at : [])),
  };
}

test('the row with all the words wins over one that repeats one of them', () => {
  const page = pageOf(['Red red red', 'An old dragon', 'A young red dragon', 'Dust'], /red|dragon/i);
  expect(bestPassage(page, 'red dragon')).toEqual({
    id: 'row-3',
    excerpt: 'A young <mark>red</mark> <mark>dragon</mark>',
  });
});

test('the row that opens with the very word wins over a mention and a longer word', () => {
  const page = pageOf(['Wolfhound', 'Dire wolf', 'Wolf pack'], /wolf/i);
  expect(bestPassage(page, 'wolf').id).toBe('row-3');
});

test('titles rank as the very title, its plural, a longer one, and the rest in the order given', () => {
  const given = ['Likelihood', 'Simple Oracle', 'Oracles', 'Banes', 'Oracle'].map((title) => ({ title }));
  const titles = ranked(given, 'oracle').map(({ title }) => title);
  expect(titles).toEqual(['Oracle', 'Oracles', 'Simple Oracle', 'Likelihood', 'Banes']);
});

test.each([
  ['井戸', '古い<mark>井戸</mark>のそばで'],
  ['ゴブリン', 'で<mark>ゴブリン</mark>が眠る。'],
  ['灯笼', '桥下卖<mark>灯笼</mark>'],
  ['lant', 'A <mark>lantern</mark>'],
])('a kept table is found by %s, in the middle of a row', (typed, excerpt) => {
  const rows = ['古い井戸のそばでゴブリンが眠る。', '一个商人在桥下卖灯笼', 'A lantern'];
  const listed = [{ id: 'my.road', title: 'Road', rolls: 'my.road', rows }];
  expect(findOwn(listed, typed).map((found) => found.excerpt)).toEqual([expect.stringContaining(excerpt)]);
  expect([...findOwn(listed, '戸井'), ...findOwn(listed, 'antern')]).toEqual([]);
});
