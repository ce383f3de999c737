import { expect, test } from 'vitest';
import { gridIn } from '../../src/maps/ruled.ts';

const outline = (text) => text.split(' ').map((point) => point.split(',').map(Number));
const linesIn = (text) => gridIn(outline(text), 5).map((line) => line.join(' '));

test('a room of three squares by two has three lines, and none along its walls', () => {
  expect(linesIn('0,0 15,0 15,10 0,10')).toEqual(['5,0 5,10', '10,0 10,10', '0,5 15,5']);
});

test('a line stops at a slanting wall', () => {
  expect(linesIn('-10,-10 0,-10 -10,0')).toEqual(['-5,-10 -5,-5', '-10,-5 -5,-5']);
});

test('a line breaks where it crosses rock', () => {
  expect(linesIn('1,1 2,1 2,7 3,7 3,1 4,1 4,9 1,9')).toEqual(['1,5 2,5', '3,5 4,5']);
});
