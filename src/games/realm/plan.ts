import {
  ahead,
  closed,
  distance,
  noise,
  once,
  ring,
  rowName,
  squaresOf,
  type Bounds,
  type Ink,
  stroke,
  tableIn,
  listing,
  type Library,
  type MapPlace,
  type Plan,
  type Point,
  type Spot,
} from 'rollbook/game';
import { beside, DIRECTIONS, standingIn, wayOn, type Axial, type Course, type Land } from './land.ts';
import { LOOK_TAGS, TABLES, type Look } from './tables.ts';
import { COUNTRIES, countryInk, riverInk, shoreInk } from './terrain-ink.ts';

/** From a hex's middle to its side, and to its corner. A hex is the same size on any scale. */
const HALF = 20;
const CORNER = HALF / Math.cos(Math.PI / 6);
/** A view that is wider than this many hexes is too small for its grid to be seen. */
const WIDEST_GRID = 60;

export const SIGNS = ['N', 'NE', 'SE', 'S', 'SW', 'NW'];
/** The key says enough about these. */
const UNLABELLED = ['fight', 'clue', 'person', 'treasure', 'trap'];
const WET: (Look | undefined)[] = ['river', 'lake', 'coast', 'ocean', 'swamp'];

const middleOf = ([east, south]: Axial): Point => [east * CORNER * 1.5, (south + east / 2) * 2 * HALF];

export const axialOf = (id: string): Axial => id.split(',').map(Number) as Axial;

function hexShape(at: Axial) {
  const [x, y] = middleOf(at);
  return {
    id: String(at),
    heart: [x, y - HALF * 0.62] as Point,
    bounds: { least: [x - CORNER, y - HALF] as Point, most: [x + CORNER, y + HALF] as Point },
    outlines: () => [ring([x, y], 6, () => CORNER, 30)],
  };
}

/** The hex that a point is in. */
function hexOn(point: Point): Axial {
  const east = Math.round(point[0] / (CORNER * 1.5));
  const near = [-1, 0, 1].map((aside): Axial => [
    east + aside,
    Math.round(point[1] / (2 * HALF) - (east + aside) / 2) || 0,
  ]);
  return near.toSorted((a, b) => distance(middleOf(a), point) - distance(middleOf(b), point))[0]!;
}

/** Blank hexes, each drawn by its top three sides. */
function gridOver({ least, most }: Bounds): Ink {
  const [first, last] = [hexOn(least), hexOn(most)];
  const [width, height] = [last[0] - first[0] + 3, Math.ceil((most[1] - least[1]) / (2 * HALF)) + 4];
  const hexes = width > WIDEST_GRID ? [] : squaresOf({ x: -1, y: -1, width, height });
  const tops = hexes.map(([right, down]) => {
    const middle = middleOf([first[0] + right, first[1] + down - Math.floor(right / 2) - 1]);
    return stroke([-90, -30, 30, 90].map((heading) => ahead(middle, heading, CORNER)));
  });
  return { below: [{ d: tops.join(''), line: 'faint', pen: 0.8 }] };
}

