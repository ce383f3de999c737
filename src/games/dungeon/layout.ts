// Finds room on the squared paper for what the dice have given.
import {
  bareSquares,
  covers,
  crowds,
  floorOf,
  HEADINGS,
  laneOf,
  offsets,
  squaresOf,
  step,
  turned,
  type Doorway,
  type Rect,
  type RoomShape,
  type Square,
} from 'rollbook/game';
import type { Dungeon, Exit } from './dungeon.ts';
import type { Opening, Survey } from './survey.ts';

export interface Ground {
  rects: Rect[];
  /** One for each opening. */
  doorways: Doorway[];
  /** The doorway that leads in, drawn out to this many squares. */
  neck: number;
  /** As it was drawn, which may be smaller than it was rolled. */
  survey: Survey;
}

const NECKS = [1, 2, 3, 4];
const SHARES = [1, 0.8, 0.65, 0.5, 0.3];
/** Kept clear outside the entrance. */
const DAYLIGHT: Rect = { x: -1, y: 1, width: 4, height: 4 };

const countOn = (openings: Opening[], side: Opening['side']) => openings.filter((one) => one.side === side).length;

/** A share of its size, but with wall enough for all its doorways and floor enough for its furniture. */
function shrunk(survey: Survey, share: number): Survey {
  const { isRoom, openings, shape } = survey;
  const cut = (size: number, least: number) => Math.max(Math.min(size, least), Math.round(size * share));
  const least = isRoom ? (shape ? 6 : 4) : 2;
  const width = Math.max(
    isRoom ? cut(survey.width, least) : survey.width,
    countOn(openings, 'ahead') * 2 - 1,
    shape ? 4 : 1,
  );
  const sides = Math.max(countOn(openings, 'left') + countOn(openings, 'halfway'), countOn(openings, 'right'));
  const shortest = isRoom
    ? Math.max(sides * 2, shape ? 4 : 1)
    : Math.max(width, sides * 3 - 1, countOn(openings, 'halfway') * 4);
  const legs = survey.legs.map(({ turn, length }) => ({ turn, length: Math.max(shortest, cut(length, least)) }));
  return { ...survey, width, legs };
}

function drawn(survey: Survey, entry: Doorway, neck: number, shift: number): Ground {
  const { isRoom, width, legs, openings } = survey;
  let [heading, front] = [entry.heading, step(entry.start, entry.heading, neck, -shift)];
  const rects = legs.map(({ turn, length }) => {
    if (turn) front = turn > 0 ? step(front, heading, -1, width) : step(front, heading, -width, -1);
    heading = turned(heading, turn);
    const rect = laneOf({ start: front, heading, width }, length);
    front = step(front, heading, length);
    return rect;
  });
  const { length } = legs.at(-1)!;
  const doorways = openings.map(({ to, side }, at): Doorway => {
    const [count, before] = [countOn(openings, side), countOn(openings.slice(0, at), side)];
    const wall = side === 'ahead' ? width : isRoom ? length : Math.min(width, 2);
    const isOpen = to === 'passage' || (to === 'room' && !isRoom);
    const wide = isOpen && wall >= (isRoom || count > 1 ? 4 * count : 2) ? 2 : 1;
    const along = Math.round(((wall + 1) * (before + 1)) / (count + 1) - (wide + 1) / 2 - 0.01);
    if (side === 'inside') return { start: step(front, heading, -2 - before, width >> 1), heading, width: 1 };
    if (side === 'ahead') return { start: step(front, heading, 0, along), heading, width: wide };
    // How far back from the end wall it begins. A passage branches at its end.
    const back = side === 'halfway' ? (length + 1) >> 1 : isRoom ? along : before * 3;
    return side === 'right'
      ? { start: step(front, heading, -1 - back, width), heading: turned(heading, 90), width: wide }
      : { start: step(front, heading, -back - wide, -1), heading: turned(heading, -90), width: wide };
  });
  return { rects, doorways, neck, survey };
}

