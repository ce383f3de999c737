import { expect, test } from 'vitest';
import { resolveLink } from '../../src/library/links.ts';
import { Reach } from '../../src/table/reach.ts';
import { hasRollButton, rollsFromList } from '../../src/table/roll-button.ts';
import { builtIn } from '../support.ts';

const library = builtIn();
const { tables, variables } = library;
const reach = new Reach(library);

test('every built-in look-up has a picker for what it goes by, or no Roll button', () => {
  const lookups = [...tables.values()].filter(({ kind }) => kind === 'lookup');
  const withButton = lookups.filter((table) => hasRollButton(table, variables));
  expect(withButton.filter(({ id, by }) => !reach.pickers(id).near.includes(by.name))).toEqual([]);
  expect(withButton.map(({ id }) => id)).toContain('basics/typical-dcs');
});

test.each([
  ['fights/bestiary', false],
  ['fights/xp', false],
  ['castle/size-seen', false],
  ['basics/typical-dcs', false],
  ['treasure/coins', true],
  ['fights/here', true],
  ['fights/encounter', true],
])('whether %s has a Roll button in a list is %s', (id, rolls) => {
  expect(rollsFromList(tables.get(id), variables)).toBe(rolls);
});

test('a link that would roll a look-up with no picker leads to its page', () => {
  const link = (id) => resolveLink(`roll:${id}`, {}, { library });
  expect(link('fights/bestiary')).toEqual({ route: '/tables/fights/bestiary/', title: 'Bestiary' });
  expect(link('fights/here').rolls).toBe('fights/here');
});

test.each([
  ['fights/encounter', true],
  ['encounters/wilderness', true],
  ['encounters/here', true],
  ['encounters/dungeon', false],
  ['encounters/urban', false],
  ['cavern/chamber', false],
])('whether the environment can change a fight on %s, and so has a picker, is %s', (id, has) => {
  const { near, far } = reach.pickers(id);
  expect([...near, ...far].includes('environment')).toBe(has);
});
