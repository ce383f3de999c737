import { render, type ComponentChild } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { headingOf, withoutName, type Plan } from '../../maps/plan.ts';
import type { Tile } from '../../maps/tiles.ts';
import { PAGE, posterOf } from './Poster.tsx';
import { TilePage } from './TilePage.tsx';

/** It comes and goes with the pages, since not every browser can name a kind of page. */
const MARGINS = <style>{'@page { margin: 8mm }'}</style>;

export const mapPages = (title: string, plans: Plan[]) =>
  plans.map((plan, at) => <figure>{posterOf(title, plan, `paper-${at}`, PAGE).picture}</figure>);

export const notedPages = (title: string, plans: Plan[]) => [
  mapPages(
    title,
    plans.flatMap((plan) => [plan, ...(plan.closeUps?.() ?? [])]),
  ),
  <div class="notes">
    {plans
      .flatMap(({ places }) => places)
      .map(
        (place) =>
          place.text && (
            <p>
              <b>{headingOf(place)}</b> {withoutName(place)}
            </p>
          ),
      )}
  </div>,
];

export const tilePages = (title: string, plan: Plan, tiles: Tile[]) =>
  tiles.map((tile) => (
    <figure>
      <TilePage {...{ title, plan, tile, tiles }} />
    </figure>
  ));

/**
 * Printing the page gives the map with its notes, drawn only when it is asked for.
 * The function that this returns prints other pages in their place.
 */
export function usePrint(title: string, plans: Plan[]): (pages: ComponentChild) => void {
  const show = useRef<(pages: ComponentChild) => void>();
  const isAsked = useRef(false);
  useEffect(() => {
    const sheet = Object.assign(document.createElement('div'), { className: 'map-print' });
    // The pages stay afterward, since a phone reads them after `print` has returned.
    show.current = (pages) => {
      // With `:has` in place of this class, every step of play would restyle the whole page.
      document.documentElement.classList.add('prints-map');
      render([MARGINS, pages], document.body.appendChild(sheet));
    };
    const draw = () => {
      if (!isAsked.current) show.current!(notedPages(title, plans));
      isAsked.current = false;
    };
    addEventListener('beforeprint', draw);
    return () => {
      removeEventListener('beforeprint', draw);
      sheet.remove();
      document.documentElement.classList.remove('prints-map');
      isAsked.current = false;
    };
  }, [title, plans]);
  return (pages) => {
    show.current!(pages);
    isAsked.current = true;
    print();
  };
}
