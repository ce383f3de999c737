import type { Edge } from '../../creatures/d20.ts';

interface Props {
  /** What is rolled, if a screen has more than one pair of these. */
  of?: string;
  edge: Edge;
  onChange(edge: Edge): unknown;
}

/** Two switches. With neither on, the roll is plain. */
export function Edges({ of, edge, onChange }: Props) {
  return (
    <>
      {(['advantage', 'disadvantage'] as const).map((one) => (
        <button
          type="button"
          class="toggle"
          data-once
          aria-label={of ? `${of} with ${one}` : `Roll with ${one}`}
          aria-pressed={edge === one}
          onClick={() => onChange(edge === one ? 'normal' : one)}
        >
          {one === 'advantage' ? 'Advantage' : 'Disadvantage'}
        </button>
      ))}
    </>
  );
}
