// How each kind of country is drawn, in a hex that is 40 across.
import {
  ahead,
  box,
  closed,
  crown,
  lump,
  noise,
  rounded,
  stroke,
  type Point,
  type Stroke,
  type Tone,
} from 'rollbook/game';
import type { Look } from './tables.ts';

const line = (d: string, pen = 0.8): Stroke => ({ d, line: 'ink', pen });
const shape = (d: string, fill: Tone): Stroke => ({ d, fill, line: 'ink', pen: 0.9 });
const from = ([x, y]: Point, right: number, down: number) =>
  `M${Math.round((x + right) * 10) / 10},${Math.round((y + down) * 10) / 10}`;

const wave = (at: Point) => [line(`${from(at, -3.5, 0)}q1.2-1.5 2.4 0t2.4 0 2.4 0`, 0.6)];
const tuft = (at: Point) => [line(`${from(at, 0, 1)}v-2.6m-.9 2.6l-1-2m2.8 2l1-2`, 0.6)];
const peak = (fill: Tone) => (at: Point) => [
  shape(`${from(at, -6.5, 4)}l6-11 2.2 3.6 1-1L${at[0] + 7},${at[1] + 4}`, fill),
  line(`${from(at, -0.5, -7)}l-.6 4.5 1.6 2.5-.6 3M${at[0] + 2},${at[1] - 1}l1 4m1-3.5l1 3.5`, 0.6),
];

interface Country {
  name: string;
  ground: Tone;
  /** How many marks fill a hex. */
  count: number;
  mark(at: Point): Stroke[];
}

export const COUNTRIES: Record<Look, Country> = {
  forest: {
    name: 'Forest',
    ground: 'green',
    count: 11,
    mark: (at) => [line(`${from(at, 0, 4)}v-3`), shape(crown(ahead(at, 0, 1), 3.3, 7), 'green')],
  },
  plains: { name: 'Plains', ground: 'floor', count: 8, mark: tuft },
  farmland: {
    name: 'Farmland',
    ground: 'sand',
    count: 5,
    mark: (at) => [
      { ...shape(box(at, 8, 6), noise(...at) > 0 ? 'green' : 'sand'), pen: 0.6 },
      line([-1.5, 0, 1.5].map((down) => `${from(at, -3, down)}h6`).join(''), 0.4),
    ],
  },
  hills: {
    name: 'Hills',
    ground: 'sand',
    count: 5,
    mark: (at) => [
      shape(`${from(at, -6, 2.5)}q6-10 12 0`, 'sand'),
      line(`${from(at, 1.5, -1)}l1 2.4m.8-1.6l.8 1.8`, 0.5),
    ],
  },
  mountains: { name: 'Mountains', ground: 'depth', count: 4, mark: peak('floor') },
  ice: { name: 'Frozen land', ground: 'floor', count: 3, mark: peak('water') },
  swamp: {
    name: 'Swamp',
    ground: 'green',
    count: 7,
    mark: (at) => [
      { d: `${from(at, -4, 2)}h8`, line: 'water', width: 2.4 },
      line(`${from(at, -3.5, 1)}h7m-5.5 1.6h4`, 0.6),
      ...tuft(at),
    ],
  },
  desert: {
    name: 'Desert',
    ground: 'sand',
    count: 6,
    mark: (at) => [
      line(`${from(at, -5, 1)}q3 0 5-2.4q1 2.4 5 2.4`, 0.7),
      line(`${from(at, -1, 2)}h.1m2 .8h.1m1.8-.3h.1`, 1),
    ],
  },
  river: { name: 'River', ground: 'floor', count: 6, mark: tuft },
  lake: {
    name: 'Lake',
    ground: 'floor',
    count: 1,
    mark: (at) => [
      shape(rounded(lump(at, 15.5, 9, 0.17)), 'water'),
      ...wave(ahead(at, 250, 4)),
      ...wave(ahead(at, 130, 7)),
    ],
  },
  coast: { name: 'Coast', ground: 'sand', count: 0, mark: wave },
  ocean: { name: 'Open water', ground: 'water', count: 7, mark: wave },
  town: {
    name: 'Settled',
    ground: 'floor',
    count: 6,
    mark: (at) => [shape(`${from(at, -2.5, 3)}v-3.5l2.5-2.5 2.5 2.5v3.5z`, 'sand')],
  },
};

/** Marks are spread in a spiral, and drawn from the back. */
export function countryInk(look: Look, middle: Point): Stroke[] {
  const { count, mark } = COUNTRIES[look];
  const turn = noise(...middle) * 180;
  return Array.from({ length: count }, (_, at) =>
    count === 1 ? middle : ahead(middle, turn + at * 137.5, (count > 6 ? 15.5 : 13) * Math.sqrt((at + 0.5) / count)),
  )
    .toSorted((a, b) => a[1] - b[1])
    .flatMap(mark);
}

/** The sea takes the three sides of a hex round this heading. */
export function shoreInk(middle: Point, heading: number, corner: number): Stroke[] {
  const corners = [-90, -30, 30, 90].map((turn) => ahead(middle, heading + turn, corner));
  const shore = `Q${ahead(middle, heading + 120, 9)} ${middle}T${corners[0]}`;
  return [
    { d: `${stroke(corners)}${shore}`, fill: 'water' },
    line(`M${corners[3]}${shore}`, 1.1),
    ...[-35, 35].flatMap((turn) => wave(ahead(middle, heading + turn, 12))),
  ];
}

/** A river leaves by each heading. Where the next hex is dry, it dwindles away there. */
export function riverInk(middle: Point, ends: { heading: number; isWet: boolean }[], half: number): Stroke[] {
  const bend = ahead(middle, noise(...middle) * 180, 4);
  const course = ends
    .map(({ heading }) => `M${bend}Q${ahead(middle, heading + 12, half * 0.55)} ${ahead(middle, heading, half)}`)
    .join('');
  const tails = ends.flatMap(({ heading, isWet }) => {
    const edge = ahead(middle, heading, half - 0.8);
    return isWet
      ? []
      : closed([
          ahead(edge, heading - 90, 2.8),
          ahead(edge, heading - 15, 6),
          ahead(edge, heading + 5, 12),
          ahead(edge, heading + 10, 5.5),
          ahead(edge, heading + 90, 2.8),
        ]);
  });
  return [
    { d: course, line: 'ink', width: 6.2 },
    shape(tails.join(''), 'water'),
    { d: course, line: 'water', width: 5 },
  ];
}
