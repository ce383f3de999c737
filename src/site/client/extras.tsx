// All that a page offers beyond its first roll. Loading this fills the tray's pads and log, and brings the odds to life.
import { render } from 'preact';
import { Log } from '../campaign/Log.tsx';
import { all } from './dom.ts';
import { wakeOdds } from './live-odds.ts';
import { RealDice } from './RealDice.tsx';
import { tablesOf } from './rolling.ts';
import { Search } from './Search.tsx';
import { question } from './session.ts';
import { load } from './shelf.ts';
import { useWatched } from './signal.ts';
import { Pad } from './Tools.tsx';
import { log, pad } from './tray.ts';

export { parseFormula } from '../../dice/parse.ts';

function Asking() {
  const { value } = useWatched(question);
  return value ? <RealDice question={value} /> : null;
}

const layer = () => document.body.appendChild(document.createElement('div'));
const searchLayer = layer();

render(<Pad />, pad);
render(<Log />, log);
render(<Asking />, layer());
wakeOdds();

export const openSearch = () => render(<Search onClose={() => render(null, searchLayer)} />, searchLayer);

/** Fetches the tables behind every link and button that rolls, so that its first tap need not wait. */
export function fetchTables() {
  const ids = all('[data-roll], [data-needs]').flatMap(
    ({ dataset }) => dataset.needs ?? tablesOf(JSON.parse(dataset.roll!)),
  );
  return Promise.allSettled([...new Set(ids)].map((id) => load(id)));
}
