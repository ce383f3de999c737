import {
  ahead,
  bearing,
  between,
  boundsOf,
  capitalised,
  circle,
  closed,
  compass,
  crown,
  distance,
  isInside,
  noise,
  once,
  outlined,
  RADIAN,
  ring,
  squaresOf,
  step,
  stroke,
  listing,
  withAnd,
  type MapPlace,
  type Plan,
  type Point,
  type Pose,
  type Spot,
  type Square,
  type Stroke,
} from 'rollbook/game';
import { districtName, valuesOf, type District, type Settlement } from '../settlement.ts';
import { endOf, PACE, startIn, waysIn, type Stretch } from './stretches.ts';
import { surroundsOf } from './surrounds.ts';
import { reachOf, sidesOf, townOf, type Ward } from './town.ts';

/** In feet: half a street's width, and half a square's. */
const [KERB, SQUARE] = [10, 44];

const OUTGROWN = 'It is a length of the first wall, which the streets have since outgrown.';

/** Older ways on are offered by the streets that they leave. */
const MOST_SIGNS = 4;

/** From a district's lattice to the ground. */
const onGround = ({ middle, facing }: Ward, [x, y]: Square): Point =>
  ahead(ahead(middle, facing + 90, x * PACE), facing, -y * PACE);

function strip(from: Point, to: Point, half: number): Point[] {
  const heading = bearing(from, to);
  return [
    ahead(to, heading - 45, half * 1.41),
    ahead(to, heading + 45, half * 1.41),
    ahead(from, heading + 135, half * 1.41),
    ahead(from, heading - 135, half * 1.41),
  ];
}

function fromLine(at: Point, [from, to]: Point[]): number {
  const along = distance(from!, at) * Math.cos((bearing(from!, at) - bearing(from!, to!)) * RADIAN);
  return distance(at, between(from!, to!, Math.min(1, Math.max(0, along / (distance(from!, to!) || 1)))));
}

/** The lane in, from where a walk begins to the main road. */
function laneOf(ward: Ward, start: Square): Point[] {
  let length = 1;
  while (isInside(onGround(ward, step(start, 180, length)), ward.outline)) length++;
  return [onGround(ward, start), onGround(ward, step(start, 180, length - 0.6))];
}

/** Roofs, or in a camp tents. They leave room for the roads, and for the streets that are known. */
function buildings(ward: Ward, lines: Point[][], squares: Point[], size: string) {
  const isSparse = ['encampment', 'hamlet', 'village'].includes(size);
  const pitch = isSparse ? 2 : 2.5;
  const span = Math.ceil(Math.max(...ward.outline.map((corner) => distance(corner, ward.middle))) / PACE / pitch);
  const sides = sidesOf(ward.outline);
  const [roofs, trees]: [string[], string[]] = [[], []];
  for (const [x, y] of squaresOf({ x: -span, y: -span, width: 2 * span, height: 2 * span })) {
    const at = onGround(ward, [(x + 0.5) * pitch, (y + 0.5) * pitch]);
    if (!isInside(at, ward.outline)) continue;
    const room = Math.min(
      ...sides.map((side) => fromLine(at, side) - 24),
      ...lines.map((line) => fromLine(at, line) - KERB - 3),
      ...squares.map((one) => distance(at, one) - SQUARE * 1.3),
    );
    const luck = noise(x, y, ...ward.middle);
    if (room < 9 || (isSparse && room > 45 && luck > -0.1 && luck < 0.75)) continue;
    const [wide, deep] = [1, 2].map((axis) => Math.min(room, (isSparse ? 15 : 27) + 6 * noise(x, y, axis))) as [
      number,
      number,
    ];
    if (luck > 0.85) trees.push(crown(at, Math.min(room, 20), 7));
    else if (size === 'encampment') roofs.push(closed(ring(at, 3, () => wide, ward.facing + luck * 40)));
    else
      roofs.push(
        closed(
          [
            [-1, -1],
            [1, -1],
            [1, 1],
            [-1, 1],
          ].map(([right, on]) => ahead(ahead(at, ward.facing + 90, right! * wide), ward.facing, -on! * deep)),
        ),
      );
  }
  return { roofs: roofs.join(''), trees: trees.join('') };
}

