// A map as rows of characters, one for each 5 ft. square.
import { isObstacle, middleOf, placeAt, spanning, squaresOf, squaresUnder, walkable, type Square } from 'rollbook/game';
import { wayRect } from './layout.ts';
import { planOf } from './plan.ts';
import { storyPointsOn, type Site } from './site.ts';

/** A square can be entered if its middle is drawn as floor, nothing fills it, and there is a way to it. */
export function squaresOn(site: Site, storyPoints: number) {
  const plan = planOf(site, storyPoints, []);
  const obstacles = site.rooms.flatMap(({ things }) => things.filter(({ kind }) => isObstacle(kind)));
  const filled = new Set(obstacles.flatMap(squaresUnder).map(String));
  const bare = [...site.rooms.map(({ rect }) => rect), ...site.ways.map(wayRect)]
    .flatMap(squaresOf)
    .filter((square) => !filled.has(String(square)) && placeAt(plan, middleOf(square)));
  const floor = walkable(bare, site.ways[0]!.start);
  const open = new Set(floor.map(String));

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