/** `mayMove` puts a sign on each neighbour. */
export function planOf(
  land: Land,
  course: Course | undefined,
  miles: number,
  mayMove: boolean,
  library: Library,
): Plan {
  const looks = new Map(tableIn(library, TABLES.terrain).rows.map((row) => [rowName(row), LOOK_TAGS.on(row)[0]?.name]));
  const numbers = new Map(land.hexes.map(({ at }, number) => [String(at), number]));
  const lookAt = (at: Axial) => looks.get(land.hexes[numbers.get(String(at)) ?? -1]?.terrain ?? '');

  function waterIn(at: Axial) {
    const [look, middle] = [lookAt(at), middleOf(at)];
    const ways = [...SIGNS.keys()].toSorted((a, b) => noise(...at, a) - noise(...at, b));
    const wet = ways.filter((way) => WET.includes(lookAt(beside(at, way))));
    if (look === 'coast') {
      // The sea lies where least land is known.
      const dryness = (way: number) =>
        [5, 0, 0, 1].filter((turn) => ![undefined, 'ocean', 'coast'].includes(lookAt(beside(at, way + turn)))).length;
      const sea = [...SIGNS.keys()].toSorted(
        (a, b) =>
          dryness(a) +
          Number(lookAt(beside(at, a)) === 'coast') * 2 -
          dryness(b) -
          Number(lookAt(beside(at, b)) === 'coast') * 2,
      )[0]!;
      return shoreInk(middle, sea * 60, CORNER);
    }
    if (look !== 'river') return [];
    const first = wet[0] ?? ways[0]!;
    const ends = wet.length > 1 ? wet.slice(0, 3) : [first, (first + 3) % 6];
    return riverInk(
      middle,
      ends.map((way) => ({ heading: way * 60, isWet: wet.includes(way) })),
      HALF,
    );
  }

  const places = land.hexes.map(({ at, terrain, text, finds, ways }, number): MapPlace => {
    const shape = hexShape(at);
    const next = () =>
      DIRECTIONS.flatMap((name, way) => {
        const other = numbers.get(String(beside(at, way)));
        return other === undefined ? [] : `${other + 1} to the ${name}`;
      });
    return {
      ...shape,
      number: String(number + 1),
      name: terrain,
      text: [text, finds.length > 0 ? `Found here: ${finds.map(({ label }) => label).join('; ')}.` : '']
        .join(' ')
        .trim(),
      joins: () => listing('Beside it:', next()),
      ink: once(() => {
        const [look, middle, outline] = [lookAt(at), middleOf(at), closed(shape.outlines()[0]!)];
        const route = ways.map((way) => stroke([middle, ahead(middle, way * 60 + 180, 2 * HALF)])).join('');
        const water = waterIn(at);
        return {
          below: [
            { d: outline, fill: look ? COUNTRIES[look].ground : 'floor' },
            ...(look === 'coast' ? water : []),
            { d: outline, line: 'ink', pen: 0.6 },
            ...(look ? countryInk(look, middle) : []),
          ],
          above: [...(look === 'river' ? water : []), { d: route, line: 'accent', pen: 1.8, dashed: true }],
        };
      }),
    };
  });

  const spots = land.hexes.flatMap(({ at, finds }) =>
    finds.map((find, count): Spot => ({
      kind: find.kind,
      label: UNLABELLED.includes(find.kind) ? undefined : find.label.replace(/:.*/, ''),
      at: ahead(middleOf(at), [180, 110, 250, 0, 55, 305][count % 6]!, count === 3 ? 0 : 11.5),
      place: String(at),
    })),
  );
  if (course?.goal) spots.push({ kind: 'goal', at: middleOf(course.goal), place: String(course.goal) });
  const { at: here } = standingIn(land);
  const shown = new Set(
    land.hexes.map(({ at }) => lookAt(at)).filter((look) => look && COUNTRIES[look].count > 1 && look !== 'river'),
  );
  return {
    name: 'the realm',
    places,
    beyond: (point) => ({ ...hexShape(hexOn(point)), name: 'Unmapped country', text: '', ink: () => ({}) }),
    scenery: gridOver,
    bounds: course?.goal && hexShape(course.goal).bounds,
    here: String(here),
    spots,
    signs: mayMove
      ? SIGNS.map((id, way) => ({
          id,
          at: ahead(middleOf(here), way * 60, HALF * 1.25),
          heading: way * 60,
          next: way === wayOn(land, course),
        }))
      : [],
    signName: 'Way on',
    unit: 'miles',
    worth: miles / (2 * HALF),
    scale: 1.6,
    margin: 34,
    legend: [
      { name: 'Your route', strokes: [{ d: 'M-7 0H7', line: 'accent', pen: 1.8, dashed: true }], scale: 1.5 },
      ...[...shown].map((look) => ({
        name: COUNTRIES[look!].name,
        strokes: COUNTRIES[look!].mark([0, 0]),
        scale: 1.6,
      })),
    ],
    note: `A hex is ${miles} ${miles === 1 ? 'mile' : 'miles'} across.`,
  };
}
