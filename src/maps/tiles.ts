// A gridded map at one inch to the square, cut into pages.
import { ring } from './geometry.ts';
import { middleOf, SQUARE, squaresOf, type Square } from './grid.ts';
import { holds, type MapPlace } from './plan.ts';

/** The squares that fit on both Letter and A4. */
const PAGE = [7, 10] as const;

export interface Tile {
  /** Its column's letter and row's number: "B3". */
  name: string;
  column: number;
  row: number;
  /** In squares. */
  x: number;
  y: number;
  width: number;
  height: number;
}

function squaresIn(places: MapPlace[]): Square[] {
  const found = new Map<string, Square>();
  for (const place of places) {
    const { least, most } = place.bounds;
    const [x, y] = [Math.floor(least[0] / SQUARE), Math.floor(least[1] / SQUARE)];
    const rect = { x, y, width: Math.ceil(most[0] / SQUARE) - x, height: Math.ceil(most[1] / SQUARE) - y };
    for (const square of squaresOf(rect)) {
      if (ring(middleOf(square), 4, () => 2.4, 45).some((at) => holds(place, at))) found.set(String(square), square);
    }
  }
  return [...found.values()];
}

const letters = (column: number): string =>
  (column > 25 ? letters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

/** The fewest pages that hold these places, trying each offset either way up. A page with no floor is left out. */
export function tilesFor(places: MapPlace[]): Tile[] {
  const squares = squaresIn(places);
  const cuts = [PAGE, [PAGE[1], PAGE[0]]].flatMap(([width, height]) =>
    squaresOf({ x: 0, y: 0, width, height }).map(([left, top]) => {
      const pages = new Map<string, Square>();
      for (const [x, y] of squares) {
        const page: Square = [Math.floor((x - left) / width), Math.floor((y - top) / height)];
        pages.set(`${page[0]},${page[1]}`, page);
      }
      return { width, height, left, top, pages: [...pages.values()] };
    }),
  );
  const { width, height, left, top, pages } = cuts.reduce((best, cut) =>
    cut.pages.length < best.pages.length ? cut : best,
  );
  const [first, highest] = [0, 1].map((axis) => Math.min(...pages.map((page) => page[axis]!)));
  return pages
    .map(([across, down]): Tile => {
      const [column, row] = [across - first!, down - highest!];
      const name = `${letters(column)}${row + 1}`;
      return { name, column, row, x: left + across * width, y: top + down * height, width, height };
    })
    .toSorted((a, b) => a.row - b.row || a.column - b.column);
}
