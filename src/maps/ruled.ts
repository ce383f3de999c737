import { boundsOf, tenths, type Point } from './geometry.ts';
import { stroke } from './ink.ts';
import type { Plan } from './plan.ts';

/** The stretches of a grid's lines that lie inside an outline. */
export function gridIn(outline: Point[], square: number): Point[][] {
  const { least, most } = boundsOf(outline);
  const edges = outline.map((from, at) => [from, outline[(at + 1) % outline.length]!] as const);
  const lines: Point[][] = [];
  for (const [axis, other] of [
    [0, 1],
    [1, 0],
  ] as const) {
    for (let line = (Math.floor(least[axis] / square) + 1) * square; line < most[axis]; line += square) {
      const crossings = edges
        .filter(([from, to]) => from[axis] <= line !== to[axis] <= line)
        .map(([from, to]) => from[other] + ((line - from[axis]) / (to[axis] - from[axis])) * (to[other] - from[other]))
        .toSorted((a, b) => a - b)
        .map((at): Point => (axis === 0 ? [line, tenths(at)] : [tenths(at), line]));
      for (let at = 0; at < crossings.length; at += 2) lines.push(crossings.slice(at, at + 2));
    }
  }
  return lines;
}

/** The same plan with its grid in plain lines. Chromium prints a pattern as bitmaps, some for every floor. */
export function ruled(plan: Plan): Plan {
  const { square, places, scenery } = plan;
  if (!square) return plan;
  const lines = places.flatMap((place) => place.outlines()).flatMap((outline) => gridIn(outline, square));
  return {
    ...plan,
    square: undefined,
    scenery(view) {
      const ink = scenery?.(view) ?? {};
      return { ...ink, above: [{ d: lines.map(stroke).join(''), line: 'faint', pen: 0.6 }, ...(ink.above ?? [])] };
    },
  };
}
