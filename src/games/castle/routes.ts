// How the rooms join up. Stairs and the door of the keep always lead to one place, and only stairs change floor.
import type { Library } from 'rollbook/game';
import { floorNames, GROUND, isExplored, isIndoors, roomHere, towersLeft, unseen } from './castle.ts';
import type { Castle, Room, Way } from './castle.ts';

/** The way that the main button takes. If it is `hidden`, these stairs have first to be found. */
export type Route = Way & { hidden?: boolean };

export const stairsIn = (room: Room): Way[] =>
  isIndoors(room.zone) ? room.ways.filter(({ zone, floor }) => floor !== room.floor && isIndoors(zone)) : [];

/** The ways from here that lead to one place. Any other door opens on a new room. */
function passagesOf(game: Castle): Way[] {
  const room = roomHere(game);
  if (!room || room.zone === 'bailey') return game.entrance ? [game.entrance] : [];
  return room.zone === 'tower' ? room.ways : stairsIn(room);
}

/** The stairs or entrance that this way goes by, if it does. */
export function passageFor(game: Castle, { zone, floor, to }: Way): Way | undefined {
  const like = passagesOf(game).filter((one) => one.zone === zone && one.floor === floor);
  return like.find((one) => one.to === to) ?? like[0];
}

/** Records that a passage from the room `from` has led here. Stairs then lead back as well. */
export function linked(game: Castle, passage: Way, from: number | undefined): Castle {
  const to = game.here;
  const taken = (way: Way) => (way === passage ? { ...way, to } : way);
  const origin = game.rooms[from ?? -1];
  const back = origin && isIndoors(origin.zone) ? [{ zone: origin.zone, floor: origin.floor, to: from }] : [];
  const rooms = game.rooms.map((room, at) => {
    if (at === from) return { ...room, ways: room.ways.map(taken) };
    return at === to ? { ...room, ways: [...room.ways, ...back] } : room;
  });
  return { ...game, rooms, entrance: game.entrance && taken(game.entrance) };
}

/** Where a way comes out on a floor that has no rooms left: in its own tier if it can, and where ways are fewest. */
export function landingOn({ rooms }: Castle, { zone, floor }: Way): number {
  const onFloor = [...rooms.entries()].filter(([, room]) => room.floor === floor && isIndoors(room.zone));
  const inTier = onFloor.filter(([, room]) => room.zone === zone);
  return (inTier.length > 0 ? inTier : onFloor).toSorted(([, a], [, b]) => a.ways.length - b.ways.length)[0]![0];
}

/** The set room that a way names, wherever it has been seen, or −1. */
export const namedRoom = ({ rooms }: Castle, { zone, row }: Way): number =>
  rooms.findIndex((room) => room.zone === zone && room.row === row);

export const isFull = (game: Castle, { zone, floor }: Way): boolean => isIndoors(zone) && isExplored(game, floor);

/** The ways out of this room, each place once. A door to a set room is shut if that room cannot be on this floor. */
export function waysOut(game: Castle): Way[] {
  const room = roomHere(game);
  if (!room) return [];
  if (room.zone === 'bailey') return passagesOf(game);
  return room.ways.slice(1).filter((way, at, all) => {
    if (way.to !== undefined) return all.findIndex(({ to }) => to === way.to) === at;
    if (way.floor !== room.floor) return true;
    const named = game.rooms[namedRoom(game, way)];
    return named ? named.floor === room.floor : !isFull(game, way);
  });
}

/** Those of them that open on a new room of this floor. */
export function sideDoors(game: Castle): Way[] {
  const room = roomHere(game);
  if (!room || !isIndoors(room.zone)) return [];
  return waysOut(game).filter(
    (way) => isIndoors(way.zone) && way.floor === room.floor && way.to === undefined && namedRoom(game, way) < 0,
  );
}

/** Stairs that have been seen from one floor to the next. */
function joins({ rooms }: Castle, lower: number): boolean {
  return rooms.some((room) => stairsIn(room).some(({ floor }) => Math.min(floor, room.floor) === lower));
}

/** The nearest floor with rooms left, taking first those that known stairs reach. */
function floorToSeek(game: Castle, from: number, library: Library): number | undefined {
  const floors = [...floorNames(library).keys()];
  const open = floors
    .filter((floor) => !isExplored(game, floor))
    .toSorted((a, b) => Math.abs(a - from) - Math.abs(b - from) || b - a);
  const isReached = (floor: number) =>
    floors.slice(Math.min(floor, from), Math.max(floor, from)).every((lower) => joins(game, lower));
  return open.find(isReached) ?? open[0];
}

/** The next step towards the floor above or below: by stairs here, or back to a room that has some. */
function towards(game: Castle, room: Room, floor: number): Route {
  const stairsOf = (one: Room) => (one.floor === room.floor ? stairsIn(one).filter((way) => way.floor === floor) : []);
  const [stairs] = stairsOf(room);
  if (stairs) return stairs;
  const to = game.rooms.findLastIndex((one) => stairsOf(one).length > 0);
  return to < 0 ? { zone: room.zone, floor, hidden: true } : { zone: game.rooms[to]!.zone, floor: room.floor, to };
}

/** How many of its places are passed on the way to a villain's keep. */
const LAIR_BAILEY = 2;

/** The way on from here, until every room and tower of the keep has been seen. */
export function onward(game: Castle, library: Library): Route | undefined {
  const room = roomHere(game);
  const ways = room?.ways ?? [{ zone: 'bailey', floor: GROUND }];
  const way = ways[0] ?? game.entrance ?? { zone: 'tier-1', floor: GROUND };
  if (way.zone === 'bailey') {
    const left = [...unseen(game, 'bailey', 'rolled', library), ...unseen(game, 'bailey', 'set', library)];
    const isCrossed = left.length === 0 || (game.isLair && game.rooms.length >= LAIR_BAILEY);
    return isCrossed && game.entrance ? game.entrance : way;
  }
  if (!room || !isIndoors(room.zone) || !isExplored(game, room.floor)) return way;
  const floor = floorToSeek(game, room.floor, library);
  if (floor !== undefined) return towards(game, room, room.floor + Math.sign(floor - room.floor));
  return towersLeft(game) > 0 ? { zone: 'tower', floor: room.floor } : undefined;
}
