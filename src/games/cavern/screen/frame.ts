import type { Area, Cavern, Exit, Point, Pose } from '../cavern.ts';
import { ahead, BORE, partway, wallOf } from '../geometry.ts';

/** The part of a level that is drawn: its size in pixels, its middle in feet, and pixels to the foot. */
export interface Frame {
  width: number;
  height: number;
  middle: Point;
  scale: number;
}

/** Feet left round a level for its hatching, open ends and labels. */
const MARGIN = 32;

/** Where an area's number goes. */
export const heartOf = ({ hollow, path }: Area): Point => hollow?.at ?? partway(path, 0.22).at;

/** Where an exit meets the wall. A tunnel's exits are kept on its middle line. */
export const doorOf = ({ areas }: Cavern, { from, at, heading }: Exit): Pose => ({
  at: areas[from]!.hollow ? at : ahead(at, heading, BORE - 1),
  heading,
});

export function extentOf({ areas }: Cavern, level: number) {
  const points = areas
    .filter((area) => area.level === level)
    .flatMap(({ path, hollow }) => [...path, ...(hollow ? wallOf(hollow, 10).map(({ at }) => at) : [])]);
  const [across, down] = [0, 1].map((axis) => {
    const feet = points.map((point) => point[axis]!);
    const [least, most] = [Math.min(...feet), Math.max(...feet)];
    return { middle: (least + most) / 2, feet: most - least + 2 * MARGIN };
  });
  return { middle: [across!.middle, down!.middle] as Point, width: across!.feet, height: down!.feet };
}

/** The whole of a level, as large as will fit. */
export function whole(game: Cavern, level: number, width: number, tallest: number, closest = 2.4): Frame {
  const extent = extentOf(game, level);
  const scale = Math.min(closest, width / extent.width, tallest / extent.height);
  return { width, height: Math.max(200, Math.round(extent.height * scale)), middle: extent.middle, scale };
}

/** The ground round where you stand, or the whole level while that is small. */
export function around(game: Cavern, width: number, height: number): Frame {
  const area = game.areas[game.here]!;
  const all = whole(game, area.level, width, height);
  const scale = Math.min(width > 500 ? 2 : 1.5, height / ((area.hollow?.width ?? 0) + 2.6 * MARGIN));
  if (all.scale >= scale) return { ...all, height };
  return { width, height, scale, middle: area.hollow?.at ?? partway(area.path, 0.6).at };
}

export const onFrame = ({ width, height, middle, scale }: Frame, [x, y]: Point): Point => [
  Math.round((x - middle[0]) * scale + width / 2),
  Math.round((y - middle[1]) * scale + height / 2),
];

/** The place in feet under a pixel. */
export const onGround = ({ width, height, middle, scale }: Frame, [x, y]: Point): Point => [
  (x - width / 2) / scale + middle[0],
  (y - height / 2) / scale + middle[1],
];

export function isOn(frame: Frame, at: Point, beyond = 0): boolean {
  const [x, y] = onFrame(frame, at);
  return x >= -beyond && y >= -beyond && x <= frame.width + beyond && y <= frame.height + beyond;
}

/** Hands out room for lettering, so that none is written over another. */
export class Lettering {
  private readonly taken: [x: number, y: number, width: number, height: number][] = [];

  constructor(private readonly frame: Frame) {}

  keep([x, y]: Point, width: number, height: number) {
    this.taken.push([x, y, width, height]);
  }

  /** Keeps the first of these places that is free and on the map. */
  find(places: Point[], width: number, height: number): Point | undefined {
    const { frame } = this;
    const free = places.find(
      ([x, y]) =>
        Math.abs(x - frame.width / 2) <= (frame.width - width) / 2 &&
        Math.abs(y - frame.height / 2) <= (frame.height - height) / 2 &&
        this.taken.every(([a, b, w, h]) => Math.abs(a - x) >= (w + width) / 2 || Math.abs(b - y) >= (h + height) / 2),
    );
    if (free) this.keep(free, width, height);
    return free;
  }
}
