// How a gridded map's rooms and corridors are inked.
import { boundsOf, type Point } from './geometry.ts';
import { closed, hatching, type Ink } from './ink.ts';

/** The size of a tuft of hatching, in feet. */
const TUFT = 2.9;

/** The measures that every map of 5 ft. squares shares. */
export const GRIDDED = { unit: 'ft.', square: 5, scale: 2.6, margin: 12 } as const;

export const walled = (outlines: Point[][]): Ink => ({
  floors: outlines.map(closed),
  hatching: outlines.map((outline) => hatching(outline, TUFT)).join(''),
});

/** The parts of a place that follow from outlines which are quick to make. */
export const outlined = (outlines: Point[][]) => ({ bounds: boundsOf(outlines.flat()), outlines: () => outlines });
