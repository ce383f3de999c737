import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { partsIn } from '../../src/table/walk.ts';
import { bytesOf, fontsIn, MM, offBy, POINTS, project, readBack, squeezed, strangeFonts } from './pdf.ts';

const tables = [...project.library.tables.values()];
const rules = project.pages.filter(({ kind }) => kind === 'rules');
const anchorOf = (id) => `tables.${id.replaceAll('/', '.')}`;
const plain = (text) => squeezed(text).toLowerCase().replace(/[().]/g, '');

/** The words that a row's author wrote, which print whatever becomes of its dice and references. */
const wordsOf = (text) =>
  text.flatMap((part) => {
    if (typeof part === 'string') return part.split('(s)');
    if (part.kind === 'reference') return part.label ?? project.library.tables.get(part.table).title;
    if (part.kind === 'choice') return part.options.flatMap((option) => wordsOf(option.text));
    return wordsOf([...(part.text ?? []), ...(part.otherwise ?? [])]);
  });

let pdf, pages, places;
beforeAll(async () => {
  ({ pdf, pages } = await readBack(bytesOf('letter', 'book')));
  places = {};
  for (const [name, [page]] of Object.entries(await pdf.getDestinations()))
    places[name] = (await pdf.getPageIndex(page)) + 1;
});

const isTitle = (item) => Math.abs(item.size - 11) < 0.1;
const titlesOn = ({ items }) =>
  items
    .filter(isTitle)
    .map(({ text }) => text)
    .join('');
const pagesOf = (id) => {
  const starts = tables.map((table) => places[anchorOf(table.id)]);
  const first = places[anchorOf(id)];
  return pages.slice(first - 1, Math.min(...starts.filter((start) => start > first)));
};

