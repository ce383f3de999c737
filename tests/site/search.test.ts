import { expect, test } from 'vitest';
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
