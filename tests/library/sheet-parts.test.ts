import { expect, test } from 'vitest';
import { checkedProject } from '../../src/library/project.ts';
import { settled } from '../../src/app/sheet/settled.ts';
import { rowText } from '../../src/table/wording.ts';
import { folderWith, libraryOf } from '../support.ts';

const sheetOf = (parts) => folderWith({ 'content/sheets/mine.mdx': `---\ntitle: Mine\n---\n\n${parts.join('\n')}\n` });

test('each bad attribute on a sheet is reported with its file, line and fix', async () => {
  const faults = {
    '<Blanks />': '<Blanks> needs "labels". Write <Blanks labels="Name, AC, HP" />.',
    '<Blanks labels />': '<Blanks> has no value for "labels". Write labels="…".',
    '<Boxes label="Surges" count="two" />': '<Boxes> cannot have count="two". Use a whole number from 1 to 200.',
    '<Lines count={1000000} />': '<Lines> cannot have count="1000000". Use a whole number from 1 to 40.',
    '<Lines count="3" fil />': '<Lines> has no "fil". Did you mean "fill"?',
    '<Lines count="3" fill="no" />': '<Lines> cannot have fill="no". Write fill alone, or leave it out.',
    '<Log columns="Day" rows="-2" />': '<Log> cannot have rows="-2". Use a whole number from 1 to 40.',
    '<Track label="Doom" from="9" to="3" />':
      '<Track> cannot be drawn. It runs backwards, from 9 to 3. Make "to" the larger.',
    '<Track to="3" />': '<Track> needs "label". Write <Track label="Round" to="20" />.',
    '<Track variable="levle" />':
      '<Track> cannot have variable="levle". There is no variable "levle". Did you mean "level"?',
    '<Track variable="level" to="25" />': '<Track> cannot be drawn. level cannot be "25". Use 1–20.',
    '<Track variable="the_town" />':
      '<Track> cannot be drawn. "the_town" has no first or last value. Give it a range, as in the_town: { range: 0-10 }.',
    '<Lines id="notes" count="2" /> <Boxes id="Notes" label="Luck" count="2" />':
      '<Boxes> repeats the id "Notes" of line 17. Give it another.',
    '<Grid size="5" fill />':
      '<Grid> cannot have size="5". Use a length from 4mm to 180mm, with its unit: "5mm", "2cm" or "1in".',
    '<Grid shape="hex" fill />': '<Grid> cannot have shape="hex". Use "squares" or "hexes".',
    '<Grid />': '<Grid> cannot be drawn. Add fill, or height="80mm".',
    '<Table id="battlemap/move" known="crawl = easy" />':
      '<Table> cannot have known="crawl = easy". crawl cannot be "easy". Use one of: full, simplified.',
    '<SixDice known="crwl = full" />':
      '<SixDice> cannot have known="crwl = full". There is no variable "crwl". Did you mean "crawl"?',
  };
  const dir = sheetOf(Object.keys(faults));
  const lines = Object.values(faults).map((fault, at) => `${dir}/content/sheets/mine.mdx:${at + 5}: ${fault}`);
  await expect(checkedProject(dir)).rejects.toThrow(lines.join('\n'));
});

test('numbers in braces, spaced units and stray commas are accepted', async () => {
  const dir = sheetOf([
    '<Lines count={3} fill={true} />',
    '<Grid size=".5 in" height="8 CM" />',
    '<Blanks labels="Name, AC," />',
  ]);
  expect((await checkedProject(dir)).pages.map(({ title }) => title)).toContain('Mine');
});

test('a known value leads a reference through a look-up, unless that would lose part of its row', () => {
  const library = libraryOf({
    start: 'rows: ["{roll fork}"]',
    fork: `
      by: way
      variables: { way: { values: [plain, twice, wordy] } }
      rows: { plain: "{roll end}", twice: "{roll 2 x end}", wordy: "Lose a day. {roll end}" }`,
    end: 'rows: [Home, Away]',
  });
  const printed = (known) => rowText(settled(library.tables.get('start'), known, library).rows[0], library);
  expect(printed({ way: 'plain' })).toBe('Roll on End.');
  for (const known of [{}, { way: 'twice' }, { way: 'wordy' }]) expect(printed(known)).toBe('Roll on Fork.');
});
