import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { nodesOf, textOf } from '../../src/roll/result.ts';
import { onTable, roll } from '../../src/roll/roll.ts';
import { loadTables } from '../../src/library/tables.ts';
import { everyValue } from '../../src/table/every-value.ts';
import { rowText } from '../../src/table/wording.ts';
import { builtIn, folderWith } from '../support.ts';

const library = builtIn();
const tables = [...library.tables.values()];
const UNRESOLVED = /[{}|*]|\(s\)|undefined|NaN|\[object|\.\.(?!\.)|, ?[,.]/;

test('the library is sound', async () => {
  expect((await loadTables(folderWith())).problems).toEqual([]);
});

test.each([1, 20])('every table rolls clean 300 times at level %i', (level) => {
  const dice = seededDice(level);
  const chosen = Object.entries(library.variables).filter(([name, { hidden }]) => !hidden && name !== 'level');
  const anyOf = (values) => values[dice({ count: 1, sides: values.length })[0] - 1];
  const faults = new Map();
  for (const { id } of tables) {
    let [marks, values] = [{}, {}];
    for (let time = 0; time < 300; time++) {
      if (time % 10 === 0)
        values = Object.fromEntries(chosen.map(([name, variable]) => [name, anyOf(everyValue(variable))]));
      const outcome = roll(library, onTable(id), { values: { ...values, level }, marks }, dice);
      const text = textOf(outcome.roll.result);
      marks = outcome.state.marks;
      // Only the six d12s may come to nothing.
      const nodes = nodesOf(outcome.roll.result);
      const empty = !text || (text === 'Nothing' && !nodes.some(({ table }) => table?.startsWith('6d12/')));
      if (empty || UNRESOLVED.test(text) || nodes.length > 250) faults.set(id, text);
    }
  }
  expect(Object.fromEntries(faults)).toEqual({});
});

test('every row prints with no markup left, and sends nobody to a page of another book', () => {
  const printed = tables.flatMap((table) => table.rows.map((row) => `${table.id}: ${rowText(row, library)}`));
  expect(printed.filter((text) => /[{}|*]|\(s\)|\bpp?\. ?\d|\bDMG\b|\bPHB\b/.test(text))).toEqual([]);
});

test('no two tables share a title', () => {
  const titles = tables.map((table) => table.title);
  expect(titles.filter((title, at) => titles.indexOf(title) !== at)).toEqual([]);
});

test('the skill challenges call on all eighteen skills', () => {
  const text = library.tables
    .get('encounters/skill-challenge')
    .rows.map((row) => rowText(row, library))
    .join();
  const skills =
    'Acrobatics,Animal Handling,Arcana,Athletics,Deception,History,Insight,Intimidation,Investigation,Medicine,Nature,Perception,Performance,Persuasion,Religion,Sleight of Hand,Stealth,Survival';
  expect(skills.split(',').filter((skill) => !text.includes(skill))).toEqual([]);
});

test.each(['fortune/boon', 'fortune/bane'])('every row of %s says when it ends', (id) => {
  expect(library.tables.get(id).rows.filter((row) => !row.until)).toEqual([]);
});
