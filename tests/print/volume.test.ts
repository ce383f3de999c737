import { expect, test } from 'vitest';
import { printSections } from '../../src/print/volume.ts';

/** A section of so many pages, with an anchor on its last, that cites other anchors. It notes each printing. */
function section(name, pages, cites, log, last?, current = false) {
  return {
    last,
    current,
    async print(numbering, draft) {
      if (!draft) log.push(name);
      const pageNumbers = Object.fromEntries(cites.map((anchor) => [anchor, numbering.pageNumbers[anchor] ?? 0]));
      return { numbering: { ...numbering, pageNumbers }, pages, anchors: { [name]: pages } };
    },
  };
}

const BOOK = { kind: 'book', title: 'The book' };
const CITES = { contents: ['caves', 'towns', 'index'], caves: [], towns: ['caves'], index: [] };
const PAGES = { contents: 2, caves: 5, towns: 4, index: 1 };
const NAMES = Object.keys(PAGES);

/** Prints the book, then again with one section edited to this length. */
async function edited(name, pages) {
  const first = await printSections(
    BOOK,
    NAMES.map((one) => section(one, PAGES[one], CITES[one], [])),
  );
  const log = [];
  const again = (one, at) => section(one, one === name ? pages : PAGES[one], CITES[one], log, first[at], one !== name);
  const printings = await printSections(BOOK, NAMES.map(again));
  return { printed: log.toSorted(), starts: printings.map(({ numbering }) => numbering.before), printings };
}

test('an edit that moves no page prints its own section alone', async () => {
  const { printed, starts, printings } = await edited('towns', 4);
  expect([printed, starts]).toEqual([['towns'], [0, 2, 7, 11]]);
  expect(printings[0].numbering.pageNumbers).toEqual({ caves: 7, towns: 11, index: 12 });
});

test('a section that grows reprints those that it moves or that cite them, and no others', async () => {
  const { printed, starts, printings } = await edited('towns', 6);
  expect([printed, starts]).toEqual([
    ['contents', 'index', 'towns'],
    [0, 2, 7, 13],
  ]);
  expect(printings[0].numbering.pageNumbers).toEqual({ caves: 7, towns: 13, index: 14 });
});

test('a reference to what is not printed is a fault, not page 0', async () => {
  await expect(printSections(BOOK, [section('caves', 1, ['lairs'], [])])).rejects.toThrow(
    'The book refers to "lairs", which is not printed. Show it, or remove the link.',
  );
});

test('a section that cites no page is printed once, where it starts, with no draft', async () => {
  const calls = [];
  const sections = NAMES.map((name) => {
    const { print } = section(name, PAGES[name], CITES[name], []);
    return {
      citesNoPage: CITES[name].length === 0,
      print: (numbering, draft) => (
        calls.push(`${name} ${draft ? 'draft' : numbering.before}`),
        print(numbering, draft)
      ),
    };
  });
  await printSections(BOOK, sections);
  expect(calls.toSorted()).toEqual(['caves 2', 'contents 0', 'contents draft', 'index 11', 'towns 7', 'towns draft']);
});

test('a section that waits for one that fails is still looked at, before the failure is told', async () => {
  const log = [];
  const failing = { print: () => Promise.reject(new Error('No font')) };
  const waiting = ['caves', 'index'].map((name) => Object.assign(section(name, 1, [], log), { citesNoPage: true }));
  await expect(printSections(BOOK, [failing, ...waiting])).rejects.toThrow('No font');
  expect(log).toEqual(['caves', 'index']);
});
