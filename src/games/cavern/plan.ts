import {
  ahead,
  bearing,
  boundsOf,
  closed,
  joined,
  meet,
  once,
  openEnd,
  partway,
  listing,
  type Bounds,
  type Ink,
  type MapPlace,
  type Plan,
  type Pose,
  type Spot,
} from 'rollbook/game';
import { levelsOf, nextExit, type Cavern, type Exit } from './cavern.ts';
import { BORE, wallOf } from './geometry.ts';
import { inkOf, wallsOf } from './ink.ts';

/** How far an exit is drawn, in feet. */
const OPEN_END = 11;

/** Where an exit meets the wall. A tunnel's exits are kept on its middle line. */
const doorOf = ({ areas }: Cavern, { from, at, heading }: Exit): Pose => ({
  at: areas[from]!.hollow ? at : ahead(at, heading, BORE - 1),
  heading,
});

function placeOf(game: Cavern, at: number): MapPlace {
  const area = game.areas[at]!;
  const { name, text, path, hollow, from, marks } = area;
  const outlines = once(() => wallsOf(area));
  const edge = [...path, ...(hollow ? wallOf(hollow, 12).map((pose) => pose.at) : [])];
  const { least, most } = boundsOf(edge);
  const open = once(() => game.exits.filter((exit) => exit.from === at));
  function ends(): Pose[] {
    const doors = open().flatMap((exit) => (exit.hard ? [] : doorOf(game, exit)));
    const heading = bearing(path[1]!, path[0]!);
    return marks[0]?.kind === 'entrance' ? [...doors, { at: ahead(path[0]!, heading, 3), heading }] : doors;
  }
  const ways = () => [
    ...game.areas.flatMap((other, number) => (number === from || other.from === at ? `area ${number + 1}` : [])),
    ...open().map(({ id }) => `exit ${id}`),
  ];
  return {
    id: String(at),
    number: String(at + 1),
    name,
    text,
    joins: () => listing('Leads to', ways()),
    heart: hollow?.at ?? partway(path, 0.22, 5).at,
    bounds: { least: [least[0] - 7, least[1] - 7], most: [most[0] + 7, most[1] + 7] },
    narrow: !hollow,
    outlines,
    ink: once(() => joined([inkOf(area, outlines()), ...ends().map((end) => openEnd(end, BORE - 1, OPEN_END))])),
  };
}

/** A level's marks, the latest first, with one at each end of every way between levels. */
function spotsOn({ areas }: Cavern, level: number): Spot[] {
  return areas
    .flatMap((area, at): Spot[] => {
      const above = areas[area.from ?? at]!.level;
      const marks = area.level === level ? area.marks.map((mark) => ({ ...mark, place: String(at) })) : [];
      if (above === area.level) return marks;
      const way = { at: area.path[0]!, place: String(above === level ? area.from : at) };
      if (above === level) return [{ ...way, kind: 'down', label: `To ${at + 1}, level ${area.level}` }];
      return area.level === level
        ? [...marks, { ...way, kind: 'up', label: `To ${area.from! + 1}, level ${above}` }]
        : [];
    })
    .toReversed();
}

function traceOf(places: MapPlace[], view: Bounds): Ink {
  const walls = places.filter(({ bounds }) => meet(bounds, view)).flatMap((place) => place.outlines().map(closed));
  return {
    below: [
      ...walls.map((d) => ({ d, line: 'faint' as const, pen: 2.4 })),
      ...walls.map((d) => ({ d, fill: 'rock' as const })),
    ],
  };
}

export function plansOf(game: Cavern): Plan[] {
  const places = game.areas.map((_, at) => placeOf(game, at));
  const on = (level: number) => places.filter((_, at) => game.areas[at]!.level === level);
  const next = nextExit(game);
  return levelsOf(game).map((level) => ({
    name: `level ${level}`,
    places: on(level),
    here: game.areas[game.here]!.level === level ? String(game.here) : undefined,
    spots: spotsOn(game, level),
    signs: game.exits
      .filter(({ from }) => game.areas[from]!.level === level)
      .map((exit) => ({
        id: exit.id,
        at: ahead(doorOf(game, exit).at, exit.heading, exit.hard ? 2 : OPEN_END),
        heading: exit.heading,
        next: exit === next,
      })),
    scenery: (view) => traceOf(on(level - 1), view),
    unit: 'ft.',
    square: 10,
    scale: 1.5,
    margin: 27,
    note: level > 1 ? 'A faint outline is the level above.' : undefined,
  }));
}
