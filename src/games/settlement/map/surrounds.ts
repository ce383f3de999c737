// What a settlement's map has besides its districts: main roads, water and walls.
import {
  ahead,
  along,
  bearing,
  between,
  circle,
  closed,
  crown,
  distance,
  isInside,
  noise,
  stroke,
  type Ink,
  type Point,
  type Stroke,
} from 'rollbook/game';
import { sidesOf, type Town } from './town.ts';

const [ROAD, RIVER] = [30, 70];
const MIDDLE: Point = [0, 0];

const paved = (d: string, width: number): Stroke[] => [
  { d, line: 'ink', width: width + 5 },
  { d, line: 'floor', width },
];

const wander = (from: Point, heading: number, length: number): Point[] =>
  Array.from({ length: 13 }, (_, at) =>
    ahead(ahead(from, heading, (length * at) / 12), heading + 90, Math.sin(at * 0.9) * at * length * 0.006),
  );

/** Where a river's last border meets the edge, it runs on into the country. */
function mouthsOf({ river, outline }: Town): Point[] {
  return river.flat().filter((end) => !isInside(ahead(end, bearing(MIDDLE, end), 5), outline));
}

function shoreOf({ shore: heading = 0, outline, radius, seed }: Town): Point[] {
  const out = Math.max(
    ...outline.map(
      (corner) => distance(MIDDLE, corner) * Math.cos(((bearing(MIDDLE, corner) - heading) * Math.PI) / 180),
    ),
  );
  const line = Array.from({ length: 81 }, (_, at) => {
    const aside = ((at - 40) / 10) * radius;
    const bay = 90 + radius * (0.035 * (1 + Math.sin(at * 0.8 + seed)) + 0.012 * (1 + noise(at, seed)));
    return ahead(ahead(MIDDLE, heading + 90, aside), heading, out + bay);
  });
  return [...line, ahead(line.at(-1)!, heading, radius * 4), ahead(line[0]!, heading, radius * 4)];
}

/** A town has a stone wall, a village a palisade, and anything smaller lies open. */
export function surroundsOf(town: Town, size: string): Ink {
  const { outline, wards, river, radius, seed, shore } = town;
  const mouths = mouthsOf(town);
  const sea = shore === undefined ? undefined : shoreOf(town);
  const gates = sidesOf(outline)
    .filter((_, at) => at % 3 === seed % 3)
    .map(([from, to]) => between(from!, to!))
    .filter(
      (gate) =>
        mouths.every((mouth) => distance(mouth, gate) > radius * 0.3) &&
        !(sea && isInside(ahead(gate, bearing(MIDDLE, gate), radius * 2), sea)),
    );
  const highways = gates.map((gate) => wander(gate, bearing(MIDDLE, gate), radius * 2));
  const reaches = mouths.map((mouth) => wander(mouth, bearing(MIDDLE, mouth), radius * 2));
  const water = [...river, ...reaches].map(stroke).join('');
  const bridges = river
    .filter(([from, to]) => distance(from!, to!) > 4 * RIVER)
    .map(([from, to]) =>
      stroke([-90, 90].map((turn) => ahead(between(from!, to!), bearing(from!, to!) + turn, RIVER / 2 + 6))),
    );

  const ways = [...highways, ...reaches].flatMap((way) => along(way, 60));
  const tree = Math.max(20, radius / 55);
  const trees = Array.from({ length: 420 }, (_, at) => ahead(MIDDLE, at * 137.508, radius * (0.7 + at / 420)))
    .filter((at) => Math.sin(at[0] / (radius * 0.2) + seed) + Math.sin(at[1] / (radius * 0.23)) > 0.35)
    .filter(
      (at) =>
        !isInside(ahead(at, bearing(at, MIDDLE), 110 + tree), outline) &&
        !(sea && isInside(ahead(at, shore!, 2 * tree), sea)) &&
        ways.every((way) => distance(way.at, at) > 70 + tree),
    );

  const wall = outline.map((corner) => ahead(corner, bearing(MIDDLE, corner), 42));
  const towers = along([...wall, wall[0]!], 330).filter(({ at }) =>
    [...mouths, ...gates].every((gap) => distance(gap, at) > 110),
  );
  const gateposts = gates.flatMap((gate) =>
    [-90, 90].map((turn) => ahead(ahead(gate, bearing(MIDDLE, gate), 40), bearing(MIDDLE, gate) + turn, 46)),
  );
  const isWalled = ['town', 'city', 'metropolis'].includes(size);
  const defence: Stroke[] = isWalled
    ? [{ d: closed(wall), line: 'ink', width: 20 }]
    : size === 'village'
      ? [{ d: closed(wall), line: 'ink', width: 8, dashed: true }]
      : [];
  const roads = wards.map((ward) => closed(ward.outline)).join('') + highways.map(stroke).join('');
  return {
    below: [
      ...(sea ? [{ d: closed(sea), fill: 'water' as const, line: 'ink' as const, pen: 1.4 }] : []),
      {
        d: trees.map((at) => crown(at, tree * (1 + 0.25 * noise(...at)), 7)).join(''),
        fill: 'green',
        line: 'ink',
        pen: 0.8,
      },
    ],
    above: [
      ...defence,
      { d: roads, line: 'ink', width: ROAD + 5 },
      { d: river.map(stroke).join(''), line: 'ink', width: RIVER + 2 * ROAD + 5 },
      { d: roads, line: 'floor', width: ROAD },
      { d: river.map(stroke).join(''), line: 'floor', width: RIVER + 2 * ROAD },
      { d: water, line: 'ink', width: RIVER + 5 },
      { d: water, line: 'water', width: RIVER },
      ...paved(bridges.join(''), 24),
      {
        d: isWalled ? [...towers.map(({ at }) => at), ...gateposts].map((at) => circle(at, 25)).join('') : '',
        fill: 'depth',
        line: 'ink',
        width: 9,
      },
    ],
  };
}