const lineOf = (ward: Ward, street: Stretch) => [street.at, endOf(street)].map((at) => onGround(ward, at));

function alleyOf(ward: Ward, street: Stretch): Point[][] {
  const mouth = step(street.at, street.heading, street.length / 2);
  return street.alley ? [[mouth, step(mouth, street.heading + street.alley, 1.6)].map((at) => onGround(ward, at))] : [];
}

/** The wall or the house that a dead end stops at. */
function stopInk({ stop }: Stretch, { at, heading }: Pose): Stroke[] {
  if (!stop) return [];
  const middle = ahead(at, heading, KERB + 4);
  const across = (half: number) => [-90, 90].map((turn) => ahead(middle, heading + turn, half)) as [Point, Point];
  return stop === 'wall'
    ? [
        { d: stroke(across(20)), line: 'ink', width: 9 },
        {
          d: across(20)
            .map((end) => circle(end, 8))
            .join(''),
          fill: 'depth',
          line: 'ink',
          pen: 1.2,
        },
      ]
    : [{ d: closed(strip(...across(6), 8)), fill: 'fire', line: 'ink', pen: 1.2 }];
}

function streetPlace(ward: Ward, street: Stretch, id: string, open: string[]): MapPlace {
  const [from, to] = lineOf(ward, street) as [Point, Point];
  const stubs = street.turns.map((turn) => strip(to, ahead(to, ward.facing + street.heading + turn, 12), KERB));
  const outlines = [
    strip(from, to, KERB),
    ...alleyOf(ward, street).map(([mouth, end]) => strip(mouth!, end!, 3)),
    ...(street.ends === 'square' ? [ring(to, 4, () => SQUARE * 1.41, ward.facing + 45)] : stubs),
  ];
  return {
    id,
    name: street.name,
    text: [street.text, street.shortened, street.stop === 'wall' && OUTGROWN].filter(Boolean).join(' '),
    joins: () => `It runs ${compass(ward.facing + street.heading)}${open.length > 0 ? `, to ${withAnd(open)}` : ''}.`,
    heart: street.landmark ? between(from, to, 0.6) : to,
    narrow: true,
    ...outlined(outlines),
    ink: () => ({
      floors: outlines.map(closed),
      above: stopInk(street, { at: to, heading: ward.facing + street.heading }),
    }),
  };
}

function wardPlace(
  game: Settlement,
  district: District,
  at: number,
  ward: Ward,
  lane: Point[] | undefined,
  joins: () => string,
): MapPlace {
  const { streets = [], shops, visited } = district;
  const name = districtName(game, at);
  return {
    id: String(at),
    number: String(at + 1),
    name,
    caption: district.kind && name.replace(/ District\b/, ''),
    text: shops.length > 0 ? `Merchants: ${shops.map(({ trade }) => trade).join('; ')}.` : '',
    joins,
    heart: onGround(ward, [0, -1]),
    ...outlined([ward.outline]),
    ink: once(() => {
      const lines = [
        ...(lane ? [lane] : []),
        ...streets.flatMap((street) => [lineOf(ward, street), ...alleyOf(ward, street)]),
      ];
      const squares = streets.filter(({ ends }) => ends === 'square').map((street) => onGround(ward, endOf(street)));
      const { roofs, trees } = buildings(ward, lines, squares, String(valuesOf(game).settlement_size));
      return {
        below: [
          { d: roofs, fill: visited ? 'fire' : 'sand', line: visited ? 'ink' : 'faint', pen: 0.7 },
          { d: trees, fill: 'green', line: 'ink', pen: 0.5 },
        ],
        floors: lane ? [closed(strip(lane[0]!, lane[1]!, KERB))] : [],
      };
    }),
  };
}

/** "A glover with a pattern for…" is too long for a map. */
const signFor = (trade: string) =>
  capitalised(
    trade
      .replace(/^(An?|The) /, '')
      .split(/,| (?:who|whose|that|with|where|of|to|for|in|on|at|run|\w+ing|\w+ly) /)[0]!
      .split(' ')
      .slice(0, 3)
      .join(' '),
  );

