// Points are written in the roll that they were spent on, so they come back when it is rerolled or goes.
import type { Formula } from '../dice/formula.ts';
import { nodesOf, type Result } from '../roll/result.ts';
import { rowFor } from '../table/landing.ts';
import type { Table } from '../table/table.ts';

/** Adds to the dice of one node, or to the d20 of its skip. */
export interface Spend {
  key: string;
  spend: Formula;
  on?: 'roll' | 'skip';
  /** What it costs: by default 1, and less than 0 to take an earlier spend back. */
  points?: number;
}

/** The points spent anywhere in a result. A reducer takes them from its game. */
export const pointsSpentOn = (result: Result): number =>
  nodesOf(result)
    .flatMap(({ landing }) => landing?.bonuses ?? [])
    .reduce((sum, { points = 0 }) => sum + points, 0);

/** What spends have added to a node's roll, or taken from it. */
export const shiftOf = ({ landing }: Result): number => landing?.bonuses?.at(-1)?.roll ?? 0;

export interface Shift extends Spend {
  spend: number;
  points: number;
  /** The row that it leads to. */
  row: number;
}

/** The cheapest way to the nearest other row, down and then up, if each point in hand moves a roll by `size`. */
export function shiftsOn(node: Result, table: Table, size: number, inHand: number): Shift[] {
  const { key, landing } = node;
  if (landing?.total === undefined) return [];
  const thrown = landing.total - shiftOf(node);
  const now = Math.round(shiftOf(node) / size);
  const most = Math.abs(now) + inHand;
  return [-1, 1].flatMap((way) => {
    const others = Array.from({ length: most - way * now }, (_, at): Shift => {
      const to = now + way * (at + 1);
      const points = Math.abs(to) - Math.abs(now);
      return { key, spend: (to - now) * size, points, row: rowFor(table, thrown, to * size) };
    }).filter(({ row }) => row !== landing.row);
    const nearest = others.filter(({ row }) => row === others[0]!.row);
    return nearest.toSorted((a, b) => a.points - b.points).slice(0, 1);
  });
}
