import type { Point } from '../../maps/geometry.ts';
import { stroke } from '../../maps/ink.ts';
import { labelsOf } from '../../maps/labels.ts';
import { placeHere, titleOf } from '../../maps/plan.ts';
import { Ground, type GroundProps } from './Ground.tsx';
import { SANS, SERIF } from './palette.ts';
import { Glyph, Here, Signboard } from './Symbols.tsx';

interface Props extends GroundProps {
  onSign?(id: string): unknown;
  /** For a page that is cut out and joined to others. */
  noScale?: boolean;
}

const moved = (at: Point) => `translate(${at.join(' ')})`;
const within = (value: number, middle: number, half: number) => Math.min(middle + half, Math.max(middle - half, value));

const LENGTHS = [10_000, 4000, 2000, 1000, 400, 200, 100, 40, 20, 10, 4, 2];

function ScaleBar({ plan, frame: { scale, height }, palette: { ink, rock } }: Omit<Props, 'id'>) {
  const each = scale / (plan.worth ?? 1);
  const length = LENGTHS.find((one) => one * each <= 75) ?? 1;
  const pixels = length * each;
  return (
    <g transform={moved([8, height - 13])}>
      <rect x={-4} y={-8} width={pixels + 60} height={19} rx={3} fill={rock} />
      <rect width={pixels} height={4} fill={rock} stroke={ink} />
      <rect width={pixels / 2} height={4} fill={ink} />
      <text x={pixels + 5} y={6} fill={ink} font-family={SANS} font-size={12}>
        {length} {length === 1 ? plan.unit.replace(/s$/, '') : plan.unit}
      </text>
    </g>
  );
}

/** What a frame shows of a plan, with its lettering. */
export function Drawing({ plan, frame, palette, id, chosen, onSign, noScale }: Props) {
  const { width, height } = frame;
  const { here, signs, numbers, captions, labels } = labelsOf(plan, frame);
  const halo = {
    'paint-order': 'stroke',
    'stroke-linejoin': 'round',
    'text-anchor': 'middle',
    fill: palette.ink,
  } as const;
  const standing = placeHere(plan);
  const said = `Map: ${plan.name}.${standing ? ` You are at ${titleOf(standing)}.` : ''} Its places are listed in the key.`;
  const written = (words: string, [x, y]: Point) => (
    <text x={x} y={y + 4}>
      {words}
    </text>
  );
  return (
    <svg {...{ width, height }} viewBox={`0 0 ${width} ${height}`} role="img" aria-label={said}>
      <Ground {...{ plan, frame, palette, id, chosen }} />
      {labels.map(({ kind, heading, at, words, width: room }) => (
        <>
          {words && (
            <path
              d={stroke([at, [within(at[0], words[0], room / 2), within(at[1], words[1], 6)]])}
              stroke={palette.ink}
              stroke-width={0.6}
            />
          )}
          <g transform={`${moved(at)} scale(${Math.min(1.15, 0.45 + (0.55 * frame.scale) / plan.scale)})`}>
            <Glyph {...{ kind, heading, palette }} />
          </g>
        </>
      ))}
      <g {...halo} stroke={palette.rock} stroke-width={5} font-family={SERIF} font-size={13} font-style="italic">
        {labels.map(({ label, words }) => words && written(label!, words))}
      </g>
      <g {...halo} stroke={palette.floor} stroke-width={3.5} font-family={SERIF} font-size={12.5} font-weight={700}>
        {captions.map(({ caption, at }) => written(caption, at))}
      </g>
      <g {...halo} stroke={palette.floor} stroke-width={3} font-family={SANS} font-size={12} font-weight={600}>
        {numbers.map(({ number, at }) => written(number, at))}
      </g>
      {here && (
        <g transform={moved(here.at)}>
          <Here words={here.number} palette={palette} />
        </g>
      )}
      {!noScale && <ScaleBar {...{ plan, frame, palette }} />}
      {signs.map((sign) => {
        const take = onSign && !sign.done ? () => onSign(sign.id) : undefined;
        return (
          <g key={sign.id} class="exit" data-exit={take && sign.id} transform={moved(sign.at)} onClick={take}>
            {take && <circle r={sign.heading === undefined ? 14 : 22} fill="transparent" />}
            <Signboard sign={sign} palette={palette} />
          </g>
        );
      })}
    </svg>
  );
}
