import {
  ahead,
  boundsOf,
  compass,
  covers,
  crowds,
  HEADINGS,
  spanning,
  squaresOf,
  step,
  GRIDDED,
  joined,
  laneOf,
  type Doorway,
  middleOf,
  once,
  openEnd,
  outlineOf,
  rectBounds,
  SQUARE,
  walled,
  listing,
  type MapPlace,
  type Plan,
  type Point,
  type Pose,
} from 'rollbook/game';
import { doorIn, doorwayMiddle } from './areas.ts';
import { levelName, nextExit, type Area, type Dungeon, type Exit } from './dungeon.ts';

/** How many squares a doorway runs on into a room, to meet a wall that curves. */
const CURVED = 2;

/** Where a doorway leaves its wall behind. */
const outerEnd = (doorway: Doorway): Pose => ({
  at: ahead(doorwayMiddle(doorway), doorway.heading, SQUARE / 2),
  heading: doorway.heading,
});

export const exitWords = (exit: Exit): string =>
  exit.onto === undefined ? (exit.to === 'stairs' ? 'another level' : exit.to) : `back to ${exit.onto + 1}`;

export const whereTo = (exit: Exit): string =>
  `${exitWords(exit)}, ${exit.inside ? 'in the floor' : compass(exit.heading)}`;

/** A doorway runs a little way into the floor at each end, to rub out the wall there. A curved wall needs more. */
function laneOutline({ areas }: Dungeon, level: number, lane: Doorway, length: number): Point[] {
  const reach = (squares: number) => {
    const end = laneOf(lane, 1, squares);
    const area = areas.find((one) => one.level === level && one.rects.some((rect) => crowds(rect, end)));
    return area ? (area.shape ? CURVED : 0.4) : 0;
  };
  const [middle, half] = [doorwayMiddle(lane), (lane.width * SQUARE) / 2];
  const corner = (squares: number, right: number) =>
    ahead(ahead(middle, lane.heading, squares * SQUARE), lane.heading + 90, right);
  const [near, far] = [-0.5 - reach(-1), length - 0.5 + reach(length)];
  return [corner(far, -half), corner(far, half), corner(near, half), corner(near, -half)];
}

/** Each leg of a passage runs back into the one before. */
const legOutlines = ({ rects, shape }: Area): Point[][] =>
  rects.map((rect, at) => {
    const before = rects[at - 1];
    const corner =
      before && squaresOf(before).filter((square) => HEADINGS.some((heading) => covers(rect, step(square, heading))));
    return outlineOf(spanning(...squaresOf(rect), ...(corner ?? [])), shape);
  });

function placeOf(game: Dungeon, at: number): MapPlace {
  const area = game.areas[at]!;
  const { kind, name, text, rects, necks, level, heart, things } = area;
  const exits = game.exits.filter(({ from }) => from === at);
  const inWalls = exits.filter(({ inside }) => !inside);
  const outlines = once(() => [
    ...legOutlines(area),
    ...necks.map((neck) => laneOutline(game, level, neck, neck.length)),
    ...inWalls.map((exit) => laneOutline(game, level, exit, 1)),
  ]);
  const ends = [
    ...inWalls.map((exit) => ({ ...outerEnd(exit), width: exit.width })),
    ...(at === 0 ? [{ at: ahead(doorwayMiddle(necks[0]!), 180, SQUARE / 2), heading: 180, width: 2 }] : []),
  ];
  const lanes = [...necks.map((neck) => laneOf(neck, neck.length + CURVED)), ...inWalls.map((exit) => laneOf(exit))];
  const ways = () => [
    ...game.areas.flatMap((other, number) =>
      area.joins.includes(number) || other.joins.includes(at) ? `area ${number + 1}` : [],
    ),
    ...exits.map((exit) => `exit ${exit.id} (${whereTo(exit)})`),
  ];
  return {
    id: String(at),
    number: String(at + 1),
    name,
    text,
    joins: () => listing('Leads to', ways()),
    heart: middleOf(heart),
    bounds: boundsOf([...rects, ...lanes].flatMap((rect) => Object.values(rectBounds(rect)))),
    narrow: kind !== 'room' && kind !== 'last room',
    doors: [...area.doors, ...inWalls.flatMap((exit) => doorIn(exit.to === 'door' ? { ...exit, door: 'door' } : exit))],
    things: () => [
      ...things,
      ...exits
        .filter(({ to }) => to === 'stairs')
        .map((exit) => ({ kind: 'stairs' as const, at: doorwayMiddle(exit), heading: exit.heading })),
    ],
    outlines,
    ink: once(() =>
      joined([walled(outlines()), ...ends.map((end) => openEnd(end, (end.width * SQUARE) / 2 - 0.3, 3))]),
    ),
  };
}

export function plansOf(game: Dungeon): Plan[] {
  const { areas, exits, here } = game;
  const next = nextExit(game);
  const levels = [...new Set(areas.map(({ level }) => level))].toSorted((a, b) => a - b);
  return levels.map((level) => {
    const numbers = [...areas.keys()].filter((at) => areas[at]!.level === level);
    return {
      ...GRIDDED,
      margin: 17,
      name: levelName(level),
      places: numbers.map((at) => placeOf(game, at)),
      here: numbers.includes(here) ? String(here) : undefined,
      spots: numbers.toReversed().flatMap((at) => areas[at]!.marks.map((mark) => ({ ...mark, place: String(at) }))),
      signs: exits
        .filter(({ from }) => areas[from]!.level === level)
        .map((exit) => ({ id: exit.id, ...outerEnd(exit), next: exit === next })),
    };
  });
}
