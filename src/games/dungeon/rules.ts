import {
  distance,
  Fault,
  headlineOf,
  marksOn,
  nodeOn,
  partsIn,
  tableIn,
  textOf,
  withoutLinks,
  type Result,
  type Rules,
  type Turn,
} from 'rollbook/game';
import { ELEMENT_TABLES, throwSix, withTurned, type Colours, type TurnDie } from '../6d12/dice.ts';
import { changed, doorwayMiddle, opened, withArea, withExits } from './areas.ts';
import { hasLastRoom, nextExit, roomsIn, TABLES, WAY_TABLES, type Dungeon, type Exit } from './dungeon.ts';
import { freeWall, runsInto } from './layout.ts';
import { AREA_TAGS, DOOR_TAGS, NEEDS, STAIR_TAGS } from './needs.ts';
import { destinationsIn, findsIn, landingOf, surveyOf } from './survey.ts';

export type DungeonAction =
  /** With no `size`, the number of rooms is rolled. */
  | { type: 'enter'; sixDice?: boolean; size?: number }
  /** With no exit, the next one. The 6d12 method needs the `colours` of the dice. */
  | { type: 'explore'; exit?: string; colours: Colours }
  | { type: 'return'; area: number }
  | { type: 'search' }
  | { type: 'close exit'; exit: string }
  | { type: 'six dice'; on: boolean }
  | TurnDie;

const ROOM = 'dungeon/room';
const CONTENTS = 'Contents';
/** The middle of the roll, for a table of the player's own that gives no count. */
const USUAL_SIZE = 7;

const START: Dungeon = { areas: [], exits: [], here: 0, size: USUAL_SIZE, seen: [] };

/** As a sentence, since a row's last column may have no full stop. */
const wordsOf = (result: Result) => textOf(withoutLinks(result, WAY_TABLES)).replace(/(?<=[\p{L}\d])$/u, '.');

function entered({ sixDice, size }: Extract<DungeonAction, { type: 'enter' }>, turn: Turn): Dungeon {
  turn.set('dungeon_rooms', USUAL_SIZE);
  const start = turn.table(size === undefined ? TABLES.start : TABLES.entrance);
  const way = nodeOn(start, TABLES.entrance) ?? start;
  const game = { ...START, size: size ?? Number(turn.value('dungeon_rooms')), ...(sixDice && { sixDice }) };
  const outside: Exit = { id: '', from: -1, to: 'passage', start: [0, 0], heading: 0, width: 2 };
  return withArea(
    game,
    outside,
    { kind: 'entrance', name: 'Entrance', text: wordsOf(way), survey: landingOf(way) },
    turn,
  );
}

function atDoor(game: Dungeon, exit: Exit, turn: Turn): Dungeon {
  const result = turn.table('dungeon/door');
  const door = DOOR_TAGS.on(result)[0]?.name ?? 'door';
  // A door that led to a door would never be opened.
  const to = destinationsIn(result).findLast((one) => one !== 'door') ?? 'room';
  const exits = game.exits.map((one) => (one.id === exit.id ? { ...exit, to, door } : one));
  const words = `Door ${exit.id}: ${wordsOf(result)}`;
  return changed({ ...game, exits, here: exit.from }, exit.from, ({ text }) => ({ text: `${text} ${words}` }));
}

/** The mapped place that is nearest an exit, other than the one that it leaves. */
function nearestTo({ areas }: Dungeon, { from, start }: Exit): number | undefined {
  const others = [...areas.keys()].filter((at) => at !== from && areas[at]!.level === areas[from]!.level);
  return others.toSorted((a, b) => distance(areas[a]!.heart, start) - distance(areas[b]!.heart, start))[0];
}

function inPassage(game: Dungeon, exit: Exit, turn: Turn): Dungeon {
  const result = turn.table('dungeon/passage');
  const loops = AREA_TAGS.has(result, 'loops back');
  const ways = loops || AREA_TAGS.has(result, 'secret') ? { door: 'secret door' as const } : {};
  const survey = surveyOf(result, 'passage');
  const found = {
    kind: 'passage' as const,
    name: 'Passage',
    text: wordsOf(result),
    finds: findsIn([result], [result]),
  };
  const after = withArea(game, exit, { ...found, survey, ways }, turn);
  const panel = (one: Exit) => (loops && one.from === after.here ? { ...one, onto: nearestTo(after, one) } : one);
  return { ...after, exits: after.exits.map(panel) };
}

/** By the room's own link to the contents table, which carries its modifier. */
function rollContents({ landing }: Result, turn: Turn): Result {
  const cells = tableIn(turn.library, ROOM).rows[landing?.row ?? -1]?.cells ?? [];
  const part = cells
    .flatMap((cell) => partsIn(cell))
    .find((one) => one.kind === 'reference' && one.table === TABLES.contents);
  return part?.kind === 'reference'
    ? turn.request({ part }, CONTENTS)
    : turn.table(TABLES.contents, { title: CONTENTS });
}

