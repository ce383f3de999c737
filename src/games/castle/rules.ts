import {
  Fault,
  headlineOf,
  marksOn,
  nameIn,
  nodeOn,
  rowName,
  tableIn,
  textOf,
  withMarks,
  withoutLinks,
  type Marks,
  type Result,
  type Rules,
  type Turn,
} from 'rollbook/game';
import {
  ENTRANCE,
  floorNames,
  isIndoors,
  LEVELS,
  roomHere,
  roomsOn,
  roomTable,
  sizeOf,
  towersLeft,
  unseen,
} from './castle.ts';
import type { Castle, Way } from './castle.ts';
import { detourTo } from './map/keep.ts';
import { MAP_TAGS, needsIn } from './needs.ts';
import { isFull, landingOn, linked, namedRoom, onward, passageFor, sideDoors } from './routes.ts';
import { entranceFrom, WAY_TABLES, waysFrom } from './ways.ts';

const APPROACH = 'castle/approach';
const OCCUPANTS = 'castle/occupants';
const GARRISON = 'castle/garrison';

export type CastleAction =
  /** `seen` is a value of `castle_seen`: what is already known of its size. */
  | { type: 'approach'; seen?: string }
  /** With no way, the way on. */
  | { type: 'go'; way?: Way }
  | { type: 'return'; room: number }
  | { type: 'another entrance' }
  | { type: 'abandoned'; abandoned: boolean }
  | { type: 'rooms'; floor: number; by: number }
  | { type: 'towers'; by: number };

const START: Castle = { size: 1, abandoned: false, towers: 0, floors: {}, rooms: [], marks: {} };

const valuesOf = ({ size, abandoned }: Castle) => ({
  castle_size: size,
  castle_state: abandoned ? 'abandoned' : 'inhabited',
});

function approached(seen: string, turn: Turn): Castle {
  for (const name of ['castle_moat', 'castle_inner_wall']) turn.set(name, 'no');
  const entrance = nodeOn(turn.table(APPROACH, { values: { castle_seen: seen } }), ENTRANCE);
  const game = {
    ...START,
    approach: turn.last,
    size: Number(turn.value('castle_size')),
    abandoned: turn.value('castle_state') === 'abandoned',
    towers: Number(turn.value('castle_towers')),
    moat: turn.value('castle_moat') === 'yes',
    innerWall: turn.value('castle_inner_wall') === 'yes',
    ...(turn.value('monsters_of') === 'a lair' && { isLair: true }),
  };
  return { ...game, entrance: entrance && entranceFrom(game, entrance, turn) };
}

function returned(game: Castle, at: number, turn: Turn): Castle {
  const room = game.rooms[at];
  if (!room) return game;
  turn.note(`Back to room ${at + 1}`, room.text);
  return { ...game, here: at };
}

/** Rolls under this castle's own marks. A table that has run out gives its set rooms, and then repeats. */
function rollRoom(game: Castle, { zone, row: chosen }: Way, turn: Turn): [Result, Marks] {
  const table = roomTable(game, zone);
  const runOut = unseen(game, zone, 'rolled', turn.library).length === 0;
  const name = chosen ?? (runOut ? unseen(game, zone, 'set', turn.library)[0] : undefined);
  const row = tableIn(turn.library, table).rows.findIndex((one) => rowName(one) === name);
  const elsewhere = marksOn(turn.state.marks, table);
  turn.mark(table, marksOn(game.marks, table));
  const result = turn.table(table, { row: row < 0 ? undefined : row, values: valuesOf(game) });
  const marks = withMarks(game.marks, table, marksOn(turn.state.marks, table));
  turn.mark(table, elsewhere);
  return [result, marks];
}

/** A floor's rooms are counted when it is first reached. */
function counted(game: Castle, { zone, floor }: Way, turn: Turn): Castle['floors'] {
  const name = floorNames(turn.library)[floor];
  if (!isIndoors(zone) || !name || game.floors[floor] !== undefined) return game.floors;
  turn.table(LEVELS, { row: floor, values: valuesOf(game), title: `Rooms: ${name}` });
  turn.aside(`Rooms, ${name}: ${turn.value('castle_rooms')}`);
  return { ...game.floors, [floor]: Number(turn.value('castle_rooms')) };
}