/** Everything that takes up room on a level, but for one exit. */
function groundOn({ areas, exits }: Dungeon, level: number, exit?: Exit): { rect: Rect; area?: number }[] {
  return [
    ...areas.flatMap((one, area) =>
      one.level === level
        ? [
            ...one.rects.map((rect) => ({ rect, area })),
            ...one.necks.map((neck) => ({ rect: laneOf(neck, neck.length) })),
          ]
        : [],
    ),
    ...exits
      .filter(({ id, from, inside }) => id !== exit?.id && !inside && areas[from]!.level === level)
      .map((one) => ({ rect: laneOf(one) })),
    ...(level === 1 && areas.length > 0 ? [{ rect: DAYLIGHT }] : []),
  ];
}

/** Every way to draw it, the truest first: slid along its wall, then further off, and then smaller. */
function* tries(survey: Survey, entry: Doorway): Generator<Ground> {
  for (const share of SHARES) {
    const cut = shrunk(survey, share);
    const shifts = offsets(cut.width, entry.width).slice(0, cut.shape ? 2 : undefined);
    for (const neck of NECKS) for (const shift of shifts) yield drawn(cut, entry, neck, shift);
  }
}

/** Draws an area from an exit. Where a level has no room at all, it goes to the next that has, by `onward`. */
export function placed(
  game: Dungeon,
  exit: Exit,
  survey: Survey,
  first: number,
  onward = 1,
): Ground & { level: number } {
  for (let level = first; ; level += onward) {
    const taken = groundOn(game, level, exit);
    const isClear = (rect: Rect, but?: number) =>
      taken.every((one) => (but !== undefined && one.area === but) || !crowds(one.rect, rect, 1));
    for (const ground of tries(survey, exit)) {
      const { rects, doorways, neck } = ground;
      const lanes = doorways.filter((_, at) => survey.openings[at]!.side !== 'inside').map((one) => laneOf(one));
      if ([...rects, ...lanes].every((rect) => isClear(rect)) && isClear(laneOf(exit, neck), exit.from)) {
        return { ...ground, level };
      }
    }
  }
}

/** The mapped area that an exit runs straight into, if one is too near to leave room for anything new. */
export function runsInto(game: Dungeon, exit: Exit): { area: number; length: number } | undefined {
  const ground = groundOn(game, game.areas[exit.from]!.level, exit);
  for (const length of NECKS) {
    const end = squaresOf(laneOf(exit, 1, length));
    const area = ground.find(({ rect }) => end.every((square) => covers(rect, square)))?.area;
    if (area === undefined || area === exit.from) continue;
    const { rects, shape, things } = game.areas[area]!;
    const open = new Set(bareSquares(floorIn(rects, shape), things).map(String));
    const others = ground.filter((one) => one.area !== area && one.area !== exit.from);
    const isClear =
      end.every((square) => open.has(String(square))) &&
      !others.some(({ rect }) => crowds(rect, laneOf(exit, length), 1));
    return isClear ? { area, length } : undefined;
  }
  return undefined;
}

/** A doorway in an area's wall that has open rock beyond it. */
export function freeWall(game: Dungeon, at: number): Doorway | undefined {
  const { rects, shape, things, level } = game.areas[at]!;
  const ground = groundOn(game, level);
  const bare = bareSquares(floorIn(rects, shape), things);
  const walls = bare.flatMap((square) =>
    HEADINGS.map((heading) => ({ start: step(square, heading), heading, width: 1 })),
  );
  const isClear = (doorway: Doorway, length: number) =>
    ground.every(({ rect, area }) => !crowds(rect, laneOf(doorway, length), area === at ? 0 : 1));
  return walls.find((one) => isClear(one, 8)) ?? walls.find((one) => isClear(one, 1));
}

export const floorIn = (rects: Rect[], shape?: RoomShape): Square[] => [
  ...new Map(rects.flatMap((rect) => floorOf(rect, shape)).map((square) => [String(square), square])).values(),
];
