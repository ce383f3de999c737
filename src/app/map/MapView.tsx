import type { ComponentChildren } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { around, moved, onGround, whole, type Frame } from '../../maps/frame.ts';
import type { Point } from '../../maps/geometry.ts';
import { placeAt, headingOf, withoutName, type MapPlace, type Plan } from '../../maps/plan.ts';
import { IconButton } from '../controls/IconButton.tsx';
import { Select } from '../play/controls.tsx';
import { Drawing } from './Drawing.tsx';
import { SCREEN } from './palette.ts';
import { useGestures, ZOOM } from './use-gestures.ts';
import { useWidth } from './use-width.ts';

export interface MapProps {
  /** One for each level. Keep the same list until the game changes, or the map is drawn afresh. */
  plans: Plan[];
  /** Buttons for a place, such as one that goes there. */
  actions?(place: MapPlace): ComponentChildren;
}

/** What the player has done to the view. It lasts until the party moves. */
interface Looking {
  from: string;
  plan?: number;
  frame?: Pick<Frame, 'middle' | 'scale'>;
  /** The ground that was tapped. */
  tapped?: Point;
}

/** In the list of views, this comes before the plans. */
const NEAR = -1;
/** Signs and the scale bar keep their size as a plan shrinks, so the whole of one has these pixels to spare. */
const EDGE = 24;

/** The map on screen. It follows the party, unless the player asks for a whole plan or moves it. */
export function MapView({ plans, actions, onSign }: MapProps & { onSign?(id: string): unknown }) {
  const [ref, width] = useWidth<HTMLDivElement>();
  const standing = plans.findIndex(({ here }) => here !== undefined);
  const from = `${standing} ${plans[standing]?.here ?? plans[0]?.name}`;
  const [follows, setFollows] = useState(true);
  const [looked, setLooking] = useState<Looking>({ from });
  const current = (looking: Looking): Looking => (looking.from === from ? looking : { from });
  const looking = current(looked);

  const isNear = follows && standing >= 0;
  const shown = plans[looking.plan ?? NEAR] ? looking.plan! : Math.max(0, standing);
  const plan = plans[shown]!;
  const height = width > 500 ? 340 : 230;
  const fitted = useMemo(() => {
    if (isNear) return around(plan, width, height);
    const all = whole(plan, width - EDGE, height * 1.8 - EDGE);
    return { ...all, width, height: all.height + EDGE };
  }, [plan, isNear, width, height]);
  const frame = useMemo(() => ({ ...fitted, ...looking.frame }), [fitted, looking.frame]);
  const chosen = useMemo(() => looking.tapped && placeAt(plan, looking.tapped), [plan, looking.tapped]);
  const middle: Point = [width / 2, frame.height / 2];

  function onMove(start: Point, end: Point, zoom?: number) {
    setLooking((was) => {
      const next = moved(plan, { ...fitted, ...current(was).frame }, start, end, zoom);
      return { ...current(was), frame: { middle: next.middle, scale: next.scale } };
    });
  }
  const choose = (tapped?: Point) => setLooking({ ...looking, tapped });
  const gestures = useGestures({ onMove, middle, onTap: (at) => choose(onGround(frame, at)) });
  // A screen makes its handler afresh at each render, which is no reason to letter the map again.
  const handler = useRef(onSign);
  handler.current = onSign;
  const drawing = useMemo(() => {
    const take = onSign && ((id: string) => handler.current?.(id));
    return <Drawing {...{ plan, frame, chosen }} onSign={take} palette={SCREEN} id="screen-grid" />;
  }, [plan, frame, chosen, Boolean(onSign)]);

  return (
    <div class="map" ref={ref}>
      <div
        class={looking.frame ? 'map-window held' : 'map-window'}
        role="group"
        aria-label="Map: arrow keys move it, and plus and minus zoom"
        tabIndex={0}
        data-once
        {...gestures}
      >
        {drawing}
      </div>
      <div class="map-tools">
        <button type="button" aria-label="Zoom out" onClick={() => onMove(middle, middle, 1 / ZOOM)}>
          −
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => onMove(middle, middle, ZOOM)}>
          +
        </button>
        {looking.frame && (
          <button type="button" onClick={() => setLooking({ ...looking, frame: undefined })}>
            Reset
          </button>
        )}
        {(standing >= 0 || plans.length > 1) && (
          <Select
            label="Map"
            value={isNear ? NEAR : shown}
            options={[...(standing >= 0 ? [NEAR] : []), ...plans.keys()]}
            name={(at) => (at === NEAR ? `Near you, ${plans[standing]!.name}` : `All of ${plans[at]!.name}`)}
            onChange={(at) => (setFollows(at === NEAR), setLooking({ from, plan: at }))}
          />
        )}
      </div>
      <div aria-live="polite">
        {chosen && (
          <div class="map-place">
            <IconButton icon="close" label={`Close ${chosen.name}`} onClick={() => choose()} />
            <p>
              <b>{headingOf(chosen)}</b> {withoutName(chosen)}
            </p>
            <div class="actions">{actions?.(chosen)}</div>
          </div>
        )}
      </div>
    </div>
  );
}
