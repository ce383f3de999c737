import { expect, test } from 'vitest';
import { moved, onGround } from '../../src/maps/frame.ts';
import { outlineOf } from '../../src/maps/grid.ts';
import { keyOf } from '../../src/maps/key.ts';
import { GRIDDED, outlined } from '../../src/maps/rooms.ts';
import { tilesFor } from '../../src/maps/tiles.ts';

const room = (x, y, width, height, number = '1') => ({
  id: number,
  number,
  name: 'Hall of shields',
  ...outlined([outlineOf({ x, y, width, height })]),
});
const planOf = (places) => ({ ...GRIDDED, places, spots: [], signs: [] });

test.each([
  ['a room of 7 × 10 squares, wherever it lies', [room(3, -4, 7, 10)], ['A1']],
  ['the same room on its side', [room(3, -4, 10, 7)], ['A1']],
  ['a room of 8 × 10', [room(0, 0, 8, 10)], ['A1', 'B1']],
  ['two rooms at opposite corners', [room(0, 0, 7, 10), room(14, 10, 7, 10)], ['A1', 'C2']],
])('at one inch to the square, %s takes the fewest pages', (_, places, pages) => {
  expect(tilesFor(places).map(({ name }) => name)).toEqual(pages);
});

test('the key of 200 places fits a third of a page, with every one in it', () => {
  const key = keyOf(planOf(Array.from({ length: 200 }, (_, at) => room(0, 0, 1, 1, String(at + 1)))), 720, 325);
  expect(key.rows * key.line).toBeLessThanOrEqual(325);
  expect(key.lines.length).toBeLessThanOrEqual(key.columns);
  expect(key.lines.flat().filter(({ isIndented }) => !isIndented)).toHaveLength(200);
});

test('a zoom keeps the ground under the fingers, and a drag cannot lose the map', () => {
  const [plan, frame] = [planOf([room(0, 0, 40, 40)]), { width: 300, height: 200, middle: [100, 100], scale: 2 }];
  const zoomed = moved(plan, frame, [50, 40], [50, 40], 2);
  expect([zoomed.scale, onGround(zoomed, [50, 40])]).toEqual([4, [50, 70]]);
  expect(moved(plan, frame, [0, 0], [9000, 0]).middle).toEqual([-GRIDDED.margin, 100]);
});
