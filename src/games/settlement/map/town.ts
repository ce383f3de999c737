// The shape of a settlement: its districts, its edge and its water. It follows from its size and population.
import { ahead, bearing, between, distance, noise, RADIAN, type Point } from 'rollbook/game';
import { valuesOf, type Settlement } from '../settlement.ts';
import { endOf, PACE } from './stretches.ts';

/** About how far it is from a district's middle to its edge, in feet. */
const RADII: Record<string, number> = {
  encampment: 400,
  hamlet: 420,
  village: 480,
  town: 600,
  city: 660,
  metropolis: 720,
};
/** Streets keep within this share of that, which every district has room for. */
const REACH = 0.66;

export interface Ward {
  middle: Point;
  /** Which way its streets' lattice faces. */
  facing: number;
  outline: Point[];
}

export interface Town {
  seed: number;
  radius: number;
  outline: Point[];
  wards: Ward[];
  /** The borders that a river follows, or else the heading of a shore. */
  river: Point[][];
  shore?: number;
}

/** How far streets may run from a district's middle, in paces. A place that shrinks keeps room for those it has. */
export function reachOf(game: Settlement): number {
  const usual = Math.floor(((RADII[String(valuesOf(game).settlement_size)] ?? RADII.town!) * REACH) / PACE);
  const walked = game.districts.flatMap(({ streets = [] }) => streets.flatMap((one) => [one.at, endOf(one)]));
  return Math.max(usual, ...walked.map((at) => Math.ceil(distance(at, [0, 0]))));
}

/** What is left of an outline behind a line, which passes through a point and faces a heading. */
function cut(outline: Point[], through: Point, heading: number): Point[] {
  const beyond = ([x, y]: Point) =>
    (x - through[0]) * Math.sin(heading * RADIAN) - (y - through[1]) * Math.cos(heading * RADIAN);
  return outline.flatMap((from, at) => {
    const to = outline[(at + 1) % outline.length]!;
    const [a, b] = [beyond(from), beyond(to)];
    return [...(a <= 0 ? [from] : []), ...(a * b < 0 ? [between(from, to, a / (a - b))] : [])];
  });
}

export const sidesOf = (outline: Point[]): Point[][] =>
  outline.map((from, at) => [from, outline[(at + 1) % outline.length]!]);

/** Districts grow out from the middle as a sunflower's seeds do, and each has the ground that is nearest to it. */
export function townOf(game: Settlement): Town {
  const seed = Array.from(game.parts!.size.text).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997, 0);
  const [count, spacing] = [game.districts.length, (reachOf(game) * PACE) / REACH];
  const middles = game.districts.map((_, at) =>
    ahead([0, 0], seed + at * 137.508, count > 1 ? spacing * Math.sqrt(at + 0.5) : 0),
  );
  const radius = spacing * (Math.sqrt(Math.max(0, count - 0.5)) + 0.8);
  const outline = Array.from({ length: 13 }, (_, at) => (at + noise(seed, at) * 0.3) * (360 / 13)).reduce<Point[]>(
    (left, heading) => {
      const furthest = Math.max(
        ...middles.map((middle) => distance([0, 0], middle) * Math.cos((bearing([0, 0], middle) - heading) * RADIAN)),
        0,
      );
      return cut(left, ahead([0, 0], heading, furthest + spacing * (0.86 + 0.1 * noise(heading, seed))), heading);
    },
    [45, 135, 225, 315].map((heading) => ahead([0, 0], heading, radius * 3)),
  );
  const wards = middles.map((middle, at): Ward => ({
    middle,
    facing: Math.round(bearing(middle, [0, 0]) + 25 * noise(seed, at, 1)),
    outline: middles.reduce(
      (left, other) => (other === middle ? left : cut(left, between(middle, other), bearing(middle, other))),
      outline,
    ),
  }));

  const flow = seed * 7;
  const isLeft = ({ middle }: Ward) => Math.sin((bearing([0, 0], middle) - flow) * RADIAN) < 0;
  const isBank = (ward: Ward, [from, to]: Point[]) => {
    const at = between(from!, to!);
    return wards.some(
      (other) => !isLeft(other) && Math.abs(distance(at, other.middle) - distance(at, ward.middle)) < 1,
    );
  };
  const river =
    seed % 3 === 0
      ? []
      : wards.filter(isLeft).flatMap((ward) => sidesOf(ward.outline).filter((side) => isBank(ward, side)));
  return { seed, radius, outline, wards, river, ...(river.length === 0 && { shore: flow % 360 }) };
}
