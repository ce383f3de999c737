import { isOn, onFrame, onGround, placesIn, viewOf, type Frame } from './frame.ts';
import { ahead, meet, type Point } from './geometry.ts';
import { holds, type MapPlace, type Plan, type Spot } from './plan.ts';

/** The height of a label, in pixels. */
const LINE = 14;

export const signWidth = (id: string): number => 12 + id.length * 6.5;
const wordsWidth = (words: string) => words.length * 5.4 + 4;

/** Hands out room for lettering, so that none is written over another. */
class Lettering {
  private readonly taken: [x: number, y: number, width: number, height: number][] = [];

  constructor(private readonly frame: Frame) {}

  keep([x, y]: Point, width: number, height: number) {
    this.taken.push([x, y, width, height]);
  }

  /** Keeps the first of these pixels that is free, on the map, and suits. */
  find(pixels: Point[], width: number, height: number, suits?: (pixel: Point) => boolean): Point | undefined {
    const { frame } = this;
    const free = pixels.find(
      ([x, y]) =>
        Math.abs(x - frame.width / 2) <= (frame.width - width) / 2 &&
        Math.abs(y - frame.height / 2) <= (frame.height - height) / 2 &&
        this.taken.every(([a, b, w, h]) => Math.abs(a - x) >= (w + width) / 2 || Math.abs(b - y) >= (h + height) / 2) &&
        (!suits || suits([x, y])),
    );
    if (free) this.keep(free, width, height);
    return free;
  }
}

/** Pixels for words round a symbol, this much further off than the nearest. */
function beside([x, y]: Point, width: number, further: number): Point[] {
  const [across, down] = [width / 2 + 8 + further, LINE + further];
  return [0, down, -down]
    .flatMap((lower) => [across, -across, 0].map((right): Point => [x + right, y + lower]))
    .filter(([a, b]) => a !== x || b !== y);
}

/** The places that lie under a line of words with its middle at this pixel, and `undefined` for bare ground. */
function under(places: MapPlace[], frame: Frame, [x, y]: Point, width: number): Set<MapPlace | undefined> {
  const [left, rise] = [x - width / 2, LINE / 2 - 2];
  const box = { least: onGround(frame, [left, y - rise]), most: onGround(frame, [left + width, y + rise]) };
  const near = places.filter(({ bounds }) => meet(bounds, box));
  const found = new Set<MapPlace | undefined>();
  for (let along = 0; along <= width; along += 6) {
    for (const lower of [-rise, 0, rise]) {
      const at = onGround(frame, [left + along, y + lower]);
      found.add(near.findLast((place) => holds(place, at)));
    }
  }
  return found;
}

export type Label = Spot & { width: number; words?: Point };

/** Where a plan's numbers, signs and labels go, in pixels. Words that find no room are left to the key. */
export function labelsOf(plan: Plan, frame: Frame) {
  const lettering = new Lettering(frame);
  const placed = (at: Point) => onFrame(frame, at);
  const places = placesIn(plan, frame);
  const standing = places.find(({ id }) => id === plan.here);
  const here = standing && { number: standing.number ?? '', at: placed(standing.heart) };
  if (here) lettering.keep(here.at, 24, 24);
  lettering.keep([60, frame.height - 14], 120, 28);

  const view = viewOf(frame);
  const signs = plan.signs
    .filter(({ at }) => meet(view, { least: at, most: at }, plan.margin / 2))
    .map((sign) => {
      const { id, heading } = sign;
      const door = placed(sign.at);
      const pixels =
        heading === undefined
          ? [door]
          : [0, 30, -30, 70, -70].flatMap((turn) => [13, 26].map((away) => ahead(door, heading + turn, away)));
      return { ...sign, at: lettering.find(pixels, signWidth(id) + 4, 22) ?? door };
    });

  const numbers = places.flatMap((place) => {
    const { id, number, heart } = place;
    if (!number || place === standing) return [];
    const pixels = [placed(heart), ...[0, 90, 180, 270].map((heading) => ahead(placed(heart), heading, 17))];
    const isOwn = (pixel: Point) => pixel === pixels[0] || holds(place, onGround(frame, pixel));
    const at = lettering.find(pixels, number.length * 6.5, 11, isOwn);
    return at ? { id, number, at } : [];
  });

  const labels = plan.spots
    .filter(({ at }) => isOn(frame, at))
    .map((spot): Label => ({ ...spot, at: placed(spot.at), width: wordsWidth(spot.label ?? '') }));
  for (const { at } of labels) lettering.keep(at, 11, 11);

  const captions = places.flatMap((place) => {
    const { id, caption } = place;
    if (!caption) return [];
    const [[x, y], width] = [placed(place.heart), wordsWidth(caption) * 1.1];
    const pixels = [19, -19, 32, -32].map((lower): Point => [x, y + lower]);
    const isOwn = (pixel: Point) =>
      holds(place, onGround(frame, pixel)) &&
      [...under(places, frame, pixel, width)].every((one) => !one || one === place || one.narrow);
    const at = lettering.find(pixels, width, LINE, isOwn);
    return at ? { id, caption, at } : [];
  });

  // Every symbol has its pick of the near pixels before any takes a far one.
  for (const further of [0, 8, 16, 30]) {
    for (const label of labels.filter((one) => one.label && !one.words)) {
      // Words in another place would be read as belonging to it.
      const isClear = (pixel: Point) =>
        [...under(places, frame, pixel, label.width)].every((one) => !one || (one.id === label.place && !one.narrow));
      label.words = lettering.find(beside(label.at, label.width, further), label.width, LINE, isClear);
    }
  }
  return { here, signs, numbers, captions, labels };
}
