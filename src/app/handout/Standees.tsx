import { Picture } from '../pictures/Picture.tsx';

export interface Standee {
  name: string;
  /** Tells it from others of its name. */
  mark?: string;
  picture?: string;
  /** As in a stat block. */
  size?: string;
}

const SQUARES: Record<string, number> = { large: 2, huge: 3, gargantuan: 4 };

const squaresOf = ({ size = '' }: Standee) => SQUARES[size] ?? 1;

function Face({ name, mark, picture }: Standee) {
  return (
    <div class="face">
      {mark && <b>{mark}</b>}
      {picture && <Picture path={picture} />}
      <span>{name}</span>
    </div>
  );
}

/** Strips as wide as the space that each creature takes, which fold into tents. */
export const Standees = ({ standees }: { standees: Standee[] }) => (
  <div class="standees">
    {standees
      .toSorted((a, b) => squaresOf(b) - squaresOf(a))
      .map((standee) => (
        <div class={squaresOf(standee) > 1 ? 'standee tall' : 'standee'} style={`width: ${squaresOf(standee)}in`}>
          <Face {...standee} />
          <Face {...standee} />
        </div>
      ))}
  </div>
);
