import { headlineOf, nodeOn, rowName, tableIn, type Library, type Line, type Marks } from 'rollbook/game';

export const LEVELS = 'castle/rooms-per-level';
export const ENTRANCE = 'castle/entrance';

/** Each is rolled by the table `castle/<zone>`. */
export const ZONES = ['bailey', 'tier-1', 'tier-2', 'tier-3', 'tower'] as const;
export type Zone = (typeof ZONES)[number];

/** Floors are numbered as the rows of Rooms per Level, from the basement up. */
export const GROUND = 1;

export interface Way {
  zone: Zone;
  floor: number;
  /** The set room that it leads to, by the name of its row. */
  row?: string;
  /** For stairs or an entrance that has been taken, the room that it led to. */
  to?: number;
}

export interface Room {
  name: string;
  text: string;
  zone: Zone;
  /** For a tower, the floor that its stair comes down to. */
  floor: number;
  /** The name that its row was compiled with, which outlasts a change to the rows around it. */
  row: string;
  /** The first is the way on. Any others are stairs, or doors to a neighbour. With none, you are at the keep's door. */
  ways: Way[];
  /** The room that it was first entered from, and its row's tags for the map. The first release kept neither. */
  from?: number;
  has?: string[];
  /** It was entered by a side door, not by the way on. */
  isAside?: true;
}

export interface Castle {
  approach?: Line;
  size: number;
  abandoned: boolean;
  towers: number;
  moat?: boolean;
  innerWall?: boolean;
  /** It is an adventure's lair, so the villain's minions hold it and the way on is into the keep. */
  isLair?: boolean;
  /** Where the door into the keep leads. */
  entrance?: Way;
  /** How many rooms each floor has, by its number, once it has been reached. */
  floors: Record<number, number>;
  rooms: Room[];
  here?: number;
  /** The rooms rolled here, so that no other castle counts them as repeats. */
  marks: Marks;
}

export const roomTable = ({ size }: Pick<Castle, 'size'>, zone: Zone): string =>
  zone === 'tower' ? 'castle/tower' : `castle/size-${size}/${zone}`;

export const isIndoors = (zone: Zone): boolean => zone !== 'bailey' && zone !== 'tower';

export const floorNames = (library: Library): string[] => tableIn(library, LEVELS).rows.map(({ label }) => label);

export const roomHere = ({ rooms, here }: Castle): Room | undefined => rooms[here ?? -1];

export const roomsOn = ({ rooms }: Castle, floor: number): number =>
  rooms.filter((room) => room.floor === floor && isIndoors(room.zone)).length;

/** How many rooms a floor has, once it has been reached. A castle of the first release may have outgrown its count. */
export const sizeOf = (game: Castle, floor: number): number | undefined =>
  game.floors[floor] === undefined ? undefined : Math.max(game.floors[floor], roomsOn(game, floor));

export const isExplored = (game: Castle, floor: number): boolean =>
  roomsOn(game, floor) >= (game.floors[floor] ?? Infinity);

export const towersLeft = ({ towers, rooms }: Castle): number =>
  Math.max(0, towers - rooms.filter(({ zone }) => zone === 'tower').length);

/** The names of the rows of a zone's table that have not been seen: those that are rolled, or the set rooms. */
export function unseen(game: Castle, zone: Zone, kind: 'rolled' | 'set', library: Library) {
  return tableIn(library, roomTable(game, zone)).rows.flatMap((row) => {
    const name = rowName(row);
    const seen = game.rooms.some((room) => room.zone === zone && room.row === name);
    return seen || Boolean(row.pick) !== (kind === 'set') ? [] : name;
  });
}

/** Such as "Medium castle, half ruined". */
export function castleName({ approach }: Castle): string | undefined {
  if (!approach) return undefined;
  const [size, condition] = ['castle/size', 'castle/condition'].map((table) => nodeOn(approach.roll!.result, table));
  return `${size ? headlineOf(size) : 'A'} castle${condition ? `, ${headlineOf(condition).toLowerCase()}` : ''}`;
}
