// Where the keep's rooms lie. It follows from the order in which they were found, so a room never moves.
import { bearing, compass, distance, HEADINGS, noise, spanning, step, type Rect, type Square } from 'rollbook/game';
import { isIndoors, type Castle, type Room } from '../castle.ts';

/** The keep is built on a lattice of lots, the same on every floor, so that walls stand on walls. */
type Lot = Square;

export interface Laid {
  lots: Lot[];
  rect: Rect;
  /** The square of wall that holds its door, the way that you face as you come in, and the room that it leads from. */
  door?: { square: Square; heading: number; from: number };
}

/** From one wall to the next, in squares. */
const PITCH = 7;

/** A number that tells one castle's plan from another's. */
export const seedOf = ({ approach }: Castle): number => (approach?.text.length ?? 0) % 97;

function lotRect([across, down]: Lot, seed: number): Rect {
  const wall = (line: number, axis: number) => line * PITCH + Math.round(noise(line, axis, seed) * 1.4);
  return spanning([wall(across, 0) + 1, wall(down, 1) + 1], [wall(across + 1, 0) - 1, wall(down + 1, 1) - 1]);
}

/** The square of wall in the middle of one side. */
export function wallOn({ x, y, width, height }: Rect, heading: number): Square {
  const [across, down] = [x + (width >> 1), y + (height >> 1)];
  const walls: Square[] = [
    [across, y - 1],
    [x + width, down],
    [across, y + height],
    [x - 1, down],
  ];
  return walls[heading / 90]!;
}

/** Lays one more room on a floor: beside the room that it was entered from if it can, and keeping the floor compact. */
export function laidNext(
  game: Castle,
  laid: Map<number, Laid>,
  { floor, has = [], isAside }: Pick<Room, 'floor' | 'has' | 'isAside'>,
  from?: number,
): Laid {
  const seed = seedOf(game);
  const neighbours = [...laid].filter(([at]) => game.rooms[at]!.floor === floor);
  const taken = new Set(neighbours.flatMap(([, { lots }]) => lots.map(String)));
  const origin = laid.get(from ?? -1)?.lots[0] ?? [0, 0];
  // Nothing is built in front of the keep's own door.
  const isFree = (lot: Lot) => !taken.has(String(lot)) && lot[1] <= 0;
  const spread = (lot: Lot) => distance(lot, [0.2, -0.9]) + noise(...lot, floor, seed) * 0.25;
  const isOnFloor = game.rooms[from ?? -1]?.floor === floor;
  const [first, second] = neighbours
    .flatMap(([at, { lots }]) =>
      lots.flatMap((lot) => HEADINGS.map((heading) => ({ at, heading, lot: step(lot, heading), beside: lot }))),
    )
    .filter(({ lot }) => isFree(lot))
    .map((one) => ({
      ...one,
      rank: spread(one.lot) + (isOnFloor ? (one.at === from ? 0 : 9) : 9 * distance(one.lot, origin)),
    }))
    .toSorted((a, b) => a.rank - b.rank);
  const best = isAside && second?.at === from ? second : first;
  const lot = best?.lot ?? origin;
  const wing = has.includes('large')
    ? HEADINGS.map((heading) => step(lot, heading))
        .filter(isFree)
        .toSorted((a, b) => spread(a) - spread(b))
        .slice(0, 1)
    : [];
  const lots = [lot, ...wing];
  const rect = spanning(
    ...lots
      .map((one) => lotRect(one, seed))
      .flatMap(({ x, y, width, height }): Square[] => [
        [x, y],
        [x + width - 1, y + height - 1],
      ]),
  );
  return {
    lots,
    rect,
    door: best && { square: wallOn(lotRect(best.beside, seed), best.heading), heading: best.heading, from: best.at },
  };
}

/** By each indoor room's place in the list. */
export function layoutOf(game: Castle): Map<number, Laid> {
  const laid = new Map<number, Laid>();
  game.rooms.forEach((room, at) => {
    if (isIndoors(room.zone)) laid.set(at, laidNext(game, laid, room, room.from ?? at - 1));
  });
  return laid;
}

/** What to say if the newest room does not lie straight through its door, or straight above or below its stairs. */
export function detourTo(game: Castle): string | undefined {
  const [laid, at] = [layoutOf(game), game.rooms.length - 1];
  const { from = -1, floor } = game.rooms[at]!;
  const [own, left] = [laid.get(at), laid.get(from)];
  if (!own?.door || !left) return undefined;
  if (game.rooms[from]!.floor === floor) {
    return own.door.from === from
      ? undefined
      : `Room ${from + 1} has no free wall, so you go round by room ${own.door.from + 1}.`;
  }
  const [foot, head] = [left.lots[0]!, own.lots[0]!];
  return distance(foot, head) > 0 ? `The stairs wind, and come out to the ${compass(bearing(foot, head))}.` : undefined;
}

export const lotsOf = (game: Castle, lots: Lot[]): Rect[] => lots.map((lot) => lotRect(lot, seedOf(game)));
