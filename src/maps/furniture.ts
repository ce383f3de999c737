// What stands on a gridded map. Each is drawn in feet about its middle, with its back to the north.
import { ahead, ring, type Point } from './geometry.ts';
import { box, circle, closed, crown, lump, rounded, stroke, type Stroke, type Tone } from './ink.ts';

export interface Furniture {
  /** In the key. */
  name: string;
  /** What it does in a fight. Cover also fills its squares. */
  effect?: 'half cover' | 'three-quarters cover' | 'difficult ground' | 'hazard';
  /** Where it goes: at the far end, in the middle, against walls, in two rows, as a pair halfway along, or anywhere. */
  stands: 'head' | 'middle' | 'wall' | 'rows' | 'pair' | 'about';
  /** Squares across and deep. */
  size?: [number, number];
  /** One for each so many squares of floor. Without it, a room has one. */
  every?: number;
  strokes: Stroke[];
}

const O: Point = [0, 0];
const solid = (d: string, fill: Tone = 'floor'): Stroke => ({ d, fill, line: 'ink', pen: 1.1 });
const fine = (d: string): Stroke => ({ d, line: 'ink', pen: 0.7 });
const each = <T>(list: T[], draw: (one: T) => string) => list.map(draw).join('');
const star = (outer: number, inner: number, points: number) =>
  closed(ring(O, points * 2, (heading) => (Math.round((heading * points) / 180) % 2 ? inner : outer)));
const spokes = (count: number, from: number, to: number) =>
  each(
    Array.from({ length: count }, (_, at) => (at * 360) / count),
    (heading) => stroke([ahead(O, heading, from), ahead(O, heading, to)]),
  );
const stones = (...all: [x: number, y: number, radius: number][]) =>
  each(all, ([x, y, radius]) => closed(lump([x, y], radius, 6, 0.25)));
const rounds = (...all: [x: number, y: number, radius: number][]) =>
  each(all, ([x, y, radius]) => circle([x, y], radius));
const STATUE: Stroke[] = [solid(circle(O, 2.1)), { d: star(1.9, 0.75, 5), fill: 'ink' }];
const PATCH = rounded(lump(O, 5, 9, 0.14));

const [HALF, MOST, SLOW] = ['half cover', 'three-quarters cover', 'difficult ground'] as const;

