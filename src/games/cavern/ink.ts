import { ahead, closed, hatching, noise, roughened, stroke, tunnelWall, type Ink, type Point } from 'rollbook/game';
import type { Area, Hollow } from './cavern.ts';
import { BORE, wallOf } from './geometry.ts';

/** The size of a tuft of hatching, in feet. */
const TUFT = 4.6;

const roughness = ({ shape, width }: Hollow) => (shape === 'chasm' ? 2.6 : Math.min(1.7, 0.6 + width / 60));
const hollowWall = (hollow: Hollow) => wallOf(hollow, 3).map((pose) => roughened(pose, roughness(hollow)));

/** Its passage's wall, and then its hollow's. */
export const wallsOf = ({ path, hollow }: Area): Point[][] => [
  tunnelWall(path, BORE),
  ...(hollow ? [hollowWall(hollow)] : []),
];

/** Strokes falling inward from a chasm's brink. */
const brink = (hollow: Hollow) =>
  wallOf(hollow, 3)
    .map((pose) => {
      const at = roughened(pose, roughness(hollow));
      return stroke([at, ahead(at, pose.heading, -Math.min(hollow.width / 3, 9) * (1 + noise(...at) / 2))]);
    })
    .join('');

export const inkOf = ({ hollow }: Area, walls: Point[][]): Ink => ({
  floors: walls.map(closed),
  hatching: walls.map((wall) => hatching(wall, TUFT)).join(''),
  above:
    hollow?.shape === 'chasm'
      ? [
          { d: closed(walls[1]!), fill: 'depth', line: 'ink', pen: 0.9 },
          { d: brink(hollow), line: 'ink', pen: 0.9 },
        ]
      : [],
});
