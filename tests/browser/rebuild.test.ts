// A user's folder, built and printed more than once.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rollbook } from '../command.ts';
import { folderWith, writeFiles } from '../support.ts';
import { listIn, offBy, POINTS, readBack } from './pdf.ts';

const page = (title, body, more = '') => `---\ntitle: ${title}\n${more}---\n\n${body}\n`;
const table = (title, first) => `title: ${title}\nrows: [${first}, Reeds]\n`;
const map = (colour) => `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path fill="${colour}"/></svg>`;

const marsh = () =>
  folderWith({
    'rollbook.yaml': 'systems: []\n',
    'tables/marsh/finds.yaml': table('Finds', 'Eels'),
    'tables/sky/birds.yaml': table('Birds', 'Coots'),
    'content/marsh/watch.mdx': page('Watch', 'Roll on [](table:sky/birds).'),
    'content/marsh/map.svg': map('red'),
    'content/marsh/index.mdx': page(
      'Marsh',
      'See [](table:marsh/finds).\n\n![Map](map.svg)\n\n<Table id="marsh/finds" />',
    ),
    'content/sheets/log.mdx': page(
      'Marsh Log',
      '<Table id="marsh/finds" />\n\n<Blanks labels="Name" />',
      'system: marsh\n',
    ),
    'content/sheets/notes.mdx': page('Notes', '<Blanks labels="Name" />', 'system: marsh\n'),
  });

