// A map as rows of characters, one for each 5 ft. square.
import { floorOf, isObstacle, spanning, squaresOf, squaresUnder, type Square } from 'rollbook/game';
import { wayRect } from './layout.ts';
import { storyPointsOn, type Site } from './site.ts';

export function squaresOn(site: Site, storyPoints: number) {
  const floor = [
    ...site.rooms.flatMap(({ rect, shape }) => floorOf(rect, shape)),
    ...site.ways.map(wayRect).flatMap(squaresOf),
  ];
  const obstacles = site.rooms.flatMap(({ things }) => things.filter(({ kind }) => isObstacle(kind)));
  const open = new Set(floor.map(String));
  for (const square of obstacles.flatMap(squaresUnder)) open.delete(String(square));

  // With a border of rock.
  const span = spanning(...floor);
  const [left, top] = [span.x - 1, span.y - 1];
  const rows = Array.from({ length: span.height + 2 }, (_, y) =>
    Array.from({ length: span.width + 2 }, (__, x) => (open.has(String([left + x, top + y])) ? '.' : '#')).join(''),
  );
  const place = ([x, y]: Square) => ({ x: x - left, y: y - top });
  return {
    rows,
    start: place(site.ways[0]!.start),
    boss: place(site.boss),
    storyPoints: storyPointsOn(site, storyPoints).map(({ square }) => place(square)),
  };
}
