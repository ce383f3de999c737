import { extentOf, whole } from '../../maps/frame.ts';
import { keyOf, type Key } from '../../maps/key.ts';
import type { Plan } from '../../maps/plan.ts';
import { ruled } from '../../maps/ruled.ts';
import { capitalised } from '../../table/wording.ts';
import { Drawing } from './Drawing.tsx';
import { legendOf, noteOn } from './Legend.tsx';
import { PAPER, SANS, SERIF } from './palette.ts';

/** In pixels: what fits within the margins of both Letter and A4. */
export const PAGE = { width: 720, height: 985 };
const HEAD = 62;
const GAP = 10;

function KeyLines({ columns, size, line, lines, width }: Key & { width: number }) {
  return (
    <g font-size={size}>
      {lines.flatMap((inColumn, column) =>
        inColumn.map(({ words, isIndented }, row) => (
          <text x={(column * width) / columns + (isIndented ? size : 2)} y={(row + 1) * line}>
            {words}
          </text>
        )),
      )}
    </g>
  );
}

/** A plan with its title and key. With no `page` to fit, it is as large as the plan needs. */
export function posterOf(title: string, plan: Plan, id: string, page?: typeof PAGE) {
  const width = page?.width ?? Math.ceil(Math.max(PAGE.width, extentOf(plan).width * plan.scale * 1.3));
  const legend = legendOf([plan], width, PAPER);
  const key = keyOf(plan, width, page ? page.height * 0.33 : Infinity);
  const foot = legend.height + key.rows * key.line + 3 * GAP;
  const room = page ? Math.max(200, page.height - HEAD - foot) : Infinity;
  const fitted = whole(plan, width - 2, room, 2.6);
  const frame = { ...fitted, height: Math.floor(page ? room : fitted.height) };
  const height = Math.ceil(HEAD + frame.height + foot);
  const picture = (
    <svg {...{ width, height }} viewBox={`0 0 ${width} ${height}`} font-family={SERIF} fill={PAPER.ink}>
      <text x={2} y={28} font-size={Math.min(28, (width * 1.8) / title.length)} font-weight={700}>
        {title}
      </text>
      <text x={2} y={50} font-family={SANS} font-size={13}>
        {capitalised(plan.name)}. {noteOn(plan)}
      </text>
      <g transform={`translate(1 ${HEAD})`}>
        <Drawing {...{ frame, id }} plan={ruled(plan)} palette={PAPER} />
        <rect width={frame.width} height={frame.height} fill="none" stroke={PAPER.ink} stroke-width={1.5} />
      </g>
      <g transform={`translate(0 ${HEAD + frame.height + GAP})`}>
        <KeyLines {...key} width={width} />
        <g transform={`translate(0 ${key.rows * key.line + GAP})`}>{legend.picture}</g>
      </g>
    </svg>
  );
  return { picture, width, height };
}
