import type { Library, Plan } from 'rollbook/game';
import { floorNames, isIndoors, roomHere, type Castle } from '../castle.ts';
import { isFull, onward, sideDoors, stairsIn } from '../routes.ts';
import { baileyPlan } from './bailey.ts';
import { floorPlan, type Signs } from './floors.ts';
import { layoutOf } from './keep.ts';
import { towerPlan } from './towers.ts';

/** The ways from here that can be tapped on the map. */
export function signsOf(game: Castle, library: Library): Signs {
  const room = roomHere(game);
  if (!room) return {};
  if (!isIndoors(room.zone)) return room.zone === 'bailey' ? { Keep: game.entrance } : {};
  const next = onward(game, library);
  const isNew =
    next && isIndoors(next.zone) && next.floor === room.floor && next.to === undefined && !isFull(game, next);
  return {
    On: isNew ? next : undefined,
    Side: sideDoors(game)[0],
    Up: stairsIn(room).find(({ floor }) => floor > room.floor),
    Down: stairsIn(room).find(({ floor }) => floor < room.floor),
  };
}

/** The bailey, each floor that has been reached, and the towers. */
export function plansOf(game: Castle, library: Library): Plan[] {
  if (!game.approach) return [];
  const [laid, ways] = [layoutOf(game), signsOf(game, library)];
  const floors = [...new Set([...laid.keys()].map((at) => game.rooms[at]!.floor))].toSorted((a, b) => a - b);
  const nameOf = (floor: number) => `the ${floorNames(library)[floor]?.toLowerCase() ?? `floor numbered ${floor}`}`;
  return [
    baileyPlan(game, ways),
    ...floors.map((floor) => floorPlan(game, laid, floor, nameOf(floor), ways)),
    ...(game.rooms.some(({ zone }) => zone === 'tower') ? [towerPlan(game)] : []),
  ];
}
