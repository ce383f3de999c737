import { ahead, RADIAN, type Pose } from 'rollbook/game';
import type { Hollow } from './cavern.ts';

/** Half the width of a tunnel, in feet. */
export const BORE = 5;

/** How far the wall is from a hollow's middle, on this heading. */
export function reach({ shape, width, heading: facing }: Hollow, heading: number): number {
  const angle = (heading - facing) * RADIAN;
  const [along, across, half] = [Math.cos(angle), Math.abs(Math.sin(angle)), width / 2];
  const rounded = (a: number, b: number, power: number) => 1 / (Math.abs(a) ** power + b ** power) ** (1 / power);
  switch (shape) {
    case 'circle':
      return half;
    case 'square':
      return half * rounded(along, across, 7);
    case 'trapezoid':
      return half * rounded(along, Math.max(0, across - 0.3 * along) / 0.75, 9);
    case 'irregular':
      return half * (0.93 + 0.15 * Math.sin(3 * angle + width) + 0.1 * Math.sin(5 * angle + facing));
    case 'chasm':
      return rounded(along / half, across / (half * 1.1 + 16), 1.35);
  }
}

/** The place on a hollow's wall, facing out. */
export const onWall = (hollow: Hollow, heading: number, beyond = 0): Pose => ({
  at: ahead(hollow.at, heading, reach(hollow, heading) + beyond),
  heading,
});

/** Places round a hollow's wall, about this many feet apart. */
export function wallOf(hollow: Hollow, gap: number): Pose[] {
  const count = Math.ceil((Math.PI * (hollow.width + (hollow.shape === 'chasm' ? 25 : 5))) / gap);
  return Array.from({ length: count }, (_, at) => onWall(hollow, hollow.heading + (at * 360) / count));
}
