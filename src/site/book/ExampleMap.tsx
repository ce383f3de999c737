import { Drawing } from '../../app/map/Drawing.tsx';
import { legendOf, noteOn } from '../../app/map/Legend.tsx';
import { LINE } from '../../app/map/palette.ts';
import { whole } from '../../maps/frame.ts';
import type { Plan } from '../../maps/plan.ts';
import { ruled } from '../../maps/ruled.ts';

interface Props {
  /** Tells it from any other map in its section. */
  id: string;
  caption: string;
  plan: Plan;
  isBook: boolean;
}

// In pixels, inside the frame. A map is drawn at the size that it prints, so that its lettering is 9 pt.
const BOOK = { width: 670, height: 400 };
const BOOKLET = { width: 427, height: 360 };

/** A game's example, with the key to its symbols where there is room. */
export function ExampleMap({ id, caption, plan: played, isBook }: Props) {
  const plan = { ...played, here: undefined };
  const { width, height } = isBook ? BOOK : BOOKLET;
  return (
    <figure class="example-map wide">
      <div class="neatline" role="img" aria-label={caption}>
        <Drawing plan={ruled(plan)} frame={whole(plan, width, height)} palette={LINE} id={id} />
      </div>
      <figcaption>
        <b>{caption}</b> {noteOn(plan)}
      </figcaption>
      {isBook && legendOf([plan], width, LINE).picture}
    </figure>
  );
}
