// The streets that have been walked in a district. They lie on a lattice of its own, about its middle.
import { distance, firstNumber, HEADINGS, linksIn, nodesOf, step, turned, type Line, type Square } from 'rollbook/game';
import { STREET_TAGS } from '../needs.ts';

/** Feet between the lattice's points. */
export const PACE = 30;
const PLAIN = 3;

export interface Turning {
  at: Square;
  heading: number;
}

export interface Stretch extends Turning {
  name: string;
  text: string;
  /** In paces. */
  length: number;
  /** The ways on from its end, in degrees clockwise. */
  turns: number[];
  ends?: 'square' | 'dead end';
  landmark?: boolean;
  /** What a dead end stops at: a value of `dead_end`. */
  stop?: string;
  /** The side that an alley opens on, in degrees clockwise. */
  alley?: number;
  /** Why it is not as long as it was rolled. */
  shortened?: string;
}

/** A way on that has not been tried. */
export interface Way extends Turning {
  /** Its stretch's number and a letter. */
  id: string;
  /** The stretch that it leaves, by its place in the list, and the turn from that. */
  street?: number;
  turn: number;
}

export const endOf = ({ at, heading, length }: Stretch): Square => step(at, heading, length);

/** A walk begins at the head of a lane that comes in from the district's edge. `reach` is in paces. */
export const startIn = (streets: Stretch[], reach: number): Square => streets[0]?.at ?? [0, Math.round(reach * 0.6)];

function pointsOn(streets: Stretch[], reach: number): Square[] {
  const lane = { at: startIn(streets, reach), heading: 180, length: reach };
  return [lane, ...streets].flatMap(({ at, heading, length }) =>
    Array.from({ length: length + 1 }, (_, count) => step(at, heading, count)),
  );
}

/** How many paces are clear ahead, and whether another street is what stops them. */
function runOf({ at, heading }: Turning, taken: Set<string>, reach: number): { length: number; meets: boolean } {
  for (let length = 0; ; length++) {
    const next = step(at, heading, length + 1);
    if (distance(next, [0, 0]) > reach) return { length, meets: false };
    if (taken.has(String(next))) return { length, meets: true };
  }
}

/** The open ways, the one that the main button takes first: from the latest street, and with most room. */
export function waysIn(streets: Stretch[], reach: number): Way[] {
  if (streets.length === 0) return [{ id: 'In', at: startIn(streets, reach), heading: 0, turn: 0 }];
  const points = pointsOn(streets, reach);
  const taken = new Set(points.map(String));
  const roomy = (ways: Way[]) =>
    ways
      .map((way) => ({ way, run: runOf(way, taken, reach).length }))
      .filter(({ run }) => run > 0)
      .toSorted((a, b) => b.run - a.run)
      .map(({ way }) => way);
  const open = streets
    .map((street, number) =>
      roomy(
        street.turns.map((turn, at) => ({
          id: `${number + 1}${'abc'[at]}`,
          street: number,
          at: endOf(street),
          heading: turned(street.heading, turn),
          turn,
        })),
      ),
    )
    .toReversed()
    .flat();
  // When every way has been tried, there is always some turning that was passed without a glance.
  return open.length > 0
    ? open
    : roomy(
        points
          .filter((at) => distance(at, [0, 0]) <= reach)
          .flatMap((at) => HEADINGS.map((heading) => ({ id: 'On', at, heading, turn: 0 }))),
      ).slice(0, 1);
}

const TURNS = { left: -90, ahead: 0, right: 90 };

export function stretchOf(
  { roll }: Line,
  words: Pick<Stretch, 'name' | 'text'>,
  { at, heading }: Turning,
  streets: Stretch[],
  reach: number,
): Stretch {
  const { result, sets } = roll!;
  const has = (tag: Parameters<typeof STREET_TAGS.has>[1]) => STREET_TAGS.has(result, tag);
  const feet = has('forward') ? firstNumber(result) : undefined;
  const rolled = feet ? Math.max(1, Math.round(feet / PACE)) : PLAIN;
  const run = runOf({ at, heading }, new Set(pointsOn(streets, reach).map(String)), reach);
  const ends = (['square', 'dead end'] as const).find(has);
  const length = rolled > run.length ? run.length + Number(run.meets && !ends) : rolled;
  const why = run.meets ? 'a street that you know' : 'the edge of the district';
  const turns = Object.entries(TURNS).flatMap(([tag, turn]) => (has(tag as keyof typeof TURNS) ? turn : []));
  const tables = [...nodesOf(result), ...linksIn(result)].map(({ table }) => table);
  return {
    ...words,
    at,
    heading,
    length,
    turns: turns.length > 0 || ends === 'dead end' ? turns : has('junction') ? Object.values(TURNS) : [0],
    ...(ends && { ends }),
    ...(tables.includes('settlement/landmark') && { landmark: true }),
    ...(sets.dead_end && { stop: String(sets.dead_end) }),
    ...(sets.alley_side && { alley: sets.alley_side === 'left' ? -90 : 90 }),
    ...(feet && length < rolled && { shortened: `On the map it is only ${length * PACE} ft., as it comes to ${why}.` }),
  };
}