/** One district of a town's plan, with its streets. */
function closeUpOf(plan: Plan, { id, name }: MapPlace): Plan {
  const isIn = (place = '') => place.split(' ')[0] === id;
  return {
    ...plan,
    name,
    places: plan.places.filter((place) => isIn(place.id)),
    spots: plan.spots.filter(({ place }) => isIn(place)),
    ...(!isIn(plan.here) && { here: undefined, signs: [] }),
    bounds: undefined,
    note: undefined,
  };
}

export function planOf(game: Settlement): Plan {
  const [town, reach, { walk }] = [townOf(game), reachOf(game), game];
  const [wards, streets, spots]: [MapPlace[], MapPlace[], Spot[]] = [[], [], []];
  const walked = walk && game.districts[walk.district]!.streets;
  const ways = walk ? waysIn(walked ?? [], reach) : [];

  game.districts.forEach((district, at) => {
    const [ward, own, place] = [town.wards[at]!, district.streets ?? [], String(at)];
    const start = startIn(own, reach);
    const next = () =>
      town.wards.flatMap((other, number) =>
        other !== ward &&
        other.outline.filter((corner) => ward.outline.some((one) => distance(one, corner) < 1)).length > 1
          ? `${number + 1} to the ${compass(bearing(ward.middle, other.middle))}`
          : [],
      );
    wards.push(
      wardPlace(game, district, at, ward, district.visited ? laneOf(ward, start) : undefined, () =>
        listing('Beside it:', next()),
      ),
    );
    own.forEach((street, number) => {
      const open = ways.filter((way) => own === walked && way.street === number).map(({ id }) => `way ${id}`);
      const id = `${at} ${number}`;
      streets.push({
        ...streetPlace(ward, street, id, open),
        name: `${districtName(game, at)}, street ${number + 1}: ${street.name}`,
      });
      if (street.landmark) spots.push({ kind: 'monument', at: onGround(ward, endOf(street)), place: id });
      else if (street.stop === 'merchant') spots.push({ kind: 'shop', at: onGround(ward, endOf(street)), place: id });
      else if (street.ends === 'dead end' && !street.stop)
        spots.push({
          kind: 'no way',
          at: onGround(ward, endOf(street)),
          heading: ward.facing + street.heading,
          place: id,
        });
    });
    if (!district.visited) return;
    // The merchants line the lane that you came in by.
    district.shops.forEach(({ trade }, count) => {
      const site = step(
        start,
        180,
        (Math.floor(count / 2) % 3) * 1.5 - (count % 2) * 0.7,
        (count % 2 ? -1 : 1) * (1 + Math.floor(count / 6) * 0.7),
      );
      spots.push({ kind: 'shop', at: onGround(ward, site), label: signFor(trade), place });
    });
  });

  const size = String(valuesOf(game).settlement_size);
  const ward = walk && town.wards[walk.district]!;
  const water = town.river.length > 0 ? 'A river runs through it.' : `It has a shore to the ${compass(town.shore!)}.`;
  const plan: Plan = {
    name: `the ${size}`,
    places: [...wards, ...streets],
    here: walk && (walk.isMapped && walked ? `${walk.district} ${walked.length - 1}` : String(walk.district)),
    spots,
    signs: ways.slice(0, MOST_SIGNS).map(({ id, at, heading }, count) => ({
      id,
      at: onGround(ward!, step(at, heading, 0.7)),
      heading: ward!.facing + heading,
      next: count === 0,
    })),
    signName: 'Way on',
    scenery: once(() => surroundsOf(town, size)),
    bounds: boundsOf(town.outline.map((corner) => ahead(corner, bearing([0, 0], corner), town.radius * 0.16))),
    unit: 'ft.',
    scale: 0.62,
    margin: 90,
    wall: 2.4,
    note: `${water} Darker roofs are in districts that you have walked.`,
  };
  const close = wards.filter((_, at) => wards.length > 1 && game.districts[at]!.streets?.length);
  return { ...plan, closeUps: () => close.map((one) => closeUpOf(plan, one)) };
}
