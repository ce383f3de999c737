// What hems in the open ground of an outdoor map.
import {
  ahead,
  circle,
  closed,
  crown,
  fringe,
  lump,
  noise,
  stroke,
  type Environment,
  type Ink,
  type Point,
  type Stroke,
  type Tone,
} from 'rollbook/game';

interface Edge {
  name: string;
  draw(at: Point): Stroke[];
}

const sizeAt = (at: Point) => 3.9 + noise(...at);

const growth = (name: string, lobes: number): Edge => ({
  name,
  draw: (at) => [
    { d: crown(at, sizeAt(at), lobes), fill: 'green', line: 'ink', pen: 0.8 },
    { d: circle(at, 0.3), fill: 'ink' },
  ],
});

const rocks = (name: string, fill: Tone): Edge => ({
  name,
  draw(at) {
    const corners = lump(at, sizeAt(at), 6, 0.22);
    const peak = ahead(at, 90 * noise(...at, 1), 1);
    return [
      { d: closed(corners), fill, line: 'ink', pen: 0.9 },
      { d: [1, 3, 4].map((corner) => stroke([peak, corners[corner]!])).join(''), line: 'ink', pen: 0.5 },
    ];
  },
});

const WATER: Edge = {
  name: 'Deep water',
  draw: (at) => [
    { d: circle(at, 4.4), fill: 'water' },
    { d: `M${ahead(at, -70, 2.6)}q.7-.9 1.4 0t1.4 0`, line: 'ink', pen: 0.6 },
  ],
};

const TREES = growth('Thick trees', 9);
const EDGES: Partial<Record<Environment, Edge>> = {
  aquatic: rocks('Reef', 'fire'),
  coastal: WATER,
  desert: rocks('Sandstone', 'sand'),
  grassland: growth('Thicket', 13),
  hill: rocks('Crags', 'green'),
  mountain: rocks('Crags', 'depth'),
  swamp: WATER,
  urban: rocks('Ruins', 'depth'),
};

export const edgeOf = (environment: Environment): Edge => EDGES[environment] ?? TREES;

export const hemmed = (outline: Point[], environment: Environment): Ink => ({
  below: fringe(outline, 5.6, [0.5, 1.1]).flatMap(edgeOf(environment).draw),
  floors: [closed(outline)],
});