function inNewRoom(game: Castle, way: Way, turn: Turn): Castle {
  const { zone, floor } = way;
  const [result, marks] = rollRoom(game, way, turn);
  const ways = waysFrom(game, result, way, turn);
  const found = textOf(
    turn.table(game.isLair ? GARRISON : OCCUPANTS, { values: valuesOf(game), title: 'Who or what is there' }),
  );
  const text = `${textOf(withoutLinks(result, WAY_TABLES))} In it: ${found}`;
  const has = MAP_TAGS.on(result).map(({ name }) => name);
  const room = {
    name: headlineOf(result),
    text,
    zone,
    floor,
    row: nameIn(result, turn.library),
    ways,
    from: game.here,
    has,
    ...(sideDoors(game).some((door) => door.zone === zone && door.row === way.row) && { isAside: true as const }),
  };
  const after = {
    ...game,
    marks,
    floors: counted(game, way, turn),
    rooms: [...game.rooms, room],
    here: game.rooms.length,
  };
  const detour = detourTo(after);
  if (detour) turn.note('The map', detour);
  return after;
}

/** Takes a way that has not been taken before. */
function arrived(game: Castle, way: Way, turn: Turn): Castle {
  const { zone, floor } = way;
  const named = namedRoom(game, way);
  if (named >= 0 && (!isIndoors(zone) || game.rooms[named]!.floor === floor)) return returned(game, named, turn);

  const from = roomHere(game);
  const inside = from && isIndoors(from.zone);
  if (isFull(game, way)) {
    if (inside && from.floor === floor)
      throw new Fault('You have seen every room on this floor. Take the stairs, or give the floor more rooms.');
    return returned(game, landingOn(game, way), turn);
  }
  if (zone === 'tower' && towersLeft(game) === 0) {
    const tower = game.rooms.findLastIndex((room) => room.zone === 'tower');
    if (inside) throw new Fault('You have seen every tower. Give the keep another to go on.');
    if (tower >= 0) return returned(game, tower, turn);
  }
  // A set room that is on another floor cannot be here too.
  return inNewRoom(game, named >= 0 ? { zone, floor } : way, turn);
}

function gone(game: Castle, way: Way, turn: Turn): Castle {
  const passage = passageFor(game, way);
  const known = way.to ?? passage?.to;
  if (known !== undefined) return returned(game, known, turn);
  const after = arrived(game, way, turn);
  return passage ? linked(after, passage, game.here) : after;
}

/** Every floor can be reached, so stairs that the dice never gave are in the last room searched. */
function withStairs(game: Castle, { zone, floor }: Way, turn: Turn): Castle {
  const room = roomHere(game)!;
  const words = `A search turns up a back stair, leading ${floor > room.floor ? 'up' : 'down'}.`;
  turn.note(room.name, words);
  const searched = { ...room, ways: [...room.ways, { zone, floor }] };
  return { ...game, rooms: game.rooms.with(game.here!, searched) };
}

function goneOn(game: Castle, turn: Turn): Castle {
  const route = onward(game, turn.library);
  if (!route) return game;
  return route.hidden ? withStairs(game, route, turn) : gone(game, route, turn);
}

export const castle: Rules<Castle, CastleAction> = {
  name: 'castle',
  tables: [APPROACH, OCCUPANTS, GARRISON, LEVELS, ...WAY_TABLES],
  needs: needsIn,
  ways: WAY_TABLES,
  start: START,
  reduce(game, action, turn) {
    if (action.type === 'approach') return approached(action.seen ?? 'any', turn);
    if (!game.approach) return game;
    switch (action.type) {
      case 'go':
        return action.way ? gone(game, action.way, turn) : goneOn(game, turn);
      case 'return':
        return returned(game, action.room, turn);
      case 'another entrance':
        return { ...game, entrance: entranceFrom(game, turn.table(ENTRANCE), turn) };
      case 'abandoned':
        return { ...game, abandoned: action.abandoned };
      case 'rooms': {
        const rooms = sizeOf(game, action.floor);
        if (rooms === undefined) return game;
        const least = Math.max(1, roomsOn(game, action.floor));
        return { ...game, floors: { ...game.floors, [action.floor]: Math.max(least, rooms + action.by) } };
      }
      case 'towers':
        return { ...game, towers: Math.max(0, game.towers + action.by) };
    }
  },
};
