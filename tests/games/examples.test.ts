import { describe, expect, test } from 'vitest';
import { GAMES, builtIn } from '../support.ts';

const MODULES = import.meta.glob('../../src/games/*/example.ts', { eager: true, import: 'example' });
const exampleOf = (name) => MODULES[`../../src/games/${name}/example.ts`];
const drawn = ({ places, spots }) => [places.map(({ name, outlines }) => [name, outlines()]), spots];
const MAPPED = ['battlemap', 'castle', 'cavern', 'dungeon', 'mini-quests', 'realm', 'settlement'];

test('every game that has a map gives an example', () => {
  expect(GAMES.flatMap(({ name, example }) => (example ? name : []))).toEqual(MAPPED);
});

// If a change to a table leaves one of these thin, choose another seed.
describe.each(MAPPED)('the example of %s', (name) => {
  test('has enough places to be worth printing, and is the same each time', () => {
    const [first, second] = [1, 2].map(() => exampleOf(name).plan(builtIn()));
    expect(first.places.length).toBeGreaterThanOrEqual(name === 'settlement' ? 4 : 7);
    expect(drawn(second)).toEqual(drawn(first));
  });
});

test("an example is drawn from the project's own tables", () => {
  const library = builtIn();
  const rooms = library.tables.get('battlemap/dungeon-room');
  const rows = rooms.rows.map((row) => ({ ...row, cells: row.cells.map(() => ['Quokka den.']) }));
  const tables = new Map(library.tables).set(rooms.id, { ...rooms, rows });
  const { places } = exampleOf('battlemap').plan({ ...library, tables });
  expect(places.filter(({ text }) => text.includes('Quokka')).length).toBeGreaterThan(4);
});
