import { expect, test } from 'vitest';
import { readAlignment } from '../../src/games/mini-quests/alignment.ts';
import { lineFor, readList } from '../../src/games/mini-quests/list.ts';
import { miniQuests } from '../../src/games/mini-quests/rules.ts';
import { playing } from '../support.ts';

const knight = { name: 'Bran, Knight', cost: 20, alignment: 'LG', level: 4, owned: 1 };
const orc = { name: 'Orc', cost: 5, alignment: 'CE', level: 1, owned: 3 };

test.each(
  Object.entries({
    'commas and an unquoted name': 'Bran, Knight, 20, LG, 4\nOrc, 5, CE, 1, 3',
    'tabs, blank rows and a blank first column': '\tBran, Knight\t20\tLG\t4\t\r\n\t\t\t\r\n\tOrc\t5\tCE\t1\t3\r\n',
    'semicolons and alignments in words': 'Bran, Knight;20;Lawful Good;4\nOrc;5;chaotic-evil;1;x3',
    'a byte-order mark and quoted cells': '\ufeff"Bran, Knight","20","lg","4"\n"Orc",5,CE,1,3',
    'a title, shuffled headings and a total':
      'My minis 2024,,\n\nQTY,lvl,#,Faction,Name,Cost (pts)\n,4,12,LG,"Bran, Knight",20 pts\n3,1,40,CE,Orc,5\nTotal,,,,,25',
    'a note that runs over lines':
      'Name,Notes,Cost,Alignment,Level,Qty\n"Bran, Knight","bent\nsword",20,LG,4\nOrc,,5,CE,1,3',
    'a row for each copy': 'Bran, Knight\t20\tLG\t4\nOrc, 5, CE, 1\norc, 5, CE, 1, 2',
  }),
)('a list with %s reads like a clean one', (_, text) => {
  expect(readList(text)).toMatchObject({ minis: [knight, orc], problems: [], unread: '' });
});

test.each([
  ['LG / CG', 'LG/CG'],
  ['LE CE', 'LE/CE'],
  ['L/G', 'LG'],
  ['Evil', 'NE'],
  ['True Neutral', 'Any'],
  ['ANY', 'Any'],
  ['Rare', undefined],
])('the alignment "%s" is %s', (written, read) => expect(readAlignment(written)).toBe(read));

test.each([
  ['Elf, five, CG, 2', 'Elf has "five" for its cost. Write a whole number from 1 to 999.'],
  ['Elf,,CG,2,3', 'Elf has no cost. Write a whole number from 1 to 999.'],
  ['Elf, 5, XG, 2', 'Elf has "XG" for its alignment. Write LG, CG, LE, CE or Any.'],
  ['Elf, 5, CG', 'Elf has no level. Write a whole number from 0 to 40.'],
  ['"Elf, 5, CG, 2', 'A quote mark is never closed. Close it, or take it out.'],
  ['Elf 5 CG 2', expect.stringContaining('Write name, cost, alignment, level')],
  ['2, Elf, 5, CG, 2', expect.stringContaining('put a row of headings above')],
])('the bad line %s is named and kept, and the others are read', (bad, message) => {
  const list = readList(`${bad}\n"Bran, Knight",20,LG,4\nOrc,5,CE,1,3`);
  expect(list).toMatchObject({ minis: [knight, orc], problems: [{ line: 1, message }], unread: bad });
});

test('a bad line is kept under its headings, so that it reads once mended', () => {
  const { unread } = readList('Level,Name,Cost,Alignment\n1,Orc,5,CE\n2,Elf,?,CG');
  expect(readList(unread.replace('?', '9')).minis).toEqual([
    { name: 'Elf', cost: 9, alignment: 'CG', level: 2, owned: 1 },
  ]);
});

test('a missing column is reported once, and every row is kept', () => {
  const text = 'Name,Cost,Alignment\nOrc,5,CE\nElf,9,CG';
  const problems = [{ line: 1, message: 'No column is headed level. Add or rename one.' }];
  expect(readList(text)).toMatchObject({ minis: [], problems, unread: text });
});

test('namesakes with different numbers are both kept', () => {
  expect(readList('Orc,5,CE,1\nOrc,9,CE,3').minis.map(({ name }) => name)).toEqual(['Orc', 'Orc (2)']);
});

test('a miniature put back in the box for editing reads the same', () => {
  const odd = { ...knight, name: 'Bran; "the Tall", 2', alignment: 'LG/CG' };
  expect(readList(lineFor(odd)).minis).toEqual([odd]);
});

test('pasting a list again updates it, and doubles nothing', () => {
  const table = playing(miniQuests);
  table.act({ type: 'list', text: 'Orc,4,CE,1,3' });
  expect(table.act({ type: 'list', text: 'ORC,5,CE,1,3' }).minis).toEqual([orc]);
});

test('a list past the limit is refused', () => {
  expect(() => readList('x'.repeat(300_001))).toThrow('over 300,000 characters');
});
