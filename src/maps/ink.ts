// Lines as SVG path data. The same ground is always drawn the same.
import { ahead, along, between, noise, ring, tenths, type Point, type Pose } from './geometry.ts';

/** The screen and the paper each have a colour for every tone. */
export type Tone = 'ink' | 'rock' | 'floor' | 'faint' | 'depth' | 'accent' | 'water' | 'green' | 'sand' | 'fire';

export interface Stroke {
  /** SVG path data, in the map's unit. */
  d: string;
  fill?: Tone;
  line?: Tone;
  /** The line's weight in pixels, so that it suits any scale. */
  pen?: number;
  /** Or its width in the map's unit, for a road or a river. */
  width?: number;
  dashed?: boolean;
}

/** Layers, lowest first. Each is drawn for the whole map before the next. */
export interface Ink {
  below?: Stroke[];
  hatching?: string;
  /** Closed paths. They are walled, and a wall is rubbed out wherever two floors overlap. */
  floors?: string[];
  /** Floor that has no wall of its own. */
  gaps?: string[];
  above?: Stroke[];
}

export const stroke = (points: Point[]): string => `M${points.join('L')}`;
export const closed = (outline: Point[]): string => `${stroke(outline)}Z`;

export const circle = ([x, y]: Point, radius: number): string =>
  `M${tenths(x - radius)},${y}a${radius},${radius} 0 1 0 ${2 * radius},0a${radius},${radius} 0 1 0 ${-2 * radius},0Z`;

/** A rectangle about its middle. */
export const box = ([x, y]: Point, width: number, height: number): string =>
  `M${tenths(x - width / 2)},${tenths(y - height / 2)}h${width}v${height}h${-width}Z`;

/** A closed curve that rounds off every corner. */
export function rounded(outline: Point[]): string {
  const middles = outline.map((corner, at) => between(corner, outline[(at + 1) % outline.length]!));
  return `M${middles.at(-1)}${outline.map((corner, at) => `Q${corner} ${middles[at]}`).join('')}Z`;
}

/** A lumpy round, such as a boulder or a pool. */
export const lump = (middle: Point, radius: number, corners = 8, rough = 0.2): Point[] =>
  ring(middle, corners, (heading) => radius * (1 + rough * noise(...middle, radius, heading)));

/** A crown of leaves, seen from above. */
export function crown(middle: Point, radius: number, lobes = 9): string {
  const points = lump(middle, radius * 0.86, lobes, 0.1);
  const lobe = tenths((radius * 3) / lobes);
  return `M${points.at(-1)}${points.map((point) => `A${lobe},${lobe} 0 0 1 ${point}`).join('')}Z`;
}

/** Moves a piece of wall in or out by up to about this much. */
export const roughened = ({ at, heading }: Pose, by: number): Point =>
  ahead(at, heading, by * (0.55 * noise(...at) + 0.6 * Math.sin(at[0] / 4.1 + at[1] / 5.3)));

/** Cuts a path's corners. */
export function eased(path: Point[]): Point[] {
  const middle = path.slice(1).flatMap((to, at) => [between(path[at]!, to, 0.2), between(to, path[at]!, 0.2)]);
  return [path[0]!, ...middle, path.at(-1)!];
}

/** The rough wall round a tunnel, this far from its middle line. */
export function tunnelWall(path: Point[], bore: number): Point[] {
  const middle = along(eased(path), 3);
  const out = ({ at, heading }: Pose, turn: number): Pose => ({
    at: ahead(at, heading + turn, bore),
    heading: heading + turn,
  });
  return [
    ...middle.map((pose) => out(pose, -90)),
    ...[-50, -15, 15, 50].map((turn) => out(middle.at(-1)!, turn)),
    ...middle.toReversed().map((pose) => out(pose, 90)),
    ...[130, 165, 195, 230].map((turn) => out(middle[0]!, turn)),
  ].map((pose) => roughened(pose, bore * 0.22));
}

/**
 * The points of a lattice that lie in a band outside a clockwise outline.
 * Two places that border on the same ground find the same points, so their ink does not clash.
 */
export function fringe(outline: Point[], gap: number, rows: number[]): Point[] {
  const found = new Map<string, Point>();
  for (const { at, heading } of along([...outline, outline[0]!], gap * 0.7)) {
    for (const row of rows) {
      const [x, y] = ahead(at, heading - 90, gap * row);
      const [across, down] = [Math.round(x / gap), Math.round(y / gap)];
      found.set(`${across},${down}`, [across, down]);
    }
  }
  return [...found.values()].map(([x, y]) => [
    tenths((x + noise(x, y) * 0.16) * gap),
    tenths((y + noise(y, x) * 0.16) * gap),
  ]);
}

const SLANTS = 12;

/** The strokes of a tuft at each slant, from its middle. A map has thousands of tufts, all of one size. */
const tufts = new Map<number, string[]>();

const slantsOf = (tuft: number) =>
  Array.from({ length: SLANTS }, (_, at) => {
    const slant = (at * 180) / SLANTS;
    const [line, aside] = [ahead([0, 0], slant, tuft * 1.05), ahead([0, 0], slant + 90, tuft * 0.32)];
    const move = (lines: number, asides: number) =>
      `m${[0, 1].map((axis) => tenths(line[axis]! * lines + aside[axis]! * asides))}l${line}`;
    return move(-0.5, -1) + move(-1, 1) + move(-1, 1);
  });

/** Tufts of three strokes, each at its own slant, as a mapper shades solid rock. */
export function hatching(outline: Point[], tuft: number): string {
  const slants = tufts.get(tuft) ?? slantsOf(tuft);
  tufts.set(tuft, slants);
  return fringe(outline, tuft, [0.15, 0.75])
    .map(([x, y]) => `M${x},${y}${slants[Math.floor(((noise(x, y) + 1) / 2) * SLANTS)]}`)
    .join('');
}

/** A gap in the wall, whose sides trail off into the unknown. */
export function openEnd({ at, heading }: Pose, half: number, length: number): Ink {
  const side = (turn: number, from: number, to: number) =>
    [from, to].map((forward) => ahead(ahead(at, heading + turn, half), heading, forward));
  return {
    gaps: [closed([...side(-90, -half * 0.75, length), ...side(90, length, -half * 0.75)])],
    above: [{ d: stroke(side(-90, 1, length)) + stroke(side(90, 1, length)), line: 'ink', pen: 1.4, dashed: true }],
  };
}

export const joined = (inks: Ink[]): Required<Ink> => ({
  below: inks.flatMap((ink) => ink.below ?? []),
  hatching: inks.map((ink) => ink.hatching ?? '').join(''),
  floors: inks.flatMap((ink) => ink.floors ?? []),
  gaps: inks.flatMap((ink) => ink.gaps ?? []),
  above: inks.flatMap((ink) => ink.above ?? []),
});
