import type { ComponentChild } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { placeHere, headingOf, withoutName, type Plan } from '../../maps/plan.ts';
import { tilesFor } from '../../maps/tiles.ts';
import { capitalised, countOf } from '../../table/wording.ts';
import { guarded } from '../store/errors.ts';
import { downloadPng, downloadSvg } from './files.tsx';
import { legendOf, noteOn } from './Legend.tsx';
import type { MapProps } from './MapView.tsx';
import { SCREEN } from './palette.ts';
import { mapPages, notedPages, tilePages, usePrint } from './printing.tsx';
import { useWidth } from './use-width.ts';

interface TilesProps {
  title: string;
  plans: Plan[];
  print(pages: ComponentChild): void;
}

/** Each button says how much paper it takes. */
function Tiles({ title, plans, print }: TilesProps) {
  const choices = useMemo(
    () =>
      plans.flatMap((plan) => {
        const here = placeHere(plan);
        const all = { name: `All of ${plan.name}`, plan, tiles: tilesFor(plan.places) };
        return here ? [{ name: 'Where you are', plan, tiles: tilesFor([here]) }, all] : [all];
      }),
    [plans],
  );
  return (
    <div class="actions" role="group" aria-label="One inch to the square">
      {choices.map(({ name, plan, tiles }) => (
        <button type="button" onClick={() => print(tilePages(title, plan, tiles))}>
          {name}: {countOf(tiles.length, 'page')}
        </button>
      ))}
    </div>
  );
}

/** The map's key, every place in words with its buttons, and the ways to put it on paper. */
export function MapKey({ title, plans, actions }: MapProps & { title: string }) {
  const [ref, width] = useWidth<HTMLDetailsElement>();
  // A large map has hundreds of places, so they are only listed when they are asked for.
  const [open, setOpen] = useState(false);
  const [tiling, setTiling] = useState(false);
  const print = usePrint(title, plans);
  const gridded = useMemo(() => plans.filter(({ square }) => square), [plans]);
  const button = (words: string, onClick: () => unknown) => (
    <button type="button" data-once onClick={onClick}>
      {words}
    </button>
  );
  return (
    <details class="map-key" ref={ref} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Key, download and print</summary>
      {open && (
        <>
          <div class="actions">
            {button('Download SVG', () => guarded(() => downloadSvg(title, plans)))}
            {button('Download PNG', () => guarded(() => downloadPng(title, plans)))}
            {button('Print', () => print(mapPages(title, plans)))}
            {button('Print with notes', () => print(notedPages(title, plans)))}
            {gridded.length > 0 && (
              <button type="button" aria-expanded={tiling} onClick={() => setTiling(!tiling)}>
                Print for miniatures
              </button>
            )}
          </div>
          {tiling && <Tiles title={title} plans={gridded} print={print} />}
          <p class="note">{noteOn(plans.at(-1)!)}</p>
          {legendOf(plans, width, SCREEN).picture}
          {plans.map((plan) => (
            <>
              {plans.length > 1 && <p class="label">{capitalised(plan.name)}</p>}
              <ul class="map-places" aria-label={capitalised(plan.name)}>
                {plan.places.map(
                  (place) =>
                    (place.number || place.text) && (
                      <li key={place.id} aria-current={place.id === plan.here ? 'location' : undefined}>
                        <p>
                          <b>{headingOf(place)}</b> {withoutName(place)} <i>{place.joins?.()}</i>
                        </p>
                        <div class="actions">{actions?.(place)}</div>
                      </li>
                    ),
                )}
              </ul>
            </>
          ))}
        </>
      )}
    </details>
  );
}
