import { beforeAll, expect, test } from 'vitest';
import { partsIn } from '../../src/table/walk.ts';
import { bytesOf, listIn, offBy, POINTS, project, readBack, readPage, squeezed } from './pdf.ts';

const { library, pages, mdx } = project;
const sheets = pages.filter(({ kind }) => kind === 'sheet');
const SIX_DICE = ['monsters', 'clues', 'features', 'npc', 'treasure', 'event'].map((name) => `6d12/${name}`);

const matched = ({ name }, pattern) => [...mdx.get(name).matchAll(pattern)].map(([, id]) => id.toLowerCase());
const linkedFrom = (page) => matched(page, /\((?:table|roll):([^)]+)\)/g);
const shownOn = (page) => [
  ...matched(page, /<(?:Table|Flowchart) id="([^"]+)"/g),
  ...(mdx.get(page.name).includes('<SixDice') ? SIX_DICE : []),
];

function leadsOf(id) {
  const { rows, join = [], likelihood = [] } = library.tables.get(id);
  const parts = partsIn([...rows.flatMap((row) => row.cells.flat()), ...join]);
  return [...parts.flatMap((part) => (part.kind === 'reference' ? part.table : [])), likelihood].flat();
}

const titleOf = (id) => squeezed(library.tables.get(id).title);
const titlesOn = ({ items }) => items.flatMap(({ size, text }) => (Math.abs(size - 11) < 0.1 ? text : [])).join('');

let book;
beforeAll(async () => {
  const { pdf } = await readBack(bytesOf('letter', 'book'), []);
  const read = new Map();
  const pageAt = (number) => read.get(number) ?? read.set(number, readPage(pdf, number)).get(number);
  const places = await pdf.getDestinations();
  const pageOf = async (id) => (await pdf.getPageIndex(places[`tables.${id.replaceAll('/', '.')}`][0])) + 1;
  book = { pageAt, pageOf };
});

async function packOf(system, paper = 'letter') {
  const { pdf, pages: read } = await readBack(bytesOf(paper, `packs/${system}`));
  const own = sheets.filter(({ packs }) => packs.includes(system));
  const sheetOn = (number) =>
    own.find(({ title }) => number <= own.length && read[number - 1].text.startsWith(squeezed(title)));
  return { pdf, read, own, sheetOn, listed: listIn(read) };
}

test.each([...new Set(sheets.flatMap(({ packs }) => packs))])(
  'the %s pack gives the true page of every table that it leads to',
  async (system) => {
    const { read, own, sheetOn, listed } = await packOf(system);
    const rules = pages.filter((page) => page.kind === 'rules' && page.system === system);
    const due = new Set([...own, ...rules].flatMap((page) => [...shownOn(page), ...linkedFrom(page)]));
    async function isAt(id, { page, isInBook }) {
      if (isInBook) return page === (await book.pageOf(id)) && titlesOn(await book.pageAt(page)).includes(titleOf(id));
      return page <= own.length ? shownOn(sheetOn(page)).includes(id) : titlesOn(read[page - 1]).includes(titleOf(id));
    }
    const lost = [];
    for (const id of due) {
      let found;
      for (const entry of listed) if (entry.title === titleOf(id) && (await isAt(id, entry))) found = entry;
      if (!found) lost.push(id);
      else if (!found.isInBook) for (const next of leadsOf(id)) due.add(next);
    }
    expect(lost).toEqual([]);
    expect(listed.length).toBeGreaterThanOrEqual(due.size);
    expect(read.length - own.length).toBeLessThanOrEqual(11);
  },
);

test('the Realm pack holds what a day on the road rolls, and each of its links leads to the page that it gives', async () => {
  const { pdf, read, listed } = await packOf('realm', 'a4');
  const held = listed.filter(({ isInBook }) => !isInBook);
  const daily = [
    'wilderness/weather',
    'wilderness/terrain',
    'wilderness/next-hex',
    'fortune/fate',
    'realm/disturbance',
  ];
  expect(held.map(({ title }) => title)).toEqual(expect.arrayContaining(daily.map(titleOf)));

  const places = await pdf.getDestinations();
  const links = read.at(-1).annotations.filter(({ dest }) => dest);
  const reached = await Promise.all(links.map(async ({ dest }) => (await pdf.getPageIndex(places[dest][0])) + 1));
  expect(new Set(reached)).toEqual(new Set(held.map(({ page }) => page)));
  for (const { size } of read) expect(offBy(size, POINTS.a4)).toBeLessThan(2);
});
