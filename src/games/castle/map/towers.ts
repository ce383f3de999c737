import {
  boundsOf,
  closed,
  GRIDDED,
  middleOf,
  outlineOf,
  rectBounds,
  rectMiddle,
  type MapPlace,
  type Plan,
  type Rect,
  type Spot,
  type Square,
} from 'rollbook/game';
import type { Castle } from '../castle.ts';
import { roomPlace } from './rooms.ts';
import { battlements, ridgesOf, towerSite, turret } from './walls.ts';

/** In squares: a tower's width, and half that of the roof. */
const [TOWER, ROOF] = [7, 10];

function rectOf(count: number): Rect {
  const [x, y] = towerSite(count);
  return { x: x * ROOF - 3, y: y * ROOF - 3, width: TOWER, height: TOWER };
}

/** The roof of the keep, with every tower. Those that have not been climbed are shut. */
export function towerPlan(game: Castle): Plan {
  const towers = [...game.rooms.entries()].filter(([, { zone }]) => zone === 'tower');
  const all = Array.from({ length: Math.max(game.towers, towers.length) }, (_, count) => rectOf(count));
  const spots: Spot[] = [];
  const places = towers.map(([at, room], count): MapPlace => {
    const rect = all[count]!;
    const stair: Square = [rect.x + 3, rect.y + 5];
    const below = room.ways[0]?.to ?? (game.rooms[room.from ?? -1]?.zone.startsWith('tier') ? room.from : undefined);
    const words = below === undefined ? 'Down' : `Down to ${below + 1}`;
    spots.push({ kind: 'down', at: middleOf([stair[0] + 1, stair[1]]), label: words, place: String(at) });
    const place = roomPlace(room, at, { rect, shape: 'round', heading: 0, clear: [stair, [stair[0] + 1, stair[1]]] });
    return {
      ...place,
      joins: () => `Stairs: ${words.toLowerCase()}.`,
      things: () => [...place.things!(), { kind: 'stairs', at: middleOf(stair), heading: 0 }],
      ink: () => ({ floors: place.outlines().map(closed) }),
    };
  });
  const roof = [0, 2, 1, 3].map((count) => rectMiddle(rectOf(count)));
  return {
    ...GRIDDED,
    wall: 2.4,
    name: 'the towers',
    places,
    spots,
    signs: [],
    here: towers.some(([at]) => at === game.here) ? String(game.here) : undefined,
    bounds: boundsOf([...all, rectOf(0), rectOf(1)].flatMap((rect) => Object.values(rectBounds(rect)))),
    scenery: () => ({
      below: [
        { d: closed(roof), fill: 'sand' },
        { d: ridgesOf(roof), line: 'ink', pen: 0.8 },
        ...battlements(roof),
        ...all.flatMap((rect) => turret(rectMiddle(rect), 21.5)),
        ...all.slice(towers.length).map((rect) => ({ d: closed(outlineOf(rect, 'round')), fill: 'depth' as const })),
      ],
    }),
  };
}