describe('the book', () => {
  test('has every table on the page that its anchor names, and only there', async () => {
    const flat = (items) => items.flatMap((item) => [squeezed(item.title), ...flat(item.items)]);
    const bookmarks = flat(await pdf.getOutline());
    for (const { id, title } of tables) {
      expect(titlesOn(pages[places[anchorOf(id)] - 1])).toContain(squeezed(title));
      expect(bookmarks).toContain(squeezed(title));
    }
    const letters = (words) => words.join('').length;
    expect(letters(pages.map(titlesOn))).toBe(letters(tables.map(({ title }) => squeezed(title))));
  });

  test('has every row of every table, in order and whole on one page', () => {
    const missing = tables.flatMap(({ id, rows }) => {
      const texts = pagesOf(id).map(({ text }) => plain(text));
      let [page, from] = [0, 0];
      const endOf = (row) =>
        row.cells.flatMap(wordsOf).reduce((at, words) => {
          const found = at < 0 ? -1 : texts[page].indexOf(plain(words), at);
          return found < 0 ? -1 : found + plain(words).length;
        }, from);
      const lost = rows.find((row) => {
        while (page < texts.length && (from = endOf(row)) < 0) [page, from] = [page + 1, 0];
        return page === texts.length;
      });
      return lost ? `${id}, row ${lost.label}` : [];
    });
    expect(missing).toEqual([]);
  });

  test('has every rules page and credit, a user’s among them', () => {
    for (const { title, slug } of rules)
      expect(pages[places[`rules.${slug.replaceAll('/', '.')}`] - 1].text).toContain(squeezed(title));
    expect(pages[places['rules.own.travel'] - 1].text).toContain(squeezed('March for 2d4 + 1 hours'));
    expect(pages.some(({ text }) => /allrulesandtheweather\(p\.\d+\)/.test(text))).toBe(true);
    const credits = pages.slice(places.credits - 1).map(({ text }) => text);
    for (const words of ['Creative Commons Attribution 4.0', 'Attribution 3.0', 'Icons made by Lorc'])
      expect(credits.join('')).toContain(squeezed(words));
  });

  test('prints on each link the page that the link leads to', () => {
    const numbers = pages.flatMap(({ number, items, text, annotations }) => {
      const itemAt = items.flatMap((item) => Array.from({ length: item.text.length }, () => item));
      return [...text.matchAll(/(?<=[(,]p\.)\d+(?=\))/g)].map(({ 0: printed, index }) => {
        const { x, y, width } = itemAt[index];
        const over = ({ rect: [left, bottom, right, top] }) => y > bottom && y < top && x < right && x + width > left;
        const leadsTo = annotations.filter(over).map(({ dest }) => places[dest]);
        return { on: number, printed: Number(printed), leadsTo };
      });
    });
    expect(numbers.length).toBeGreaterThan(1000);
    expect(numbers.filter(({ printed, leadsTo }) => !leadsTo.includes(printed))).toEqual([]);
  });

  test('gives a live link and the page of every table that a row refers to', () => {
    for (const { id, rows } of tables) {
      const own = pagesOf(id);
      const links = new Set(own.flatMap(({ annotations }) => annotations.map(({ dest }) => dest)));
      const text = own.map((page) => page.text).join('');
      for (const { kind, table } of partsIn(rows.flatMap((row) => row.cells.flat()))) {
        if (kind !== 'reference') continue;
        expect(links.has(anchorOf(table)) && text.includes(`p.${places[anchorOf(table)]})`), `${id} to ${table}`).toBe(
          true,
        );
      }
    }
  });

  test('lists every table in its index, and every rules page in its contents, by page', () => {
    const index = pages.slice(places.index - 1).map(({ text }) => text);
    for (const { id, title } of tables) expect(index.join('')).toContain(squeezed(title) + places[anchorOf(id)]);
    for (const { title, slug } of rules)
      expect(pages[1].text + pages[2].text).toContain(squeezed(title) + places[`rules.${slug.replaceAll('/', '.')}`]);
  });

  test('repeats the header of a long table, under a running head and a page number', () => {
    const run = pagesOf('encounters/skill-challenge').slice(0, -1);
    expect(run.length).toBeGreaterThan(2);
    for (const { text, items, number, top } of run) {
      expect(text).toContain('d100SkillChallenges');
      const head = items.filter(({ y }) => y > top - 20 * MM).map((item) => item.text);
      expect(head.join('').replace(String(number), '#')).toMatch(/^(#ENCOUNTERS|ENCOUNTERS#)$/);
    }
  });

  test('strands no heading, and keeps all its text at 9 pt or more inside the margins', () => {
    for (const { number, items, left, right, top } of pages.slice(1)) {
      const body = items.filter(({ y }) => y < top - 20 * MM);
      const middle = (left + right) / 2;
      const hasText = (heading) =>
        body.some(({ x, y, size }) => size < 10.9 && y < heading.y && x > middle === heading.x > middle);
      const headings = number > 2 ? body.filter(({ size }) => size > 10.9) : [];
      expect(
        headings.filter((heading) => !hasText(heading)),
        `page ${number}`,
      ).toEqual([]);
      const outside = ({ x, width }) => x < left + 17 * MM || x + width > right - 17 * MM;
      expect(
        items.filter((item) => item.size < 8.95 || outside(item)),
        `page ${number}`,
      ).toEqual([]);
    }
  });

  test('opens the rules of each game that has a map with its example, in line and not as a bitmap', () => {
    const systems = ['battlemap', 'realm', 'settlement', 'cavern', 'dungeon', 'castle', 'mini-quests'];
    const mapped = pages.filter(({ text }) => text.includes('Northisup')).map(({ number }) => number);
    expect(mapped).toEqual(systems.map((system) => places[`rules.${system}`]));
    // Chromium prints a pattern as bitmaps.
    expect(Buffer.from(bytesOf('letter', 'book')).includes('/PatternType')).toBe(false);
  });

  test('keeps a user’s text as text', () => {
    expect(pagesOf('own/markup')[0].text).toContain(squeezed('<img src=x onerror=alert(1)> & <b>quokka</b>'));
  });

  test('is tagged, in our own fonts, with no link to the machine that built it', async () => {
    expect((await pdf.getMarkInfo()).Marked).toBe(true);
    const fonts = await fontsIn(bytesOf('letter', 'book'));
    expect([fonts.length > 0, strangeFonts(fonts)]).toEqual([true, []]);
    const addresses = pages.flatMap(({ annotations }) => annotations.flatMap(({ url }) => url ?? []));
    expect(addresses).toContain('https://www.dmsguild.com/');
    expect(addresses.filter((address) => /localhost|127\.0\.0\.1/.test(address))).toEqual([]);
  });

  test('gives a screen reader the words of every section, with table cells under their headers', async () => {
    const flat = (node) => [node, ...(node.children ?? []).flatMap(flat)];
    const roles = new Set();
    for (const { number } of pages.filter((_, at) => at % 7 === 1)) {
      const page = await pdf.getPage(number);
      const tags = flat(await page.getStructTree());
      const { items } = await page.getTextContent({ includeMarkedContent: true });
      const [marked, tagged] = [items, tags].map((all) => new Set(all.flatMap(({ id }) => id ?? [])));
      expect([marked.size > 0, [...marked].filter((id) => !tagged.has(id))], `page ${number}`).toEqual([true, []]);
      for (const { role } of tags) roles.add(role);
    }
    expect([...roles]).toEqual(expect.arrayContaining(['Document', 'Part', 'H4', 'P', 'Table', 'TH', 'TD', 'Link']));
  });

  test('has the same pages on Letter and A4', async () => {
    const sample = [1, 41, pages.length];
    const a4 = await readBack(bytesOf('a4', 'book'), sample);
    expect(a4.pdf.numPages).toBe(pages.length);
    expect(a4.pages.map(({ text }) => text)).toEqual(sample.map((number) => pages[number - 1].text));
    for (const { size } of pages) expect(offBy(size, POINTS.letter)).toBeLessThan(2);
    for (const { size } of a4.pages) expect(offBy(size, POINTS.a4)).toBeLessThan(2);
  });

  test('leaves no source page in the published site', () => {
    expect(existsSync(join(inject('site'), 'book'))).toBe(false);
  });
});

describe.each(Object.keys(POINTS))('a booklet on %s', (paper) => {
  /** The half pages in the order that a reader meets them: down through the stack to the staple, and back up. */
  async function folded(system) {
    const { pages: sides } = await readBack(bytesOf(paper, `booklets/${system}`));
    const half = ({ items, right, top }, isRight) => {
      const own = items.filter(({ x }) => x > right / 2 === isRight);
      const head = own.filter(({ y, size }) => y > top - 20 * MM && size > 9.5);
      return {
        items: own,
        text: own.map(({ text }) => text).join(''),
        pageNumber: head.map(({ text }) => text).join(''),
      };
    };
    const inward = sides.map((side, at) => half(side, at % 2 === 0));
    const outward = sides.map((side, at) => half(side, at % 2 === 1)).toReversed();
    return { sides, halves: [...inward, ...outward] };
  }

  // Both papers are folded from the same pages, so one of them is enough to read every booklet on.
  const systems = paper === 'a4' ? ['battlemap'] : [...new Set(rules.map(({ system }) => system))];

  test.each(systems)('%s reads in order once folded', async (system) => {
    const { sides, halves } = await folded(system);
    expect(sides.length % 2).toBe(0);
    expect(offBy(sides[0].size, POINTS[paper].toReversed())).toBeLessThan(2);
    expect(halves[0].text).toContain(squeezed('flipping on the short edge'));
    const printed = halves.slice(1).filter(({ text }) => text);
    expect(printed.map(({ pageNumber }) => Number(pageNumber))).toEqual(printed.map((_, at) => at + 2));
    const middle = sides[0].right / 2;
    const fromFold = ({ x, width }) => Math.min(Math.abs(x - middle), Math.abs(x + width - middle));
    const isOff = (item) =>
      item.size < 8.95 || fromFold(item) < 11.5 * MM || item.x + item.width > 2 * middle - 11.5 * MM;
    expect(halves.flatMap(({ items }) => items.filter(isOff))).toEqual([]);
  });

  test('gives the page of a table that it holds, and the name of one that it lacks', async () => {
    const { halves } = await folded('battlemap');
    const text = halves.map((half) => half.text).join('');
    const [, page] = /RollonWhatFound\(p\.(\d+)\)/.exec(text);
    expect(titlesOn(halves[page - 1])).toContain('WhatFound');
    expect(text).toContain('(MundaneItems');
  });
});