function inRoom(game: Dungeon, exit: Exit, colours: Colours, turn: Turn): Dungeon {
  if (roomsIn(game) >= game.size && !hasLastRoom(game)) {
    const last = turn.table(turn.value('monsters_of') === 'a lair' ? TABLES.villains : TABLES.last);
    const found = { name: headlineOf(last), text: wordsOf(last), survey: surveyOf(last, 'room') };
    return withArea(game, exit, { ...found, kind: 'last room', finds: ['boss'] }, turn);
  }
  const elsewhere = marksOn(turn.state.marks, ROOM);
  const without = tableIn(turn.library, ROOM).columns?.some(({ label }) => label === CONTENTS) ? [CONTENTS] : undefined;
  turn.mark(ROOM, game.seen);
  const room = turn.table(ROOM, { without, title: `Room ${roomsIn(game) + 1}` });
  const seen = [...marksOn(turn.state.marks, ROOM)];
  turn.mark(ROOM, elsewhere);
  const contents = game.sixDice
    ? Object.values(throwSix(turn, colours, { area: 'standard room' }, game.turned))
    : [rollContents(room, turn)];
  const text = [room, ...contents].map(wordsOf).join(' ');
  const found = { name: headlineOf(room), text, survey: surveyOf(room, 'room'), finds: findsIn(contents) };
  return withArea({ ...game, seen }, exit, { ...found, kind: 'room' }, turn);
}

function onStairs(game: Dungeon, exit: Exit, turn: Turn): Dungeon {
  const result = turn.table('dungeon/stairs');
  const climb = STAIR_TAGS.has(result, 'up') ? -1 : 1;
  const survey = { ...landingOf(result), furniture: ['stairs' as const] };
  return withArea(
    game,
    exit,
    { kind: 'stairs', name: climb > 0 ? 'Way down' : 'Way up', text: wordsOf(result), survey, climb },
    turn,
  );
}

function joined(game: Dungeon, exit: Exit, to: number, length: number, turn: Turn): Dungeon {
  const area = game.areas[to]!;
  turn.note(`Back to area ${to + 1}`, `Exit ${exit.id} opens on a place that you have mapped. ${area.text}`);
  const marks =
    exit.onto === undefined
      ? []
      : [{ kind: 'feature' as const, at: doorwayMiddle(exit), label: `One way, to ${to + 1}` }];
  return changed({ ...opened(game, exit, length, marks), here: to }, to, ({ joins }) => ({
    joins: [...joins, exit.from],
  }));
}

function explored(game: Dungeon, exit: Exit, colours: Colours, turn: Turn): Dungeon {
  if (exit.to === 'door') return atDoor(game, exit, turn);
  if (exit.to === 'stairs') return onStairs(game, exit, turn);
  if (exit.onto !== undefined) return joined(game, exit, exit.onto, 1, turn);
  const met = runsInto(game, exit);
  if (met) return joined(game, exit, met.area, met.length, turn);
  return exit.to === 'room' ? inRoom(game, exit, colours, turn) : inPassage(game, exit, turn);
}

function searched(game: Dungeon, turn: Turn): Dungeon {
  // You search here first, and then back the way you came.
  for (const here of [game.here, ...[...game.areas.keys()].toReversed()]) {
    const doorway = game.areas[here] && freeWall(game, here);
    if (!doorway) continue;
    turn.note('A search', `An hour's work finds a hidden passage from area ${here + 1}.`);
    return withExits({ ...game, here }, [{ ...doorway, to: 'passage', door: 'secret door' }]);
  }
  throw new Fault('No wall has room for another way.');
}

export const dungeon: Rules<Dungeon, DungeonAction> = {
  name: 'dungeon',
  tables: [...Object.values(TABLES), ...WAY_TABLES, ...ELEMENT_TABLES],
  needs: NEEDS,
  ways: [...WAY_TABLES, TABLES.last],
  start: START,
  reduce(game, action, turn) {
    switch (action.type) {
      case 'enter':
        return entered(action, turn);
      case 'explore': {
        const exit = action.exit ? game.exits.find(({ id }) => id === action.exit) : nextExit(game);
        if (!exit) return game;
        const { turned: _, ...after } = explored(game, exit, action.colours, turn);
        return after;
      }
      case 'return': {
        const area = game.areas[action.area];
        if (area) turn.note(`Back to area ${action.area + 1}`, area.text);
        return area ? { ...game, here: action.area } : game;
      }
      case 'search':
        return searched(game, turn);
      case 'close exit':
        return { ...game, exits: game.exits.filter(({ id }) => id !== action.exit) };
      case 'six dice':
        return { ...game, sixDice: action.on };
      case 'turn die':
        return { ...game, turned: withTurned(game.turned, action) };
    }
  },
};