function run(dir, ...words) {
  const { status, stdout, stderr } = rollbook(words, dir);
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

const read = (dir, name) => readFileSync(join(dir, name), 'utf8');
const pdfAt = (dir, name) => readBack(readFileSync(join(dir, name)));
const textAt = async (dir, name) => (await pdfAt(dir, name)).pages.map(({ text }) => text).join('');

/** The page of the book that the pack gives for Birds, and the page that has its rows. */
async function pagesOfBirds(dir, folder) {
  const [pack, book] = await Promise.all(['packs/marsh', 'book'].map((name) => pdfAt(dir, `${folder}/${name}.pdf`)));
  const { page: cited } = listIn(pack.pages).find(({ title, isInBook }) => title === 'Birds' && isInBook);
  return { cited, found: book.pages.find(({ text }) => text.includes('Coots')).number };
}

test('a rebuild carries a changed row to the page, the data, the sheet, the pack and the book', async () => {
  const dir = marsh();
  run(dir, 'build');
  writeFiles(dir, { 'tables/marsh/finds.yaml': table('Finds', 'Herons') });
  run(dir, 'build');
  const pages = ['rules/marsh/index.html', 'tables/marsh/finds/index.html', 'data/marsh.json'];
  const pdfs = ['log', 'packs/marsh', 'booklets/marsh', 'book'].map((name) => textAt(dir, `dist/pdf/a4/${name}.pdf`));
  for (const text of [...pages.map((name) => read(dir, `dist/${name}`)), ...(await Promise.all(pdfs))]) {
    expect([text.includes('Herons'), text.includes('Eels')]).toEqual([true, false]);
  }
  expect(await pagesOfBirds(dir, 'dist/pdf/a4')).toEqual({ cited: 3, found: 3 });
});

test("a rebuild follows a table's title, a picture and the base path", () => {
  const dir = marsh();
  function rebuilt(files, ...options) {
    writeFiles(dir, files);
    run(dir, 'build', '--no-pdf', ...options);
    const html = read(dir, 'dist/rules/marsh/index.html');
    return { link: /See <a href="([^"]+)">(\w+)/.exec(html).slice(1), picture: /<img src="([^"]+)"/.exec(html)[1] };
  }
  expect(rebuilt({}).link).toEqual(['/tables/marsh/finds/', 'Finds']);
  const edited = rebuilt({ 'tables/marsh/finds.yaml': table('Flotsam', 'Eels'), 'content/marsh/map.svg': map('blue') });
  expect([edited.link[1], read(dir, `dist${edited.picture}`)]).toEqual(['Flotsam', map('blue')]);
  const { link, picture } = rebuilt({}, '--base', '/fen/');
  expect([link[0], picture]).toEqual(['/fen/tables/marsh/finds/', expect.stringMatching(/^\/fen\/assets\//)]);
});

test('print writes every sheet and no site, and spares a PDF that may have been filled in', async () => {
  const dir = marsh();
  expect(run(dir, 'print', '--paper', 'a4')).toBe('Wrote 2 PDFs to printed\n');
  expect(readdirSync(join(dir, 'printed'), { recursive: true }).toSorted()).toEqual([
    'a4',
    'a4/log.pdf',
    'a4/notes.pdf',
  ]);
  expect(existsSync(join(dir, 'dist'))).toBe(false);
  const { pages } = await pdfAt(dir, 'printed/a4/log.pdf');
  expect([pages.length, pages[0].text.includes('Eels'), offBy(pages[0].size, POINTS.a4) < 2]).toEqual([1, true, true]);

  writeFileSync(join(dir, 'printed/a4/log.pdf'), 'filled in');
  const { status, stderr } = rollbook(['print', 'log'], dir);
  expect([status, stderr.includes('--force'), read(dir, 'printed/a4/log.pdf')]).toEqual([1, true, 'filled in']);
  run(dir, 'print', 'log.pdf', '--force');
  expect(await textAt(dir, 'printed/a4/log.pdf')).toContain('Eels');
});

test('print binds a pack whose sheets keep their own fields, and whose list follows the book, and names the nearest to a mistyped PDF', async () => {
  const dir = marsh();
  run(dir, 'print', 'packs/marsh', '--paper', 'letter');
  const { pages } = await pdfAt(dir, 'printed/letter/packs/marsh.pdf');
  const fields = pages.flatMap(({ annotations }) => annotations.flatMap(({ fieldName }) => fieldName ?? []));
  expect([pages.length, new Set(fields).size]).toEqual([3, 2]);
  expect(listIn(pages)).toEqual([
    { title: 'Birds', isInBook: true, page: 3 },
    { title: 'Finds', isInBook: false, page: 1 },
  ]);

  // Nothing that the pack holds has changed.
  writeFiles(dir, { 'content/alps/index.mdx': page('Alps', 'Climb.') });
  run(dir, 'print', 'packs/marsh', 'book', '--paper', 'letter', '--force');
  expect(await pagesOfBirds(dir, 'printed/letter')).toEqual({ cited: 4, found: 4 });
  expect(rollbook(['print', 'packs/mash'], dir).stderr).toContain(
    'There is no PDF "packs/mash". Did you mean "packs/marsh"?',
  );
});

test('a sheet is printed again when a picture in public/ changes', async () => {
  const drawing = (word) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="99" height="20"><text y="15">${word}</text></svg>`;
  const dir = folderWith({
    'rollbook.yaml': 'systems: []\npapers: [a4]\n',
    'public/old map.svg': drawing('Reeds'),
    'content/sheets/map.mdx': page('Map', '![Map](/old%20map.svg)'),
  });
  run(dir, 'print');
  writeFiles(dir, { 'public/old map.svg': drawing('Dunes') });
  run(dir, 'print', '--force');
  expect(await textAt(dir, 'printed/a4/map.pdf')).toContain('Dunes');
});

test("a build lists what it took from notes, and publishes nothing of a diary or a note's comments", () => {
  const dir = folderWith({
    'rollbook.yaml': 'systems: []\n',
    'tables/Diary.md': 'We played until late.\n\n- Oda 555-0101\n- Wat 555-0102',
    'tables/Guests.md': '- The baron %% the lich %%\n- A monk',
  });
  const { stderr } = rollbook(['build', '--no-pdf'], dir);
  expect(stderr).toContain(
    `Taken from notes:\n  ${join('tables', 'Guests.md')}:1: Guests (2 rows)\nNo table was read from`,
  );
  const published = ['data/_.json', 'tables/index.html', 'tables/guests/index.html'].map((name) =>
    read(dir, `dist/${name}`),
  );
  expect(published.join()).toContain('The baron');
  expect(published.join()).not.toMatch(/555-01|lich/);
});