// prettier-ignore
const ALL = {
  pillars: { name: 'Pillar', effect: MOST, stands: 'rows', strokes: [solid(box(O, 3.8, 3.8)), solid(circle(O, 1.4), 'ink')] },
  column: { name: 'Column', effect: MOST, stands: 'middle', strokes: [solid(circle(O, 2.2), 'ink')] },
  statue: { name: 'Statue', effect: MOST, stands: 'head', strokes: STATUE },
  statues: { name: 'Statue', effect: MOST, stands: 'pair', strokes: STATUE },
  altar: { name: 'Altar', effect: HALF, stands: 'head', size: [2, 1], strokes: [solid(box(O, 8, 3.6), 'depth'), fine(box(O, 3, 3.6) + rounds([-2.8, 0, 0.5], [2.8, 0, 0.5]))] },
  throne: { name: 'High seat', effect: HALF, stands: 'head', strokes: [solid('M-2-2h4v4h-4z', 'fire'), solid('M-2 2v-4h4v4h-.9v-2.8h-2.2V2z', 'ink')] },
  table: { name: 'Table', effect: HALF, stands: 'middle', size: [2, 1], every: 36, strokes: [solid(each([-2.6, 0, 2.6], (x) => box([x, 0], 1.4, 4.6))), solid(box(O, 8.6, 3), 'sand')] },
  desk: { name: 'Desk', effect: HALF, stands: 'wall', strokes: [solid(circle([0, 1.2], 0.9)), solid(box([0, -0.9], 4.4, 2.4), 'sand'), fine(box([0.6, -0.9], 1.2, 1.2))] },
  benches: { name: 'Bench', effect: HALF, stands: 'rows', strokes: [solid(box([0, -1.1], 4.4, 1) + box([0, 1.1], 4.4, 1), 'sand')] },
  beds: { name: 'Bed', effect: HALF, stands: 'wall', every: 10, strokes: [solid(box(O, 3, 4.6), 'sand'), fine(`${box([0, -1.5], 2, 0.9)}M-1.5-.5h3`)] },
  shelves: { name: 'Shelves', effect: MOST, stands: 'wall', size: [2, 1], every: 14, strokes: [solid(box([0, -1.2], 9.2, 2), 'sand'), fine(each([-3.6, -2.9, -2, -0.6, 0.1, 0.8, 2.3, 3, 3.8], (x) => `M${x}-2.2v1.5`))] },
  rack: { name: 'Rack', effect: HALF, stands: 'wall', every: 16, strokes: [solid(box([0, -1.4], 4.4, 1), 'sand'), fine(each([-1.3, 0, 1.3], (x) => `M${x}-2.2v3.8m-.4-2.4h.8`))] },
  crates: { name: 'Crates', effect: HALF, stands: 'wall', every: 11, strokes: [solid(box([-0.7, -0.8], 2.8, 2.8) + box([1.4, 1.4], 1.6, 1.6), 'sand'), fine('M-2.1-2.2l2.8 2.8m0-2.8l-2.8 2.8')] },
  barrels: { name: 'Barrels', effect: HALF, stands: 'wall', every: 12, strokes: [solid(rounds([-1.1, -1.1, 1.1], [1.2, -0.9, 1.1], [0, 1.1, 1.1]), 'sand'), fine('M-2-1.1h1.8M.3-.9h1.8M-.9 1.1h1.8')] },
  chest: { name: 'Chest', stands: 'wall', strokes: [solid(box([0, -0.8], 3.6, 2.2), 'sand'), fine('M-1-1.9v2.2m2 0v-2.2M0 0v.8')] },
  coffins: { name: 'Tomb', effect: HALF, stands: 'rows', strokes: [solid('M-.8-2.3h1.6l.7 1.3-.7 3.3h-1.6l-.7-3.3z', 'depth'), fine('M0-1.5v2.4M-.6-.8h1.2')] },
  cages: { name: 'Cage', effect: HALF, stands: 'wall', every: 13, strokes: [solid(box(O, 4.2, 4.2)), fine(each([-1.2, -0.4, 0.4, 1.2], (x) => `M${x}-2.1v4.2`))] },
  anvil: { name: 'Anvil', effect: HALF, stands: 'middle', strokes: [solid('M-2.2-.4L-.8-1.1H1.9V1.1H-.8z', 'ink')] },
  hearth: { name: 'Hearth', effect: 'hazard', stands: 'head', size: [2, 1], strokes: [solid('M-4-2.4h8v3.4h-1.4v-2h-5.2v2H-4z', 'depth'), solid(star(1.5, 0.7, 6), 'fire')] },
  fire: { name: 'Fire', effect: 'hazard', stands: 'middle', strokes: [solid(circle(O, 2)), solid(star(1.6, 0.7, 7), 'fire')] },
  well: { name: 'Well', effect: HALF, stands: 'middle', strokes: [solid(circle(O, 2.2)), fine(spokes(10, 1.3, 2.2)), solid(circle(O, 1.3), 'water')] },
  rug: { name: 'Rug', stands: 'middle', size: [2, 2], strokes: [{ ...fine(box(O, 8.4, 6.4)), fill: 'sand' }, fine(`${box(O, 7, 5)}M-2.4 0L0-1.6 2.4 0 0 1.6z`)] },
  sigil: { name: 'Magic circle', stands: 'middle', size: [2, 2], strokes: [fine(circle(O, 4.6) + circle(O, 3.9) + closed([0, 144, 288, 72, 216].map((heading) => ahead(O, heading, 3.9))))] },
  stairs: { name: 'Stairs', stands: 'wall', strokes: [solid(box(O, 4.6, 4.6)), fine('M-2.3 1.5h4.6M-1.9.6h3.8M-1.4-.3h2.8M-.9-1.2h1.8')] },
  pit: { name: 'Pit', effect: 'hazard', stands: 'middle', size: [2, 2], strokes: [solid(box(O, 8.6, 8.6), 'depth'), fine('M-4.3-4.3l8.6 8.6m0-8.6l-8.6 8.6'), solid(box(O, 4, 4), 'ink')] },
  crack: { name: 'Crack', stands: 'middle', size: [2, 2], strokes: [solid('M-4.6-4.8L-3-2.4-4.2 0-3.1 2.6-4.4 4.8H4.4L3.2 2.2 4.3-.2 3-2.6 4.5-4.8z', 'depth'), solid('M-1-4.8L.3-2-1.1.4.1 2.6-.8 4.8H.8L1.7 2.4.4.3 1.8-2.1.8-4.8z', 'ink')] },
  hole: { name: 'Drop', effect: 'hazard', stands: 'about', size: [2, 2], strokes: [solid(closed(lump(O, 4.2, 13, 0.14)), 'depth'), fine(spokes(17, 1.5, 3.6)), solid(closed(lump(O, 2.2)), 'ink')] },
  pool: { name: 'Water', effect: SLOW, stands: 'about', size: [2, 2], every: 40, strokes: [solid(PATCH, 'water'), fine('M-2.6-1.2q.8-.9 1.6 0t1.6 0M-.6 1.4q.8-.9 1.6 0t1.6 0')] },
  mud: { name: 'Mud or drifts', effect: SLOW, stands: 'about', size: [2, 2], every: 30, strokes: [{ ...fine(PATCH), fill: 'sand', dashed: true }, fine('M-2.5-1.5h2M.5-.3h2.2M-2 1.2h1.6M.6 2.2h1.2')] },
  vent: { name: 'Scalding vent', effect: 'hazard', stands: 'about', every: 26, strokes: [solid(closed(lump(O, 1.3)), 'fire'), fine(spokes(7, 1.5, 2.3))] },
  rubble: { name: 'Rubble', effect: SLOW, stands: 'about', every: 12, strokes: [{ ...fine(stones([-1.1, -1, 0.9], [1.1, -1.3, 0.5], [0.9, 0.7, 1], [-1.3, 1.3, 0.5])), fill: 'depth' }] },
  bones: { name: 'Bones', effect: SLOW, stands: 'about', every: 16, strokes: [fine(`M-1.9 1.7L.4 0M-1.6-.2L.6 1.9${rounds([-1.9, 1.7, 0.3], [0.6, 1.9, 0.3], [-1.6, -0.2, 0.3])}`), solid(circle([1.1, -1.1], 0.9)), fine('M.8-1.2v.1m.6-.1v.1')] },
  webs: { name: 'Webs', effect: SLOW, stands: 'wall', every: 10, strokes: [fine(spokes(7, 0, 2.5) + closed(ring(O, 7, () => 1)) + closed(ring(O, 7, () => 1.9)))] },
  stalagmites: { name: 'Stalagmite', effect: MOST, stands: 'about', every: 15, strokes: [solid(rounded(lump(O, 2.2)), 'depth'), fine(rounded(lump([0.2, -0.2], 1.2))), { d: circle([0.3, -0.3], 0.4), fill: 'ink' }] },
  boulders: { name: 'Boulder', effect: HALF, stands: 'about', every: 17, strokes: [solid(closed(lump(O, 2.1, 7)), 'depth'), fine('M-.9-.9l1.1.5.5 1.4M.2-.4l1.2-.5')] },
  mushrooms: { name: 'Fungus', effect: SLOW, stands: 'about', every: 9, strokes: [solid(rounds([-0.9, -0.7, 1.3], [1.3, 0.9, 0.9], [-0.9, 1.6, 0.6]), 'fire'), fine('M-1.3-1v.1M-.5-.3v.1M-.5-1.3v.1M1.3.9v.1')] },
  crystals: { name: 'Crystals', effect: HALF, stands: 'wall', every: 12, strokes: [solid('M-.6-2L-.9 1 0 2.2.9 1 .6-2zM-1-2L-2.3-.4-2.1.8-1.1.1zM1-2L2.3-.8 2.2.4 1.1-.2z', 'water')] },
  trees: { name: 'Tree', effect: MOST, stands: 'about', every: 16, strokes: [solid(crown(O, 3), 'green'), { d: circle(O, 0.6), fill: 'ink' }] },
  thorns: { name: 'Thorns', effect: 'hazard', stands: 'about', every: 13, strokes: [{ ...fine(star(2.4, 1.3, 11)), fill: 'green' }, fine(spokes(5, 0, 1.1))] },
  reeds: { name: 'Tall growth', effect: SLOW, stands: 'about', every: 8, strokes: [fine('M-1 0v-2m0 2l-1-1.5M-1 0l1-1.5M1 2v-2m0 2l-1-1.5M1 2l1-1.5')] },
  log: { name: 'Fallen timber', effect: HALF, stands: 'about', size: [2, 1], every: 40, strokes: [solid('M-4.4-1H1l1.2-1.2.7.5-.6.7h2.1v2h-8.8z', 'sand'), fine('M-3.4-.3h3M.4.4h3')] },
  tents: { name: 'Tent', effect: MOST, stands: 'wall', size: [2, 2], every: 26, strokes: [solid('M-3.5-4h7v7L0 4.4-3.5 3z', 'sand'), fine('M0-4v8.4M-3.5-4l-1-.7M3.5-4l1-.7M-3.5 3l-1 .8M3.5 3l1 .8')] },
  stones: { name: 'Standing stone', effect: MOST, stands: 'rows', strokes: [solid('M-1.7-1.1L1.4-1.4 1.9 1-1.4 1.3z', 'ink')] },
  cart: { name: 'Cart', effect: HALF, stands: 'about', size: [2, 1], strokes: [solid(box([-1.4, 0], 2.6, 4.6), 'ink'), solid(box([-1.4, 0], 6, 3.2), 'sand'), fine('M1.6-1h3m-3 2h3M-4.4-.5h6m-6 1h6')] },
} satisfies Record<string, Furniture>;

export type FurnitureName = keyof typeof ALL;
export const FURNITURE: Record<FurnitureName, Furniture> = ALL;
export const FURNITURE_NAMES = Object.keys(ALL) as FurnitureName[];

export const isFurniture = (tag: string): tag is FurnitureName => Object.hasOwn(ALL, tag);

/** A piece of furniture on the map, in feet. */
export interface Thing {
  kind: FurnitureName;
  at: Point;
  heading: number;
  /** It is drawn at half size, in one square, for want of room. */
  isSmall?: boolean;
}
