import {
  ahead,
  compass,
  GRIDDED,
  joined,
  middleOf,
  noise,
  once,
  openEnd,
  outlined,
  outlineOf,
  rectMiddle,
  sizeWords,
  spanning,
  SQUARE,
  step,
  tunnelWall,
  walled,
  withAnd,
  type Door,
  type Ink,
  type MapPlace,
  type Plan,
  type Point,
} from 'rollbook/game';
import { edgeOf, hemmed } from './edges.ts';
import { wayRect, type Way } from './layout.ts';
import { storyPointsOn, type Site } from './site.ts';

const letterOf = (room: number): string => String.fromCharCode(65 + room);

/** The middle of a way's width, so many squares from its start. */
const onWay = ({ start, heading, width }: Way, squares: number): Point =>
  ahead(ahead(middleOf(start), heading + 90, ((width - 1) * SQUARE) / 2), heading, (squares - 0.5) * SQUARE);

/** A way runs on into each room, to meet a wall that curves. */
function wayOutline({ style }: Site, way: Way): Point[] {
  const { start, heading, length, width } = way;
  const back = way.from < 0 ? 0 : 1;
  if (style === 'dungeon') {
    return outlineOf(spanning(step(start, heading, -back), step(start, heading, length, width - 1)));
  }
  const bend = ahead(onWay(way, length / 2), heading + 90, noise(...start) * 1.3);
  return tunnelWall([onWay(way, back ? -1.2 : 1), bend, onWay(way, length + 1.2)], (width * SQUARE) / 2 + 0.9);
}

const inkOf = ({ style, environment }: Site, outline: Point[]): Ink =>
  style === 'outdoors' ? hemmed(outline, environment) : walled([outline]);

function wayPlace(site: Site, way: Site['ways'][number], at: number): MapPlace {
  const { door: kind, heading, from, to, length, width } = way;
  const outline = wayOutline(site, way);
  const doors: Door[] = kind
    ? [{ kind, heading, at: onWay(way, Math.floor(length / 2) + 0.5), width: width * SQUARE }]
    : [];
  const mouth = from < 0 ? openEnd({ at: onWay(way, 0), heading: heading + 180 }, SQUARE, SQUARE) : {};
  return {
    id: `way ${at}`,
    name: from < 0 ? 'The way in' : `Between ${letterOf(from)} and ${letterOf(to)}`,
    text: '',
    heart: rectMiddle(wayRect(way)),
    narrow: true,
    doors,
    ...outlined([outline]),
    ink: once(() => joined([inkOf(site, outline), mouth])),
  };
}

function joinsOf({ ways }: Site, room: number): string {
  const all = ways
    .filter(({ from, to }) => from === room || to === room)
    .map(({ from, to, heading, door, length }) => {
      const [other, facing] = from === room ? [to, heading] : [from, heading + 180];
      const end = other < 0 ? 'the entrance' : letterOf(other);
      return `${compass(facing)} to ${end} (${length * SQUARE} ft.${door ? `, ${door}` : ''})`;
    });
  return `Ways lead ${withAnd(all)}.`;
}

/** `reached` has the numbers of the Story Points that have been rolled. */
export function planOf(site: Site, storyPoints: number, reached: number[]): Plan {
  const points = storyPointsOn(site, storyPoints);
  const last = site.rooms.length - 1;
  const rooms = site.rooms.map(({ name, text, rect, shape, things, heart }, at): MapPlace => {
    const outline = outlineOf(rect, shape);
    const numbers = points.flatMap(({ room }, count) => (room === at ? String(count + 1) : []));
    const holds = numbers.length > 0 ? ` Story Point ${withAnd(numbers)}.` : at === last ? ' The last room.' : '';
    return {
      id: String(at),
      number: letterOf(at),
      name,
      text: `${text} ${shape === 'rough' ? 'About ' : ''}${sizeWords(rect)}${holds}`,
      joins: () => joinsOf(site, at),
      heart: middleOf(heart),
      things: () => things,
      ...outlined([outline]),
      ink: once(() => inkOf(site, outline)),
    };
  });
  const entrance = site.ways[0]!;
  const isOutdoors = site.style === 'outdoors';
  return {
    ...GRIDDED,
    name: `map ${site.seed}`,
    places: [...site.ways.map((way, at) => wayPlace(site, way, at)), ...rooms],
    spots: [
      { kind: 'entrance', at: onWay(entrance, 0.7), heading: entrance.heading, place: 'way 0' },
      { kind: 'boss', at: middleOf(site.boss), place: String(last) },
    ],
    signs: points.map(({ square }, at) => ({
      id: String(at + 1),
      at: middleOf(square),
      done: reached.includes(at + 1),
    })),
    signName: 'Story Point',
    wall: isOutdoors ? 1.8 : undefined,
    legend: isOutdoors
      ? [{ name: edgeOf(site.environment).name, strokes: edgeOf(site.environment).draw([0, 0]), scale: 2.2 }]
      : [],
  };
}
