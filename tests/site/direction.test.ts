import { expect, test } from 'vitest';
import { directed, tableDirection } from '../../src/app/table/direction.ts';
import { pageWithFiguresIsolated } from '../../src/site/isolate-figures.ts';
import { withFiguresIsolated } from '../../src/table/direction.ts';

/** Shows the invisible marks: what runs left to right is in ‹ and ›, and ← makes a paragraph run right to left. */
const shown = (text) => text.replaceAll('\u2066', '‹').replaceAll('\u2069', '›').replaceAll('\u200f', '←');
const row = (...spans) => spans.map((span) => (typeof span === 'string' ? { text: span } : span));
const printed = (spans) =>
  shown(
    directed(spans)
      .map(({ text, citation }) => text + (citation ? citation.notes + citation.close : ''))
      .join(''),
  );

test.each(['2d6 + 1', '1–3', '−1', '-2', '+3', '20+', 'd%', '50%', '1,000', '1.5', '4d6kh3', '(2d6 + 1) × 10', '1/2'])(
  '%s is kept whole, without the stop after it',
  (figure) => expect(shown(withFiguresIsolated(`זאב ${figure}.`))).toBe(`זאב ‹${figure}›.`),
);

test("a prefix's hyphen is no minus, a list is not one figure, and an English sentence keeps its stop", () => {
  expect(shown(withFiguresIsolated('ו-1d6 או 2, 3. A purse of 4 coins.'))).toBe(
    'ו-‹1d6› או ‹2›, ‹3›. ‹A purse of 4 coins.›',
  );
});

test('a page changes only in its right-to-left text', () => {
  const rest = '<script>a("א 1–3")</script><textarea>א 1–3</textarea><p title="א > 1–3">Rows 1–3</p>';
  expect(shown(pageWithFiguresIsolated(`${rest}<h1>צ&#39;ק 1–3 <strong>−1</strong></h1>`))).toBe(
    `${rest}<h1>צ&#39;ק ‹1–3› <strong>‹−1›</strong></h1>`,
  );
});

const ROLL_ON = { text: 'Roll on Finds', reference: { table: 'finds', stance: 'alone' } };

test("our words in a Hebrew row keep their order and their stop, and the row's own stop stays the row's", () => {
  expect(printed(row('זאב. ', ROLL_ON, '.'))).toBe('←זאב. ‹Roll on Finds.›');
  expect(printed(row('Roll ', { text: 'd6', formula: 6 }, ': ', '1–3\u00a0', 'דוב'))).toBe(
    '←‹Roll d6›: ‹1–3›\u00a0דוב',
  );
  expect(printed(row('50% chance: ', 'דוב', '.'))).toBe('←‹50% chance›: דוב.');
  const citation = { notes: ' (hard, twice', close: ')' };
  expect(printed(row({ text: 'קרב', citation }, '.'))).toBe('←קרב (‹hard, twice›).');
});

test('an English row stays as it is, even with a Hebrew word', () => {
  expect(printed(row('Rows 1–3.'))).toBe('Rows 1–3.');
  expect(printed(row('A stone marked אמת.'))).toBe('A stone marked אמת.');
});

test("a table runs as most of its author's rows do, and figures alone follow the page", () => {
  const direction = (...rows) => tableDirection(rows.map((one) => [row(one)]));
  expect(direction('2d6 זאבים', ROLL_ON, ROLL_ON)).toBe('rtl');
  expect(direction('Wolves', 'Bears', 'זאבים')).toBe('ltr');
  expect(direction('2d6', '−1')).toBeUndefined();
});
