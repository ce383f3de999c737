import { placesIn } from '../../maps/frame.ts';
import { rectMiddle, SQUARE } from '../../maps/grid.ts';
import type { Plan } from '../../maps/plan.ts';
import { ruled } from '../../maps/ruled.ts';
import type { Tile } from '../../maps/tiles.ts';
import { Drawing } from './Drawing.tsx';
import { PAPER, SANS } from './palette.ts';

/** In pixels. The band round the map holds the marks, and is trimmed off or tucked under. */
const INCH = 96;
const BAND = 15;
/** Lettering and lines are enlarged, to be read across a table. */
const ENLARGED = 2;

/** One page of a map at one inch to the square. Each edge names the page that joins it. */
export function TilePage({ title, plan, tile, tiles }: { title: string; plan: Plan; tile: Tile; tiles: Tile[] }) {
  const [width, height] = [tile.width * INCH, tile.height * INCH];
  const frame = {
    width: width / ENLARGED,
    height: height / ENLARGED,
    middle: rectMiddle(tile),
    scale: INCH / SQUARE / ENLARGED,
  };
  const [across, down] = [Math.min(width, height) + 2 * BAND, Math.max(width, height) + 2 * BAND];
  const edges = [
    { right: 0, lower: -1, at: `translate(${width / 2} -4)` },
    { right: 1, lower: 0, at: `translate(${width + 4} ${height / 2}) rotate(90)` },
    { right: 0, lower: 1, at: `translate(${width / 2} ${height + 11})` },
    { right: -1, lower: 0, at: `translate(-4 ${height / 2}) rotate(-90)` },
  ];
  const marks = [0, width].flatMap((x) =>
    [0, height].map((y) => `M${x - BAND} ${y}h${2 * BAND}M${x} ${y - BAND}v${2 * BAND}`),
  );
  const upright = width > height ? `translate(${across} 0) rotate(90) ` : '';
  return (
    <svg width={across} height={down} viewBox={`0 0 ${across} ${down}`} font-family={SANS} font-size={10}>
      <g transform={`${upright}translate(${BAND} ${BAND})`}>
        <g transform={`scale(${ENLARGED})`}>
          <Drawing
            plan={ruled({ ...plan, places: placesIn(plan, frame), square: SQUARE, here: undefined })}
            frame={frame}
            palette={PAPER}
            id={`tile-${tile.name}`}
            noScale
          />
        </g>
        <rect {...{ width, height }} fill="none" stroke={PAPER.faint} stroke-width={0.5} />
        <path d={marks.join('')} stroke={PAPER.ink} stroke-width={0.6} />
        <text x={6} y={-4} font-weight={600}>
          {tile.name}: {title.slice(0, 50)}
        </text>
        <text x={6} y={height + 11}>
          Print at 100%: a square is one inch.
        </text>
        {edges.map(({ right, lower, at }) => {
          const next = tiles.find(({ column, row }) => column === tile.column + right && row === tile.row + lower);
          return (
            next && (
              <text transform={at} text-anchor="middle">
                Join to {next.name}
              </text>
            )
          );
        })}
      </g>
    </svg>
  );
}
