import {
  ahead,
  along,
  bearing,
  between,
  boundsOf,
  closed,
  distance,
  firstNumber,
  GRIDDED,
  middleOf,
  nodeOn,
  noise,
  once,
  outlined,
  outlineOf,
  rectBounds,
  rectMiddle,
  ring,
  rounded,
  SQUARE,
  squaresOf,
  step,
  stroke,
  type MapPlace,
  type Plan,
  type Point,
  type Rect,
  type Square,
  type Stroke,
} from 'rollbook/game';
import type { Castle, Room } from '../castle.ts';
import { CONDITION_TAGS } from '../needs.ts';
import type { Signs } from './floors.ts';
import { seedOf, wallOn } from './keep.ts';
import { roomPlace } from './rooms.ts';
import { battlements, breach, ridgesOf, towerSite, turret } from './walls.ts';

/** The yard is a lattice of lots, each this many squares across. The gate's is 0,0. */
const PITCH = 8;

/** Its lots reach `half` to each side of the gate, and `deep` behind it. Buildings stand round the edge. */
function yardOf(size: number, buildings: number): { half: number; deep: number; lots: Square[] } {
  const half = size > 2 ? 3 : 2;
  const deep = Math.max(size > 2 ? 6 : 4, Math.ceil(buildings / 2) - 2 * half + 1);
  const lots = squaresOf({ x: -half, y: -deep, width: 2 * half + 1, height: deep + 1 })
    .filter(([x, y]) => (Math.abs(x) === half) !== (y === 0 || y === -deep) && (x !== 0 || y !== 0))
    .toSorted((a, b) => Math.abs(a[0]) - a[1] - (Math.abs(b[0]) - b[1]) || a[0] - b[0]);
  return lots.length < buildings ? yardOf(size, buildings + 1) : { half, deep, lots };
}

const watchtowersOf = ({ approach }: Castle): number => {
  const size = nodeOn(approach!.roll!.result, 'castle/size');
  return Math.min(24, (size && firstNumber(size)) ?? 0);
};

const isKeep = ({ ways }: Room) => ways.length === 0;

function building(room: Room, at: number, [across, down]: Square, heading: number, seed: number): MapPlace {
  const [width, height] = [0, 1].map((axis) => (noise(at, axis, seed) > 0 ? 6 : 5)) as [number, number];
  const rect = { x: across * PITCH - (width >> 1), y: down * PITCH - (height >> 1), width, height };
  const door = wallOn(rect, (heading + 180) % 360);
  const place = roomPlace(room, at, { rect, heading, clear: [step(door, heading)] });
  const outline = closed(place.outlines()[0]!);
  const isOpen = room.has?.includes('open');
  return {
    ...place,
    joins: () => 'It opens on the yard.',
    doors: isOpen ? [] : [{ kind: 'door', at: ahead(middleOf(door), heading, SQUARE / 2), heading }],
    ink: () =>
      isOpen
        ? { above: [{ d: outline, fill: 'green', line: 'ink', pen: 1, dashed: true }] }
        : { above: [{ d: outline, fill: across === 0 && down === 0 ? 'floor' : undefined, line: 'ink', pen: 3 }] },
  };
}

