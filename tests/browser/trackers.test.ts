import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDict, PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { extractText } from 'unpdf';
import { describe, expect, inject, test } from 'vitest';
import { rowText } from '../../src/table/wording.ts';
import { rollbook } from '../command.ts';
import { builtIn, folderWith } from '../support.ts';

const POINTS = { letter: [612, 792], a4: [595, 842] };
const RULES = {
  event: 'roll a d20',
  monster: 'roll a d20',
  'standard-encounter': 'If it is marked already, roll again',
};
const squeezed = (text) => text.normalize('NFKC').replace(/\s/g, '');
const bytesOf = (paper, name) => new Uint8Array(readFileSync(join(inject('site'), 'pdf', paper, `${name}.pdf`)));
const textIn = async (paper, name) => squeezed((await extractText(bytesOf(paper, name), { mergePages: true })).text);

describe.each(Object.keys(POINTS))('in %s', (paper) => {
  test.each(Object.keys(RULES))('%s.pdf is one tagged page with our own fonts embedded', async (name) => {
    const pdf = await PDFDocument.load(bytesOf(paper, name));
    const { width, height } = pdf.getPage(0).getSize();
    expect(pdf.getPageCount()).toBe(1);
    expect(Math.hypot(width - POINTS[paper][0], height - POINTS[paper][1])).toBeLessThan(2);
    expect(pdf.catalog.has(PDFName.of('StructTreeRoot'))).toBe(true);
    const objects = pdf.context.enumerateIndirectObjects().map(([, object]) => object);
    const fonts = objects.filter(
      (one) => one instanceof PDFDict && one.get(PDFName.of('Type')) === PDFName.of('FontDescriptor'),
    );
    expect(fonts.length).toBeGreaterThan(0);
    for (const font of fonts) {
      expect(String(font.get(PDFName.of('FontName')))).toMatch(/Alegreya|SourceSans/);
      expect(font.has(PDFName.of('FontFile2'))).toBe(true);
    }
  });

  test.each(Object.entries(RULES))('%s.pdf has every row and its marking rule', async (name, rule) => {
    const text = await textIn(paper, name);
    for (const row of builtIn().tables.get(`battlemap/${name}`).rows)
      expect(text).toContain(squeezed(rowText(row, builtIn())));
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
    'content/sheets/huge.mdx': '---\ntitle: Huge\norder: 0\n---\n\n<Table id="items/mundane" />\n',
  });
  const { status, stderr } = rollbook(['build'], dir);
  expect(stderr).toMatch(/content\/sheets\/huge.mdx: The sheet "Huge" is \d+ mm too long for Letter./);
  expect([status, existsSync(join(dir, 'dist'))]).toEqual([1, false]);
});
