import {
  ahead,
  bareSquares,
  distance,
  furnish,
  laneOf,
  lettered,
  type Doorway,
  middleOf,
  nearest,
  rectMiddle,
  SQUARE,
  squaresOf,
  type Door,
  type Point,
  type Spot,
  type Turn,
} from 'rollbook/game';
import { levelName, type Area, type Dungeon, type Exit } from './dungeon.ts';
import { floorIn, placed, type Ground } from './layout.ts';
import type { Survey } from './survey.ts';

export type Way = Omit<Exit, 'id' | 'from'>;

export const doorwayMiddle = (doorway: Doorway): Point => rectMiddle(laneOf(doorway));

export const doorIn = (exit: Way): Door[] =>
  exit.door ? [{ kind: exit.door, at: doorwayMiddle(exit), heading: exit.heading, width: exit.width * SQUARE }] : [];

export const withExits = (game: Dungeon, ways: Way[]): Dungeon => ({
  ...game,
  exits: [...game.exits, ...lettered(ways, game.here, game.exits)],
});

export const changed = (game: Dungeon, at: number, change: (area: Area) => Partial<Area>): Dungeon => ({
  ...game,
  areas: game.areas.with(at, { ...game.areas[at]!, ...change(game.areas[at]!) }),
});

/** An exit becomes a doorway of the area that it leaves, this many squares long. */
export function opened(game: Dungeon, exit: Exit, length: number, marks: Area['marks'] = []): Dungeon {
  const { start, heading, width, inside } = exit;
  return changed({ ...game, exits: game.exits.filter(({ id }) => id !== exit.id) }, exit.from, (area) => ({
    necks: inside ? area.necks : [...area.necks, { start, heading, width, length }],
    doors: [...area.doors, ...doorIn(exit)],
    marks: [...area.marks, ...marks],
  }));
}

const lengthOf = ({ legs }: Survey) => legs.reduce((sum, { length }) => sum + length, 0) * SQUARE;

/** Where the map is not as the roll has it. */
function differences(rolled: Survey, { survey, neck }: Ground): string[] {
  const isResized = survey.width !== rolled.width || lengthOf(survey) !== lengthOf(rolled);
  const size = survey.isRoom ? `${survey.width * SQUARE} × ${lengthOf(survey)} ft.` : `${lengthOf(survey)} ft. long`;
  return [
    ...(neck > 1 ? [`It begins ${(neck - 1) * SQUARE} ft. further on.`] : []),
    ...(isResized ? [`To fit the map, it is ${size}${survey.isRoom ? '' : '.'}`] : []),
  ];
}

export interface Found extends Pick<Area, 'kind' | 'name' | 'text'> {
  survey: Survey;
  finds?: Spot['kind'][];
  /** Levels down, or up if it is below 0. */
  climb?: number;
  /** What is already known of its ways on. */
  ways?: Partial<Way>;
}

/** Draws what was found beyond an exit, and goes there. */
export function withArea(before: Dungeon, exit: Exit, found: Found, turn: Turn): Dungeon {
  const { kind, name, survey, finds = [], climb = 0 } = found;
  const [number, above] = [before.areas.length, before.areas[exit.from]?.level ?? 1];
  const ground = placed(before, exit, survey, above + climb, climb || 1);
  const { rects, doorways, level, neck } = ground;
  const words = [
    ...(level === above + climb ? [] : [`There is no room for it here, so steps lead on to ${levelName(level)}.`]),
    ...differences(survey, ground),
  ].join(' ');
  if (words) turn.note('The map', words);

  const floor = floorIn(rects, survey.shape);
  const isInside = (at: number) => survey.openings[at]!.side === 'inside';
  const doorsteps = [laneOf(exit, 1, neck), ...doorways.map((one, at) => laneOf(one, 1, isInside(at) ? 0 : -1))];
  const clear = doorsteps.flatMap(squaresOf).map((square) => nearest(floor, middleOf(square)));
  const things = furnish({ floor, clear, heading: exit.heading, seed: number }, survey.furniture);
  const bare = bareSquares(floor, things);
  const heart = nearest(bare, rectMiddle(rects[0]!));
  const spare = bare.toSorted((a, b) => Math.abs(distance(a, heart) - 2) - Math.abs(distance(b, heart) - 2));
  const marks: Area['marks'] = finds.map((one, at) => ({ kind: one, at: middleOf(spare[(at * 2) % spare.length]!) }));

  const [mouth, isFirst] = [doorwayMiddle(exit), number === 0];
  const [there, back] = level > above ? (['down', 'up'] as const) : (['up', 'down'] as const);
  if (isFirst) marks.push({ kind: 'entrance', at: ahead(mouth, 0, 2), heading: 0 });
  if (level !== above) marks.push({ kind: back, at: mouth, label: `To ${exit.from + 1}, ${levelName(above)}` });
  const onward = { kind: there, at: mouth, label: `To ${number + 1}, ${levelName(level)}` };
  const game = isFirst ? before : opened(before, exit, level === above ? neck : 1, level === above ? [] : [onward]);

  const { start, heading, width } = exit;
  const area: Area = {
    kind,
    name,
    level,
    rects,
    heart,
    things,
    marks,
    ...(survey.shape && { shape: survey.shape }),
    text: `${found.text} ${words}`.trim(),
    joins: isFirst ? [] : [exit.from],
    necks: isFirst || level !== above ? [{ start, heading, width, length: neck }] : [],
    doors: [],
  };
  const ways = survey.openings.map(({ to }, at): Way => ({
    ...doorways[at]!,
    to,
    ...(isInside(at) && { inside: true }),
    ...found.ways,
  }));
  return withExits({ ...game, areas: [...game.areas, area], here: number }, ways);
}
