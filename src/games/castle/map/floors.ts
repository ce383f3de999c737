import {
  ahead,
  boundsOf,
  closed,
  compass,
  covers,
  GRIDDED,
  HEADINGS,
  middleOf,
  once,
  outlineOf,
  SQUARE,
  step,
  listing,
  withAnd,
  type Door,
  type MapPlace,
  type Plan,
  type Rect,
  type Sign,
  type Spot,
  type Square,
  type Stroke,
} from 'rollbook/game';
import { GROUND, type Castle, type Way } from '../castle.ts';
import { stairsIn } from '../routes.ts';
import { laidNext, lotsOf, wallOn, type Laid } from './keep.ts';
import { doorwayOutline, roomPlace } from './rooms.ts';

/** The signs on a castle's map, and the ways that they stand for. */
export type Signs = Partial<Record<'On' | 'Side' | 'Up' | 'Down' | 'Keep', Way>>;

const withWalls = ({ x, y, width, height }: Rect): Rect => ({
  x: x - 1,
  y: y - 1,
  width: width + 2,
  height: height + 2,
});

/** A flight has one corner on both its floors, and the next flight has the opposite one. */
const isNorthWest = (floor: number, isUp: boolean) => (floor % 2 === 1) === isUp;

const stairSquare = ({ x, y, width, height }: Rect, northWest: boolean): Square =>
  northWest ? [x, y] : [x + width - 1, y + height - 1];

/** Solid walls round all the rooms, with slits where they face the air. */
function masonry(rects: Rect[], hasSlits: boolean): Stroke[] {
  const walls = rects.map((rect) => closed(outlineOf(withWalls(rect))));
  const slits = rects.flatMap((rect) =>
    HEADINGS.flatMap((heading) =>
      [-2, 1].flatMap((aside) => {
        const square = step(wallOn(rect, heading), heading % 180 ? 180 : 90, aside);
        if (!hasSlits || rects.some((other) => covers(withWalls(other), step(square, heading)))) return [];
        const inner = ahead(middleOf(square), heading, -SQUARE / 2);
        return closed([
          ahead(inner, heading + 90, 1.4),
          ahead(inner, heading, SQUARE),
          ahead(inner, heading - 90, 1.4),
        ]);
      }),
    ),
  );
  return [
    { d: walls.join(''), line: 'ink', pen: 4 },
    { d: walls.join(''), fill: 'depth' },
    { d: slits.join(''), fill: 'floor', line: 'ink', pen: 0.8 },
  ];
}

export function floorPlan(game: Castle, laid: Map<number, Laid>, floor: number, name: string, ways: Signs): Plan {
  const on = (level: number) => [...laid].filter(([at]) => game.rooms[at]!.floor === level);
  const rooms = on(floor);
  const [spots, signs]: [Spot[], Sign[]] = [[], []];
  const isHere = rooms.some(([at]) => at === game.here);
  const untried = (['On', 'Side'] as const).flatMap((id) => {
    const door =
      isHere && ways[id] && laidNext(game, laid, { floor, isAside: id === 'Side' || undefined }, game.here).door;
    return door ? { ...door, id } : [];
  });
  for (const { id, square, heading } of untried) {
    signs.push({ id, at: ahead(middleOf(square), heading, SQUARE / 2), heading, next: id === 'On' });
  }

  const places = rooms.map(([at, { rect, door, lots }]): MapPlace => {
    const room = game.rooms[at]!;
    const isWayIn = floor === GROUND && game.rooms[room.from ?? at - 1]?.zone === 'bailey' && lots[0]![1] === 0;
    const gate = isWayIn ? { square: wallOn(lotsOf(game, lots)[0]!, 180), heading: 0 } : undefined;
    if (gate) spots.push({ kind: 'entrance', at: ahead(middleOf(gate.square), 180, 5), place: String(at) });
    const doorways = [door, gate, ...untried.filter(({ from }) => from === at)].filter((one) => one !== undefined);
    const stairwell = lotsOf(game, lots)[0]!;

    const towers = game.rooms.flatMap((one, to): Way[] =>
      one.zone === 'tower' && one.from === at ? [{ zone: 'tower', floor: Infinity, to }] : [],
    );
    const flights = [true, false].flatMap((isUp) => {
      const all = [...stairsIn(room), ...towers].filter((way) => way.floor > floor === isUp);
      const known = [...new Set(all.flatMap(({ to }) => (to === undefined ? [] : String(to + 1))))];
      const words = `${isUp ? 'Up' : 'Down'}${known.length > 0 ? ` to ${withAnd(known)}` : ''}`;
      return all.length > 0 ? [{ isUp, words, at: middleOf(stairSquare(stairwell, isNorthWest(floor, isUp))) }] : [];
    });
    for (const { isUp, words, at: point } of flights) {
      const [id, northWest] = [isUp ? 'Up' : 'Down', isNorthWest(floor, isUp)] as const;
      if (at === game.here && ways[id]) signs.push({ id, at: point, heading: northWest ? 315 : 135 });
      else
        spots.push({
          kind: isUp ? 'up' : 'down',
          at: ahead(point, northWest ? 180 : 0, SQUARE),
          label: words,
          place: String(at),
        });
    }

    const doors = rooms.flatMap(([other, { door: one }]) => {
      if (one && other === at) return `${compass(one.heading + 180)} to ${one.from + 1}`;
      return one?.from === at ? `${compass(one.heading)} to ${other + 1}` : [];
    });
    // A door may yet be found in any wall, and furniture must not move when it is.
    const doorsteps = lotsOf(game, lots).flatMap((lot) =>
      HEADINGS.map((heading) => step(wallOn(lot, heading), heading, -1)),
    );
    const place = roomPlace(room, at, {
      rect,
      heading: door?.heading ?? 0,
      clear: [...doorsteps, stairSquare(stairwell, true), stairSquare(stairwell, false)],
    });
    return {
      ...place,
      joins: () =>
        [listing('Doors lead', doors), flights.map(({ words }) => `Stairs: ${words.toLowerCase()}.`)].flat().join(' '),
      doors: doorways.map(({ square, heading }): Door => ({ kind: 'door', at: middleOf(square), heading })),
      things: () => [
        ...place.things!(),
        ...flights.map((flight) => ({ kind: 'stairs' as const, at: flight.at, heading: 0 })),
      ],
      ink: once(() => ({
        floors: [...place.outlines(), ...doorways.map(({ square, heading }) => doorwayOutline(square, heading))].map(
          closed,
        ),
      })),
    };
  });

  const under = on(floor - 1)
    .map(([, { rect }]) => closed(outlineOf(withWalls(rect))))
    .join('');
  return {
    ...GRIDDED,
    margin: 20,
    wall: 2.4,
    name,
    places,
    spots,
    signs,
    here: isHere ? String(game.here) : undefined,
    bounds: boundsOf([...rooms, ...on(floor - 1)].flatMap(([, { rect }]) => outlineOf(rect))),
    scenery: once(() => ({
      below: [
        { d: under, line: 'faint', pen: 2.4 },
        { d: under, fill: 'rock' },
        ...masonry(
          rooms.map(([, { rect }]) => rect),
          floor >= GROUND,
        ),
      ],
    })),
    note: under ? 'A faint outline is the floor below.' : undefined,
  };
}
