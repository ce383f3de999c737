import { Picture } from '../../app/pictures/Picture.tsx';
import { closed, hatching } from '../../maps/ink.ts';
import { picturePath } from '../pictures.ts';
import { wallOf, type Vault } from './vaults.ts';

// In millimetres.
const TUFT = 2;
const PEN = 0.14;
/** A picture's width, for each millimetre of its room's radius. Its corners stay clear of the wall. */
const FILLS = 1.5;

/** A dungeon as our maps draw one, with a picture in each room. */
export function Ornament({ vault, pictures }: { vault: Vault; pictures: string[] }) {
  const { corner = [0, 0], width, height, rooms, ways } = vault;
  const [passages, walls] = [ways.map(({ outline }) => outline), rooms.map(wallOf)];
  const outlines = [...passages, ...walls];
  const floors = (some: typeof outlines) => some.map((one) => <path d={closed(one)} fill="#fff" stroke="none" />);
  return (
    <svg class="ornament" viewBox={[...corner, width, height].join(' ')} fill="none" stroke="#000" aria-hidden="true">
      <path d={outlines.map((one) => hatching(one, TUFT)).join('')} stroke-width={PEN} />
      {/* Floors are filled after all the walls are inked, which opens each way into its rooms. */}
      <path d={outlines.map(closed).join('')} stroke-width={8 * PEN} />
      {floors(passages)}
      <path d={ways.map(({ marks = '' }) => marks).join('')} stroke-width={PEN} />
      {floors(walls)}
      <path d={ways.map(({ door = '' }) => door).join('')} fill="#fff" stroke-width={2 * PEN} />
      {rooms.map(({ at: [x, y], radius }, at) => {
        const size = radius * FILLS;
        return (
          <g transform={`translate(${x - size / 2} ${y - size / 2})`} font-size={size}>
            <Picture path={picturePath(pictures[at]!)} />
          </g>
        );
      })}
    </svg>
  );
}
