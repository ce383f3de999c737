import {
  ahead,
  distance,
  headlineOf,
  lettered,
  partway,
  textOf,
  withoutLinks,
  type Pose,
  type Result,
  type Turn,
} from 'rollbook/game';
import { DESTINATIONS, SHAPES, type Area, type Cavern, type Exit, type Mark } from './cavern.ts';
import { onWall } from './geometry.ts';
import { doorways, placed } from './layout.ts';
import { hollowAtOnce, SHAPE_TAGS, START_TAGS, TUNNEL_TAGS, TURN_TAGS } from './needs.ts';
import { hollowed, marksOf, openingsIn, passage, type Opening, type Passage } from './survey.ts';

export const START = 'cavern/start';
const WAYS_OUT = 'cavern/ways-out';

/** The tables that the screen's own buttons lead to. */
export const WAY_TABLES = [WAYS_OUT, ...DESTINATIONS.map((name) => `cavern/${name}`)];

type Way = Omit<Exit, 'id' | 'from'>;

const wordsOf = (result: Result) => textOf(withoutLinks(result, WAY_TABLES));
const way = ({ to, down, hard }: Opening, { at, heading }: Pose): Way => ({ to, down, hard, at, heading });

const withExits = (game: Cavern, ways: Way[]): Cavern => ({
  ...game,
  exits: [...game.exits, ...lettered(ways, game.here, game.exits)],
});

const withArea = (game: Cavern, area: Area, ways: Way[]): Cavern =>
  withExits({ ...game, areas: [...game.areas, area], here: game.areas.length }, ways);

function sideOf(path: Area['path'], share: number, turn = 90): Pose {
  const { at, heading } = partway(path, share);
  return { at, heading: Math.round(heading + turn) };
}

/** A tunnel's ways on: its far end, then its branches, then any hole in its wall or floor. */
function waysAlong(result: Result, { path, end, branches }: Passage): Way[] {
  const openings = openingsIn(result);
  const onward = openings.find(({ aside, to }) => !aside && to !== 'below');
  const side = TUNNEL_TAGS.has(result, 'branch right') ? -90 : 90;
  return [
    ...(onward ? [way(onward, end)] : []),
    ...branches.map((pose): Way => ({ to: 'tunnel', ...pose })),
    ...openings.filter((one) => one !== onward).map((one) => way(one, sideOf(path, 0.6, side))),
  ];
}

/** The foot of a sinkhole, which is entered from above. */
function shaft({ at, heading }: Pose) {
  const middle = ahead(at, heading, 6);
  return { path: [at, middle], hollow: { shape: 'circle' as const, width: 26, at: middle, heading } };
}

export function entered(turn: Turn): Cavern {
  const result = turn.table(START);
  const mouth: Pose = { at: [0, 0], heading: 0 };
  const isShaft = START_TAGS.has(result, 'sinkhole');
  const cave = isShaft
    ? shaft(mouth)
    : START_TAGS.has(result, 'cave')
      ? hollowed('irregular', 24, mouth, 0)
      : undefined;
  const ground = cave ?? { path: passage([], mouth, 0).path };
  const entrance: Mark = { ...mouth, kind: isShaft ? 'sinkhole' : 'entrance', label: 'Entrance' };
  const marks = [entrance, ...marksOf(result, ground)];
  const end = cave ? onWall(cave.hollow, 0) : partway(ground.path, 1);
  const area = { name: headlineOf(result), text: wordsOf(result), level: 1, ...ground, marks };
  return withArea(
    { areas: [], exits: [], here: 0 },
    area,
    openingsIn(result).map((one) => way(one, end)),
  );
}

export function chamber(game: Cavern, exit: Exit, turn: Turn): Cavern {
  const result = turn.table('cavern/chamber');
  const [shape, width] = [SHAPES.find((one) => SHAPE_TAGS.has(result, one)), Number(turn.value('cavern_width'))];
  const out = turn.table(WAYS_OUT);
  turn.aside(turn.last.text);
  const ground = placed(game, exit, (start, neck) => hollowed(shape ?? 'irregular', width, start, neck));
  const openings = [...openingsIn(out), ...openingsIn(result)];
  const doors = doorways(game, ground.level, ground.hollow, openings.length);
  const name = `${headlineOf(result)} chamber, ${width} ft.`;
  const area = { name, text: wordsOf(result), from: exit.from, ...ground, marks: marksOf(result, ground) };
  return withArea(
    game,
    area,
    openings.map((one, at) => way(one, doors[at]!)),
  );
}

export function chasm(game: Cavern, exit: Exit, turn: Turn): Cavern {
  const result = turn.table('cavern/chasm');
  const width = Number(turn.value('cavern_gap'));
  const ground = placed(game, exit, (start, neck) => hollowed('chasm', width, start, neck));
  const { hollow } = ground;
  const ways = openingsIn(result).map((one) =>
    way(one, onWall(hollow, hollow.heading + (one.down ? 90 : one.aside ? -90 : 0))),
  );
  return withArea(
    game,
    { name: `Chasm, ${width} ft.`, text: wordsOf(result), from: exit.from, ...ground, marks: [] },
    ways,
  );
}

export function tunnel(game: Cavern, exit: Exit, turn: Turn): Cavern {
  const result = turn.table('cavern/tunnel');
  const hollow = hollowAtOnce(result);
  if (hollow) return { chamber, chasm }[hollow](game, exit, turn);
  const tags = [...TUNNEL_TAGS.on(result), ...(TUNNEL_TAGS.has(result, 'hairpin') ? TURN_TAGS.within(result) : [])];
  const walked = placed(game, exit, (start, neck) => passage(tags, start, neck));
  const { path, level } = walked;
  const area = { name: headlineOf(result), text: wordsOf(result), level, from: exit.from, path };
  return withArea(game, { ...area, marks: marksOf(result, area) }, waysAlong(result, walked));
}

/** A way that the player has found or made, where the wall has most room. */
export function withAddedExit(game: Cavern): Cavern {
  const area = game.areas[game.here];
  if (!area) return game;
  const { path, hollow, level } = area;
  const poses = hollow
    ? doorways(game, level, hollow, 7)
    : [0.5, 0.9].flatMap((at) => [sideOf(path, at), sideOf(path, at, -90)]);
  const taken = [...game.exits.map(({ at }) => at), ...game.areas.map((one) => one.path[0]!)];
  const room = ({ at, heading }: Pose) => Math.min(...taken.map((one) => distance(one, ahead(at, heading, 10))));
  return withExits(game, [{ to: 'tunnel', ...poses.toSorted((a, b) => room(b) - room(a))[0]! }]);
}
