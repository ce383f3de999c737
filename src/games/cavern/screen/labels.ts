import type { Cavern, Hollow, Point } from '../cavern.ts';
import { ahead, along, bearing, distance, reach } from '../geometry.ts';
import { doorOf, heartOf, isOn, Lettering, onFrame, onGround, type Frame } from './frame.ts';
import { OPEN_END } from './ink.ts';
import { signWidth, type SymbolName } from './Symbols.tsx';

interface Spot {
  kind: SymbolName;
  label: string;
  at: Point;
  heading: number;
  /** The area that it is in. */
  area: number;
}

/** The height of a label, in pixels. */
const LINE = 14;

type Label = Spot & { width: number; words?: Point };

/** A level's marks, the latest first, with one at each end of every way between levels. */
function spotsOn({ areas }: Cavern, level: number): Spot[] {
  return areas
    .flatMap((area, at): Spot[] => {
      const above = areas[area.from ?? at]!.level;
      const way = { at: area.path[0]!, heading: bearing(area.path[0]!, area.path[1]!) };
      const marks = area.level === level ? area.marks.map((mark) => ({ ...mark, area: at })) : [];
      if (above === area.level) return marks;
      if (above === level)
        return [{ ...way, area: area.from!, kind: 'down', label: `To ${at + 1}, level ${area.level}` }];
      return area.level === level
        ? [...marks, { ...way, area: at, kind: 'up', label: `To ${area.from! + 1}, level ${above}` }]
        : [];
    })
    .toReversed();
}

/** Places for words round a mark, this many pixels further off than the nearest. */
function beside([x, y]: Point, width: number, further: number): Point[] {
  const [across, down] = [width / 2 + 8 + further, LINE + further];
  return [0, down, -down]
    .flatMap((lower) => [across, -across, 0].map((right): Point => [x + right, y + lower]))
    .filter(([a, b]) => a !== x || b !== y);
}

/** Whether any part of a line of words, with its middle at this pixel, lies over a hollow. */
function isOver(hollow: Hollow, [x, y]: Point, width: number, frame: Frame): boolean {
  const ends: Point[] = [
    [x - width / 2, y],
    [x + width / 2, y],
  ];
  return along(ends, 6).some(({ at }) => {
    const point = onGround(frame, at);
    return distance(point, hollow.at) < reach(hollow, bearing(hollow.at, point)) + LINE / 2 / frame.scale;
  });
}

/** Where a level's numbers, signs and labels go, in pixels. Words that find no room are left to the key. */
export function labelsOf(game: Cavern, level: number, frame: Frame) {
  const lettering = new Lettering(frame);
  const placed = (at: Point) => onFrame(frame, at);
  const areas = [...game.areas.entries()].filter(([, area]) => area.level === level);
  const standing = areas.find(([at]) => at === game.here)?.[1];
  const here = standing && placed(heartOf(standing));
  if (here) lettering.keep(here, 24, 24);
  lettering.keep([60, frame.height - 14], 120, 28);

  const signs = game.exits
    .filter(({ from, at }) => game.areas[from]!.level === level && isOn(frame, at))
    .map((exit) => {
      const { id, heading } = exit;
      const door = placed(doorOf(game, exit).at);
      const places = [0, 30, -30, 70, -70].flatMap((turn) =>
        [13, 26].map((pixels) => ahead(door, heading + turn, (exit.hard ? 2 : OPEN_END) * frame.scale + pixels)),
      );
      return { id, at: lettering.find(places, signWidth(id) + 4, 22) ?? door };
    });
  const numbers = areas.flatMap(([at, area]) => {
    if (at === game.here) return [];
    const place = lettering.find([placed(heartOf(area))], String(at + 1).length * 6.5, 11);
    return place ? { number: at + 1, at: place } : [];
  });
  const spots = spotsOn(game, level)
    .filter(({ at }) => isOn(frame, at))
    .map((spot) => ({ ...spot, at: placed(spot.at) }));
  for (const { at } of spots) lettering.keep(at, 11, 11);
  // Words keep off the passages, which are too narrow to be seen under them.
  for (const [, { path }] of areas) {
    for (const { at } of along(path, 8))
      if (isOn(frame, at)) lettering.keep(placed(at), 10 * frame.scale, 10 * frame.scale);
  }
  const marks = spots.map((spot): Label => ({ ...spot, width: spot.label.length * 5.2 + 4 }));
  // Every mark has its pick of the near places before any takes a far one.
  for (const further of [0, 8, 16, 30]) {
    for (const mark of marks.filter(({ words }) => !words)) {
      // Words in another chamber would be read as belonging to it.
      const others = areas.flatMap(([at, { hollow }]) => (hollow && at !== mark.area ? hollow : []));
      const places = beside(mark.at, mark.width, further).filter(
        (place) => !others.some((hollow) => isOver(hollow, place, mark.width, frame)),
      );
      mark.words = lettering.find(places, mark.width, LINE);
    }
  }
  return { here, signs, numbers, marks };
}
