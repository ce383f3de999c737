import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderSVG } from 'uqr';
import { describe, expect, test } from 'vitest';
import { printables } from '../../src/library/paper.ts';
import { printFiles } from '../../src/print/files.ts';
import { checkedProject } from '../../src/library/project.ts';
import { cellSpans } from '../../src/table/wording.ts';
import { rollbook } from '../command.ts';
import { builtIn, folderWith } from '../support.ts';
import { bytesOf, POINTS, readBack, squeezed } from './pdf.ts';

const RULES = {
  event: 'roll a d20',
  monster: 'roll a d20',
  'standard-encounter': 'If it is marked already, roll again',
};
const textIn = async (paper, name) => (await readBack(bytesOf(paper, name))).pages[0].text;

describe.each(Object.keys(POINTS))('in %s', (paper) => {
  test.each(Object.entries(RULES))('%s.pdf has every row and its marking rule', async (name, rule) => {
    const text = await textIn(paper, name);
    for (const row of builtIn().tables.get(`battlemap/${name}`).rows) {
      // A reference may be followed by the name of its table.
      const spans = cellSpans(row, { library: builtIn() }).flat();
      const words = spans.map(
        (span) => squeezed(span.text).replace(/[^\p{L}\p{N}]/gu, '.?') + (span.reference ? '.{0,60}' : ''),
      );
      expect(text).toMatch(new RegExp(words.join('')));
    }
    expect(text).toContain(squeezed(rule));
  });

  test('the Standard Encounter sheet has its blanks and the CR look-up', async () => {
    const text = await textIn(paper, 'standard-encounter');
    for (const words of [
      'Minion CR AC HP',
      'Soldier CR AC HP',
      'Leader CR AC HP',
      '2 CR 0 CR 1/8 CR 1/4',
      '20 CR 2 CR 6 CR 10',
    ]) {
      expect(text).toContain(squeezed(words));
    }
  });
});

test('a sheet that overflows fails the build by name, and nothing is published', () => {
  const dir = folderWith({
    'rollbook.yaml': 'systems: []\n',
    'tables/finds.yaml': Array.from({ length: 200 }, (_, at) => `- A lantern with ${at} dents\n`).join(''),
    'content/sheets/huge.mdx': '---\ntitle: Huge\n---\n\n<Table id="finds" />\n',
  });
  const { status, stderr } = rollbook(['build'], dir);
  expect(stderr).toMatch(/content\/sheets\/huge.mdx: The sheet "Huge" is \d+ mm too long for Letter./);
  expect([status, existsSync(join(dir, 'dist'))]).toEqual([1, false]);
});

test('with an address, a sheet has a QR code to its roller and its links lead to the site', async () => {
  const address = 'https://example.org/game/';
  const dir = folderWith({
    'rollbook.yaml': `address: ${address}\npapers: a4\n`,
    'content/sheets/notes.mdx':
      '---\ntitle: Notes\nsystem: [realm, grove]\n---\n\nAsk for [luck](table:fortune/boon).\n',
  });
  expect(rollbook(['build', '--no-pdf'], dir).status).toBe(0);
  const { pages, config } = await checkedProject(dir);
  const site = join(dir, 'dist');
  const files = printables(pages).filter(({ name }) => ['event', 'notes'].includes(name));
  const printed = await printFiles(files, config, { site, dir, base: '/', progress() {} });
  const pageOf = async (name) => (await readBack(printed.get(name).pdfs.a4)).pages[0];
  const linksOn = ({ annotations }) => annotations.flatMap(({ url }) => url ?? []);

  expect(Object.keys(printed.get('notes').pdfs)).toEqual(['a4']);
  expect(linksOn(await pageOf('event'))).toContain(`${address}tables/battlemap/event/`);
  const notes = await pageOf('notes');
  expect(new Set(linksOn(notes))).toEqual(new Set([`${address}play/realm/`, `${address}tables/fortune/boon/`]));
  expect(notes.text).toContain(squeezed('Ask for luck (Boons).'));
  expect(readFileSync(join(site, 'sheets/notes/index.html'), 'utf8')).toContain(
    renderSVG(`${address}play/realm/`, { border: 0 }),
  );
});
