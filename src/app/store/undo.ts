// Undo and Redo, as a player meets them.
import type { Direction } from '../../campaign/history.ts';
import type { StepSummary } from '../../campaign/step-summary.ts';
import { url } from '../url.ts';
import { guarded, throwScriptMissing } from './errors.ts';
import { store } from './store.ts';

const gameTitles = new Map<string, string>(JSON.parse(document.getElementById('tray')?.dataset.games ?? '[]'));

/** A game that has left the site has no title, and no page. */
export const gameTitle = (name: string) => gameTitles.get(name);

const withoutIndex = (address: string) => address.replace(/\/(index\.html)?(?=\?|$)/, '');

/** The address of the page that shows a step, unless it is this one. */
export function pageOf({ game, route }: StepSummary): string | undefined {
  if (!route || (game && !gameTitles.has(game))) return undefined;
  const here = location.pathname + (route.includes('?') ? location.search : '');
  return withoutIndex(here) === withoutIndex(url(route)) ? undefined : url(route);
}

let latest: Promise<unknown> = Promise.resolve();

export function undoOrRedo(direction: Direction) {
  latest = Promise.allSettled([latest, store.idle]).then(() =>
    guarded(() => import('./take.ts').then((steps) => steps.takeNext(direction), throwScriptMissing)),
  );
}
