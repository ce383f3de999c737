import {
  ahead,
  bareSquares,
  covers,
  defineTags,
  distance,
  floorOf,
  furnish,
  FURNITURE_NAMES,
  isFurniture,
  laneOf,
  nearest,
  numberIn,
  rectMiddle,
  ROOM_SHAPES,
  rowName,
  rowOdds,
  rowWords,
  seededDice,
  squaresOf,
  tableIn,
  type DoorKind,
  type Environment,
  type Library,
  type Rect,
  type RoomShape,
  type Row,
  type Square,
  type Thing,
} from 'rollbook/game';
import { laidOut, walkFrom, type Pick, type Way } from './layout.ts';

export const STYLES = ['dungeon', 'cave', 'outdoors'] as const;
export type Style = (typeof STYLES)[number];

export const ROOM_TABLES = {
  dungeon: 'battlemap/dungeon-room',
  cave: 'battlemap/cave-room',
  outdoors: 'battlemap/clearing',
  last: 'battlemap/last-room',
};

/** A last room is "for" the key of a row of Quest Type. */
export const ROOM_TAGS = defineTags(...FURNITURE_NAMES, ...ROOM_SHAPES, 'for WORDS');

export const MOST_STORY_POINTS = 30;

export interface Room {
  name: string;
  text: string;
  rect: Rect;
  shape?: RoomShape;
  things: Thing[];
  /** A bare square for its letter. */
  heart: Square;
}

/** A quest's map. It is kept whole, so that no later change to a table redraws a map that is on paper. */
export interface Site {
  seed: number;
  style: Style;
  environment: Environment;
  /** In the order that they are met, ending with the boss's. */
  rooms: Room[];
  /** The first is the entrance. */
  ways: (Way & { door?: DoorKind })[];
  boss: Square;
  /** Squares for Story Points, in the order of their numbers. A quest uses as many as it needs. */
  points: Square[];
}

export interface Order {
  seed: number;
  style: Style;
  environment: Environment;
  /** The key of the quest's row, if that is known. */
  goal?: string;
}

function picker(seed: number): Pick {
  const dice = seededDice(seed);
  return (count) => (count > 1 ? dice({ count: 1, sides: count, read: 'sum', purpose: 'the map' })[0]! - 1 : 0);
}

interface Card {
  row: Row;
  chance: number;
}

/** A table's rows, as likely as its dice make them. */
function cardsOf(id: string, library: Library): Card[] {
  const table = tableIn(library, id);
  const odds = rowOdds(table, (name) => numberIn(name, {}, library.variables));
  return table.rows.map((row, at) => ({ row, chance: odds[at]! })).filter(({ chance }) => chance > 0);
}

/** No row comes twice until all have come. */
function dealer(cards: Card[], pick: Pick): () => Row {
  let left: Card[] = [];
  return () => {
    if (left.length === 0) left = [...cards];
    let share = ((pick(1000) + 0.5) / 1000) * left.reduce((sum, { chance }) => sum + chance, 0);
    const at = left.findIndex(({ chance }) => (share -= chance) < 0);
    return left.splice(at, 1)[0]!.row;
  };
}

/** The squares where a way meets a room, two deep, so that nothing stands in a doorway. */
const doorstep = (way: Way, isEnd: boolean): Square[] => squaresOf(laneOf(way, 2, isEnd ? way.length : -2));

/** A way past a locked or secret door is never the only one. */
function doorsOn(ways: Way[], rooms: number, pick: Pick): Site['ways'] {
  return ways.map((way, at) => {
    const doors: (DoorKind | undefined)[] =
      at < rooms ? ['door', 'door', undefined] : ['locked door', 'secret door', 'bars', 'door'];
    const door = doors[pick(doors.length)];
    return door ? { ...way, door } : way;
  });
}

/** Only the boss's room depends on the goal, so the map that was shown at set-up is the one that is played. */
export function siteOf({ seed, style, environment, goal }: Order, library: Library): Site {
  const pick = picker(seed);
  const layout = laidOut(7 + pick(2), style === 'dungeon' ? 1 : 2, pick);
  const order = [...[...walkFrom(layout, layout.ways[0]!.to).keys()].filter((at) => at > 0), 0];
  const renumbered = layout.ways.map((way) => ({ ...way, from: order.indexOf(way.from), to: order.indexOf(way.to) }));
  const ways = style === 'dungeon' ? doorsOn(renumbered, order.length, pick) : renumbered;

  const lasts = cardsOf(ROOM_TABLES.last, library);
  const suiting = lasts.filter(({ row }) => ROOM_TAGS.argument(row, 'for') === goal);
  const last = dealer(suiting.length > 0 ? suiting : lasts, picker(seed + 1))();
  const deal = dealer(cardsOf(ROOM_TABLES[style], library), pick);

  const made = order.map((was, at) => {
    const [rect, row] = [layout.rooms[was]!, was === 0 ? last : deal()];
    const tags = ROOM_TAGS.on(row).map(({ name }) => name);
    const shape = style === 'dungeon' ? ROOM_SHAPES.find((one) => tags.includes(one)) : 'rough';
    const floor = floorOf(rect, shape);
    const own = ways.filter(({ from, to }) => from === at || to === at);
    const doorsteps = own.flatMap((way) => doorstep(way, way.to === at)).filter((square) => covers(rect, square));
    const kinds = tags.filter(isFurniture);
    const heading = own[0]!.to === at ? own[0]!.heading : (own[0]!.heading + 180) % 360;
    const things = furnish({ floor, clear: doorsteps, heading, seed: seed % 1000 }, kinds);
    const bare = bareSquares(floor, things);
    const heart = nearest(bare, rectMiddle(rect));
    const [name, text] = [rowName(row), rowWords(row, library)];
    const others = bare
      .filter((square) => square !== heart)
      .toSorted((a, b) => distance(a, heart) - distance(b, heart));
    const points =
      was === 0 ? [nearest(others, ahead(rectMiddle(rect), heading, 12))] : spread(others, [heart, ...doorsteps]);
    return { room: { name, text, rect, ...(shape && { shape }), things, heart }, points };
  });
  // Story Points go one to a room, taking every other room first so that a few still cover the map.
  const turns = made.slice(0, -1).toSorted((a, b) => (made.indexOf(b) % 2) - (made.indexOf(a) % 2));
  const points = Array.from({ length: MOST_IN_A_ROOM }, (_, round) =>
    turns.flatMap((one) => one.points.slice(round, round + 1)),
  );
  return {
    seed,
    style,
    environment,
    rooms: made.map(({ room }) => room),
    ways,
    boss: made.at(-1)!.points[0]!,
    points: points.flat().slice(0, MOST_STORY_POINTS),
  };
}

/** In squares. */
const APART = 2.2;
const MOST_IN_A_ROOM = 8;

/** Picks the first squares that are apart from those taken and from each other, and then any that are left. */
function spread(bare: Square[], taken: Square[]): Square[] {
  const picked: Square[] = [];
  for (const square of bare) {
    if ([...taken, ...picked].every((one) => distance(one, square) >= APART)) picked.push(square);
  }
  return [...new Set([...picked, ...bare.toReversed()])].slice(0, MOST_IN_A_ROOM);
}

/** A quest's Story Points, and the room that each is in. */
export function storyPointsOn({ points, rooms }: Site, count: number): { square: Square; room: number }[] {
  return points
    .slice(0, count)
    .map((square) => ({ square, room: rooms.findIndex(({ rect }) => covers(rect, square)) }));
}
