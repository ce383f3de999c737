// Where a battlemap's rooms and the ways between them lie, in squares.
import { crowds, HEADINGS, laneOf, spanning, step, type Doorway, type Rect, type Square } from 'rollbook/game';

/** The rules ask for about this many squares each way. */
export const SIDE = 40;

/** From 0 to one less than `count`. */
export type Pick = (count: number) => number;

/** A straight way between two rooms. */
export interface Way extends Doorway {
  from: number;
  to: number;
  length: number;
}

export interface Layout {
  rooms: Rect[];
  ways: Way[];
}

export const wayRect = (way: Way): Rect => laneOf(way, way.length);

const LONGEST = 9;

/** The squares of a wall that are far enough from its corners to suit a round room too. */
function middleOfWall(from: number, size: number): [least: number, most: number] {
  const inset = Math.max(1, Math.round(size * 0.27));
  return [from + inset, from + size - 1 - inset];
}

/** A way between two rooms that face each other, if one would be clear of everything else. */
function wayBetween({ rooms, ways }: Layout, from: number, to: number, pick: Pick): Way | undefined {
  const [a, b] = [rooms[from]!, rooms[to]!];
  const gaps = [a.y - b.y - b.height, b.x - a.x - a.width, b.y - a.y - a.height, a.x - b.x - b.width];
  const side = gaps.findIndex((gap) => gap > 0);
  const [heading, length] = [HEADINGS[side]!, gaps[side]!];
  const [one, other] = [a, b].map(({ x, y, width, height }) =>
    side % 2 ? middleOfWall(y, height) : middleOfWall(x, width),
  );
  const [least, most] = [Math.max(one![0], other![0]), Math.min(one![1], other![1])];
  if (most < least || length > LONGEST) return undefined;
  const width = most > least && pick(3) > 0 ? 2 : 1;
  const along = least + pick(most - least + 2 - width) + (side > 1 ? width - 1 : 0);
  const starts: Square[] = [
    [along, a.y - 1],
    [a.x + a.width, along],
    [along, a.y + a.height],
    [a.x - 1, along],
  ];
  const way = { from, to, heading, start: starts[side]!, length, width };
  const others = [...rooms.filter((room) => room !== a && room !== b), ...ways.map(wayRect)];
  return others.some((rect) => crowds(rect, wayRect(way), 1)) ? undefined : way;
}

/** Adds a room beside one that is there already, if the one try that it makes will fit. */
function grown(layout: Layout, gap: number, pick: Pick): Layout {
  const { rooms, ways } = layout;
  // Only one room grows from the last room, so that nothing lies behind the boss.
  const from = rooms.length > 1 ? 1 + pick(rooms.length - 1) : 0;
  const near = rooms[from]!;
  const [width, height, away] = [6 + pick(5), 4 + gap + pick(6 - gap), gap + pick(3)];
  const [x, y] = [
    near.x + ((near.width - width) >> 1) + pick(5) - 2,
    near.y + ((near.height - height) >> 1) + pick(5) - 2,
  ];
  const corner = [
    { x, y: near.y - away - height },
    { x: near.x + near.width + away, y },
    { x, y: near.y + near.height + away },
    { x: near.x - away - width, y },
  ][pick(4)]!;
  const room = { ...corner, width, height };
  const all = [...rooms, room];
  const sheet = spanning(
    ...all.flatMap((one): Square[] => [
      [one.x, one.y],
      [one.x + one.width, one.y + one.height],
    ]),
  );
  if (sheet.width > SIDE || sheet.height > SIDE) return layout;
  if (rooms.some((one) => crowds(one, room, gap)) || ways.some((one) => crowds(wayRect(one), room, 1))) return layout;
  const way = wayBetween({ rooms: all, ways }, from, rooms.length, pick);
  return way ? { rooms: all, ways: [...ways, way] } : layout;
}

function looped(layout: Layout, pick: Pick): Layout {
  const pairs = layout.rooms.flatMap((_, to) => Array.from({ length: to }, (__, from) => [from, to] as const));
  return pairs.reduce((now, [from, to]) => {
    const isJoined = now.ways.some((way) => way.from === from && way.to === to);
    const way = isJoined ? undefined : wayBetween(now, from, to, pick);
    return way ? { ...now, ways: [...now.ways, way] } : now;
  }, layout);
}

/** The rooms in the order that they would be met from one of them, and how many ways off each is. */
export function walkFrom({ ways }: Layout, first: number): Map<number, number> {
  const steps = new Map([[first, 0]]);
  for (const [room, count] of steps) {
    for (const { from, to } of ways) {
      const next = from === room ? to : to === room ? from : room;
      if (!steps.has(next)) steps.set(next, count + 1);
    }
  }
  return steps;
}

/** The way in: from outside the sheet to the room that is furthest from the last. */
function entranceTo(layout: Layout): Way | undefined {
  const [room, steps] = [...walkFrom(layout, 0)].at(-1)!;
  const { x, y, width, height } = layout.rooms[room]!;
  const [across, down] = [x + (width >> 1), y + (height >> 1)];
  const walls: [heading: number, Square][] = [
    [0, [across - 1, y + height - 1]],
    [90, [x, down - 1]],
    [270, [x + width - 1, down]],
    [180, [across, y]],
  ];
  const others = [...layout.rooms.filter((_, at) => at !== room), ...layout.ways.map(wayRect)];
  const isOpen = ([heading, wall]: (typeof walls)[number]) =>
    !others.some((rect) => crowds(rect, spanning(step(wall, heading, -1), step(wall, heading, -SIDE, 1)), 1));
  const [heading, wall] = walls.find(isOpen) ?? [];
  if (steps < 3 || !wall) return undefined;
  return { from: -1, to: room, heading: heading!, start: step(wall, heading!, -3), length: 3, width: 2 };
}

/**
 * Rooms `gap` squares or more apart, with at least one loop. The first is the largest, and is the last to be reached.
 * The first way is the entrance, which comes from no room.
 */
export function laidOut(count: number, gap: number, pick: Pick): Layout {
  for (;;) {
    let layout: Layout = { rooms: [{ x: 0, y: 0, width: 10 + pick(3), height: 9 + pick(3) }], ways: [] };
    for (let tries = 0; tries < 200 && layout.rooms.length < count; tries++) layout = grown(layout, gap, pick);
    layout = looped(layout, pick);
    const entrance = layout.rooms.length === count && layout.ways.length >= count && entranceTo(layout);
    if (entrance) return { ...layout, ways: [entrance, ...layout.ways] };
  }
}
