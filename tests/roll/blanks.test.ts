import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { builtIn, checked, libraryOf } from '../support.ts';
import { rolled } from './support.ts';

const ROWS = 'columns: [Name, Job]\nrows:\n  - [Ann, cook]\n  - [Bo, "-"]\n  - [Cy, smith]\n  - [Di, ""]\n';
const library = libraryOf({
  t: ROWS,
  apart: `read: apart\n${ROWS}`,
  reroll: `marks: reroll\n${ROWS}`,
  skip: `marks: skip\n${ROWS}`,
  three: 'rows: ["{roll 3 x t, column Job, different}"]',
});
const JOB = { column: 'Job' };
const problems = (sources) => checked(sources).problems.map(({ file, line, message }) => `${file}:${line}: ${message}`);

test('a roll on one column rolls again on a blank, and says so', () => {
  const { text, result } = rolled(library, 't', [2, 3], JOB);
  expect([text, result.working]).toEqual(['Smith', ['d4 [2]', '2 is blank: roll again', 'd4 [3]']]);
});

test('columns rolled apart each roll again on their own blanks', () => {
  expect(rolled(library, 'apart', [2, 2, 4, 1]).text).toBe('Bo. Job: Cook');
});

test('a row read across keeps its blank', () => {
  expect(rolled(library, 't', [2]).text).toBe('Bo');
  expect(rolled(builtIn(), 'settlement/street-activity', [3], { without: ['Event'] }).text).toMatch(/^Sleepy/);
});

test('a blank that column_by picks means nothing', () => {
  const t = 'column_by: d2\ncolumns: [1, 2]\nrows:\n  - [a, "-"]\n  - [b, c]';
  expect(rolled(libraryOf({ t }), 't', [1, 2]).text).toBe('Nothing');
});

test('dice that cannot reach a filled row take the nearest, with no more throws', () => {
  const { text, result } = rolled(library, 't', [1], { ...JOB, modifier: 10 });
  expect([text, result.working.at(-1)]).toEqual(['Smith', '4 is blank, so it is read as 3']);
});

test('dice that are stuck on a blank end, and the working stays short', () => {
  const { text, result } = rolled(library, 't', () => [4], JOB);
  expect([text, result.working.length]).toEqual(['Smith', 9]);
});

test('the filled rows keep their odds against each other', () => {
  const t = 'dice: d6\ncolumns: [Name, Job]\nrows:\n  1: [a, cook]\n  2-3: [b, "-"]\n  4-6: [c, smith]';
  const [own, dice] = [libraryOf({ t }), seededDice(1)];
  const cooks = Array.from({ length: 2000 }, () => rolled(own, 't', dice, JOB).text).filter((job) => job === 'Cook');
  expect(cooks.length / 2000).toBeCloseTo(1 / 4, 1);
});

test('a blank row is neither marked nor skipped onto', () => {
  expect(rolled(library, 'reroll', [2, 1], JOB).marks).toEqual({ reroll: ['1'] });
  expect(rolled(library, 'skip', [1, 20], { ...JOB, marks: { skip: ['1'] } }).text).toBe('Smith');
});

test('the marks are erased once every filled row is marked', () => {
  expect(rolled(library, 'reroll', [3], { ...JOB, marks: { reroll: ['1', '3'] } }).marks).toEqual({ reroll: ['3'] });
});

test('different rolls repeat once the filled rows run out', () => {
  expect(rolled(library, 'three', [1, 2, 1, 3, 4, 3]).text).toBe('Cook, smith and smith');
});

test('a reroll of one column leaves the blanks of another as they fell', () => {
  const first = rolled(library, 'apart', [2, 2, 4, 1]);
  const { key } = first.nodes.find(({ label }) => label === 'Name');
  expect(first.revised({ key, afresh: true }, [3]).text).toBe('Cy. Job: Cook');
});

test('a wholly blank column is a problem where it is referred to, and only there', () => {
  const t = 'columns: [Name, Job]\nrows:\n  - [Ann, "-"]\n';
  const message = 'The column "Job" of "t" is blank in every row. Fill it, or use another.';
  expect(problems({ t })).toEqual([]);
  expect(problems({ t, u: 'rows:\n  - "{link t, column Job}"' })).toEqual([`u.yaml:2: ${message}`]);
  expect(problems({ t: `read: apart\njoin: "{Name} the {Job}"\n${t}` })).toEqual([`t.yaml:2: ${message}`]);
});

test('a blank cell is no way out of a ring of columns rolled apart', () => {
  const t = 'read: apart\ncolumns: [Name, Job]\nrows:\n  - [Ann, "{roll t}"]\n  - [Bo, "-"]';
  expect(problems({ t })).toEqual([expect.stringContaining('These rolls never end: t → t.')]);
});
