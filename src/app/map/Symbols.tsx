import { signWidth } from '../../maps/labels.ts';
import type { Sign } from '../../maps/plan.ts';
import { SYMBOLS, type MapSymbol, type SymbolName } from '../../maps/symbols.ts';
import { SANS, type Palette } from './palette.ts';

const LETTERS = { y: 4, 'text-anchor': 'middle', 'font-family': SANS, 'font-size': 12, 'font-weight': 600 } as const;

export function Glyph({ kind, heading = 0, palette }: { kind: SymbolName; heading?: number; palette: Palette }) {
  const { d, turns, solid }: MapSymbol = SYMBOLS[kind];
  return (
    <g transform={turns ? `rotate(${Math.round(heading)})` : undefined} stroke-linecap="round" stroke-linejoin="round">
      <path d={d} fill={palette.floor} stroke={palette.floor} stroke-width={4} />
      <path d={d} fill={solid ? palette.ink : 'none'} stroke={palette.ink} stroke-width={solid ? 0.6 : 1.3} />
    </g>
  );
}

export function Here({ words, palette }: { words: string; palette: Palette }) {
  const radius = words ? 7 + Math.max(2, words.length) * 1.3 : 5;
  return (
    <g class="here">
      <circle r={radius + 2.5} fill={palette.floor} stroke={palette.accent} />
      <circle r={radius} fill={palette.accent} />
      <text {...LETTERS} fill={palette.floor}>
        {words}
      </text>
    </g>
  );
}

export function Signboard({ sign: { id, heading, next, done }, palette }: { sign: Sign; palette: Palette }) {
  const isDisc = heading === undefined;
  const width = isDisc ? 18 : signWidth(id);
  const colour = done ? palette.ink : palette.accent;
  return (
    <g opacity={done ? 0.55 : undefined}>
      <rect
        x={-width / 2}
        y={-9}
        width={width}
        height={18}
        rx={isDisc ? 9 : 4}
        fill={palette.rock}
        stroke={colour}
        stroke-width={next ? 2.4 : 1.2}
      />
      <text {...LETTERS} font-size={13} fill={colour}>
        {id}
      </text>
      {done && <path d="M-7 7L7-7" stroke={colour} />}
    </g>
  );
}
