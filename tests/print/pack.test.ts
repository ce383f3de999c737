import { describe, expect, test } from 'vitest';
import { citesTruly, printPackSections } from '../../src/print/pack.ts';
import { countPages } from '../../src/print/volume.ts';
import { planPack } from '../../src/site/book/pack-plan.ts';
import { libraryOf } from '../support.ts';

describe('what a pack holds', () => {
  const table = (...rows) => `rows:\n${rows.map((row) => `  - "${row}"\n`).join('')}`;
  const long = (rows) => table(...Array.from({ length: rows }, (_, at) => `${at} ${'x'.repeat(470)}`));
  const library = libraryOf({
    'fen/chart': table('{roll far/birds}', '{roll fen/pools}'),
    'fen/pools': table('{roll fen/fish}', 'Mud'),
    'fen/fish': table('{roll far/bones}', 'Eel'),
    'fen/unused': table('Reeds', 'Rushes'),
    'fen/huge': long(30),
    'far/birds': table('{roll far/eggs}', 'Heron'),
    'far/eggs': table('Blue', 'Brown'),
    'far/bones': table('Rib', 'Skull'),
    'far/rain': table('Wet', 'Dry'),
    ...Object.fromEntries([1, 2, 3, 4].map((at) => [`fen/long-${at}`, long(19)])),
  });
  const page = (more) => ({ system: 'fen', tables: [], embeds: [], shows: [], ...more });
  const plan = (more) => planPack({ system: 'fen', sheets: [], rules: [], rolled: [], ...more }, library);

  test("it follows a sheet through the system's own tables, and cites the first step outside them", () => {
    const { onSheets, added, cited } = plan({ sheets: [page(), page({ shows: [{ id: 'fen/chart' }] })] });
    expect([[...onSheets], added, cited]).toEqual([
      [['fen/chart', 2]],
      ['fen/pools', 'fen/fish'],
      ['far/birds', 'far/bones'],
    ]);
  });

  test('it holds what its own sheet names, and only cites what a borrowed sheet names', () => {
    expect(plan({ sheets: [page({ tables: ['far/rain'] })] })).toMatchObject({ added: ['far/rain'], cited: [] });
    const borrowed = page({ system: 'far', tables: ['far/rain'] });
    expect(plan({ sheets: [borrowed] })).toMatchObject({ added: [], cited: ['far/rain'] });
  });

  test('it holds what its game rolls', () => {
    expect(plan({ rolled: ['far/birds'] })).toMatchObject({ added: ['far/birds'], cited: ['far/eggs'] });
  });

  test('a table of over two pages, and those past seven pages in all, are left to the book', () => {
    const embeds = ['fen/huge', 'fen/long-1', 'fen/long-2', 'fen/long-3', 'fen/long-4', 'far/rain'];
    expect(plan({ rules: [page({ tables: embeds, embeds })] })).toMatchObject({
      added: ['fen/long-1', 'fen/long-2', 'fen/long-3', 'far/rain'],
      cited: ['fen/huge', 'fen/long-4'],
    });
  });
});

/** A section of so many pages, with an anchor on its last. It notes each printing. */
const section = (name, pages, cites, log, last?) => ({
  last,
  current: Boolean(last),
  counted: Boolean(last),
  async print(numbering) {
    log.push(name);
    const pageNumbers = Object.fromEntries(cites.map((anchor) => [anchor, numbering.pageNumbers[anchor] ?? 0]));
    return { numbering: { ...numbering, pageNumbers }, pages, anchors: { [name]: pages } };
  },
});

describe("a pack's page numbers", () => {
  const PACK = { title: 'Fen pack', sheets: [{}, {}] };
  async function printed(book, [tables, list] = []) {
    const log = [];
    const sections = [
      section('pools', 3, [], log, tables),
      section('list', 1, ['sheet.2', 'pools', 'book.birds'], log, list),
    ];
    return { printings: await printPackSections(PACK, sections, book), log };
  }

  test('count its sheets, and each section is printed once', async () => {
    const { printings, log } = await printed({ birds: 41, pools: 90 });
    expect(printings[1].numbering).toMatchObject({
      before: 5,
      pageNumbers: { 'sheet.2': 2, pools: 5, 'book.birds': 41 },
    });
    expect(log).toEqual(['pools', 'list']);
  });

  test('reprint the list alone when a cited page moves, and nothing when another does', async () => {
    const { printings } = await printed({ birds: 41, eggs: 50 });
    expect((await printed({ birds: 42, eggs: 50 }, printings)).log).toEqual(['list']);
    expect((await printed({ birds: 41, eggs: 51 }, printings)).log).toEqual([]);
    expect([41, 42].map((birds) => citesTruly({ birds: 41 }, { birds, eggs: 7 }))).toEqual([true, false]);
  });

  test('are never 0', async () => {
    await expect(printed({})).rejects.toThrow('Fen pack refers to "book.birds", which is not printed.');
  });
});

describe("counting the book's pages", () => {
  test('prints only the sections that have not been counted', async () => {
    const log = [];
    const front = { numbering: { digits: 3 }, pages: 2, anchors: { front: 2 } };
    const found = await countPages([section('front', 2, [], log, front), section('caves', 5, [], log)]);
    expect([found, log]).toEqual([{ front: 2, caves: 7 }, ['caves']]);
  });

  test('starts again if the numbers need more room', async () => {
    const log = [];
    await countPages([section('caves', 1200, [], log)]);
    expect(log).toEqual(['caves', 'caves']);
  });
});