export function baileyPlan(game: Castle, ways: Signs): Plan {
  const rooms = [...game.rooms.entries()].filter(([, { zone }]) => zone === 'bailey');
  const gate = rooms.find(([, room]) => room.has?.includes('gate'));
  const keep = rooms.find(([, room]) => isKeep(room));
  const others = rooms.filter((one) => one !== gate && one !== keep);
  const { half, deep, lots } = yardOf(game.size, others.length);
  const seed = seedOf(game);

  const yard: Rect = {
    x: -half * PITCH - 5,
    y: -deep * PITCH - 5,
    width: 2 * half * PITCH + 11,
    height: deep * PITCH + 10,
  };
  const { least, most } = rectBounds(yard);
  const cut = (corner: number) => 32 + 12 * noise(corner, seed);
  const mouth: Point = [SQUARE / 2, most[1]];
  const wall: Point[] = [
    [least[0] + cut(0), most[1]],
    [least[0], most[1] - cut(1)],
    [least[0], least[1] + cut(2)],
    [least[0] + cut(3), least[1]],
    [most[0] - cut(4), least[1]],
    [most[0], least[1] + cut(5)],
    [most[0], most[1] - cut(6)],
    [most[0] - cut(7), most[1]],
  ];
  const walk = along([mouth, ...wall, mouth], 2);
  const count = watchtowersOf(game);
  const watchtowers = Array.from(
    { length: count },
    (_, at) => walk[Math.floor(((at + 0.5) / count) * walk.length)]!.at,
  );
  const condition = nodeOn(game.approach!.roll!.result, 'castle/condition');
  const gaps = Math.min(12, (condition && CONDITION_TAGS.number(condition, 'breaches')) ?? 0);
  const spans = walk.filter(({ at }) => [mouth, ...watchtowers].every((one) => distance(one, at) > 28));
  const breaches = Array.from({ length: gaps }, (_, at) => {
    return spans[Math.floor(((at + 0.5 + 0.3 * noise(at, seed)) / gaps) * spans.length)]?.at;
  }).filter((at) => at !== undefined);
  const outside = (feet: number) => wall.map((corner) => ahead(corner, bearing(rectMiddle(yard), corner), feet));

  const reach = half === 2 ? 7 : 10;
  const tower: Rect = {
    x: -reach,
    y: Math.round((-deep * PITCH) / 2) - reach,
    width: 2 * reach + 1,
    height: 2 * reach + 1,
  };
  const [middle, steps] = [rectMiddle(tower), middleOf(wallOn(tower, 180))];
  const inner = outlineOf({ x: tower.x - 5, y: tower.y - 5, width: tower.width + 10, height: tower.height + 10 });
  const turrets = Array.from({ length: Math.min(8, game.towers) }, (_, at): Point => {
    const [x, y] = towerSite(at);
    return [middle[0] + (x * tower.width * SQUARE) / 2, middle[1] + (y * tower.height * SQUARE) / 2];
  });
  const road = stroke([ahead(mouth, 180, 45), steps]);
  const scenery = once(() => {
    const moat: Stroke[] = game.moat
      ? [
          {
            d: rounded(
              outside(30).flatMap((corner, at, all) => [
                between(corner, all.at(at - 1)!, 0.2),
                between(corner, all[(at + 1) % 8]!, 0.2),
              ]),
            ),
            fill: 'water',
            line: 'ink',
            pen: 1,
          },
        ]
      : [];
    const above: Stroke[] = [
      ...battlements(wall),
      ...(game.innerWall ? battlements(inner) : []),
      ...breaches.flatMap(breach),
      { d: road, line: 'ink', width: 11 },
      { d: road, line: 'sand', width: 10 },
      ...watchtowers.flatMap((at) => turret(at, 9)),
      ...[-10, 10].flatMap((aside) => turret(ahead(mouth, 90, aside), 5.5).slice(0, 1)),
      { d: closed(outlineOf(tower)), fill: 'sand' },
      { d: ridgesOf(outlineOf(tower)), line: 'ink', pen: 0.8 },
      ...ring(middle, Math.min(4, gaps >> 1), () => reach * 3.2, 90).flatMap(breach),
      ...battlements(outlineOf(tower)),
      ...turrets.flatMap((at) => turret(at, 7.5)),
    ];
    return { below: moat, floors: [closed(wall)], above };
  });

  const facing = ([x, y]: Square) => (y === 0 ? 180 : y === -deep ? 0 : x < 0 ? 270 : 90);
  const places = others.map(([at, room], number) => building(room, at, lots[number]!, facing(lots[number]!), seed));
  if (gate) places.push(building(gate[1], gate[0], [0, 0], 180, seed));
  const keepPlace: MapPlace = {
    ...(keep
      ? roomPlace(keep[1], keep[0], { rect: tower, heading: 0 })
      : {
          id: 'keep',
          name: 'The keep',
          caption: 'The keep',
          text: '',
          heart: middle,
          ...outlined([outlineOf(tower)]),
        }),
    doors: [{ kind: 'door', at: ahead(steps, 180, 1), heading: 0, width: 10 }],
    ink: () => ({}),
  };
  const isHere = rooms.some(([at]) => at === game.here);
  return {
    ...GRIDDED,
    scale: 2,
    wall: 2.6,
    name: 'the bailey',
    places: [...places.toSorted((a, b) => Number(a.id) - Number(b.id)), keepPlace],
    here: isHere ? String(game.here) : undefined,
    spots: [{ kind: 'entrance', at: ahead(mouth, 180, 14), place: '' }],
    signs: ways.Keep ? [{ id: 'Keep', at: ahead(steps, 180, 3), heading: 180 }] : [],
    bounds: boundsOf([...outside(game.moat ? 30 : 10), ahead(mouth, 180, 35)]),
    scenery,
    legend: gaps > 0 ? [{ name: 'Breach', strokes: breach([0, 0]), scale: 0.8 }] : [],
  };
}
