import type { ComponentChild } from 'preact';
import { doorInk } from '../../maps/doors.ts';
import { FURNITURE } from '../../maps/furniture.ts';
import type { Stroke } from '../../maps/ink.ts';
import { placeHere, type Plan } from '../../maps/plan.ts';
import { SYMBOLS } from '../../maps/symbols.ts';
import { capitalised } from '../../table/wording.ts';
import { drawn } from './Ground.tsx';
import { SANS, type Palette } from './palette.ts';
import { Glyph, Here, Signboard } from './Symbols.tsx';

const COLUMN = 164;
const LINE = 24;

const EFFECTS = {
  'half cover': '½ cover',
  'three-quarters cover': '¾ cover',
  'difficult ground': 'difficult',
  hazard: 'hazard',
};

const kindsOf = <Kind,>(list: { kind: Kind }[]): Kind[] => [...new Set(list.map(({ kind }) => kind))];

/** Only what is on these plans. */
function entriesOf(plans: Plan[], palette: Palette): [name: string, picture: ComponentChild][] {
  const places = plans.flatMap((plan) => plan.places);
  const here = plans.map(placeHere).find(Boolean);
  const signed = plans.find(({ signs }) => signs.length > 0);
  const toScale = (strokes: Stroke[], scale: number) => (
    <g transform={`scale(${scale})`} stroke-linecap="round" stroke-linejoin="round">
      {drawn(strokes, palette, 1 / scale)}
    </g>
  );
  const entries: ([string, ComponentChild] | undefined)[] = [
    here && ['You are here', <Here words={here.number ?? ''} palette={palette} />],
    signed && [
      signed.signName ?? 'Unexplored exit',
      <Signboard sign={{ ...signed.signs[0]!, next: false, done: false }} palette={palette} />,
    ],
  ];
  for (const kind of kindsOf(plans.flatMap(({ spots }) => spots))) {
    entries.push([SYMBOLS[kind].name, <Glyph kind={kind} palette={palette} />]);
  }
  for (const { name, strokes, scale } of plans.flatMap(({ legend = [] }) => legend)) {
    entries.push([name, toScale(strokes, scale)]);
  }
  for (const kind of kindsOf(places.flatMap(({ doors = [] }) => doors))) {
    entries.push([capitalised(kind), toScale(doorInk({ kind, at: [0, 0], heading: 0 }), 4)]);
  }
  for (const kind of kindsOf(places.flatMap((place) => place.things?.() ?? [])).toSorted()) {
    const { name, effect, size, strokes } = FURNITURE[kind];
    entries.push([
      effect && !plans[0]!.hasOwnRules ? `${name}: ${EFFECTS[effect]}` : name,
      toScale(strokes, size ? 2.2 : 3.6),
    ]);
  }
  return [...new Map(entries.filter((entry) => entry !== undefined))];
}

/** What the symbols mean, and the height that takes. */
export function legendOf(plans: Plan[], width: number, palette: Palette) {
  const entries = entriesOf(plans, palette);
  const columns = Math.max(1, Math.floor(width / COLUMN));
  const height = Math.ceil(entries.length / columns) * LINE + 6;
  const picture = (
    <svg {...{ width, height }} viewBox={`0 0 ${width} ${height}`} role="img" aria-label="Key to the map's symbols">
      {entries.map(([name, symbol], at) => (
        <g transform={`translate(${15 + ((at % columns) * width) / columns} ${14 + Math.floor(at / columns) * LINE})`}>
          {symbol}
          <text x={20} y={4} fill={palette.ink} font-family={SANS} font-size={12.5} font-weight={400}>
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
  return { picture, height };
}

export const noteOn = ({ square, unit, note }: Plan): string =>
  `North is up${square ? `, and a square is ${square} ${unit}` : '.'}${note ? ` ${note}` : ''}`;
