import { h, render } from 'preact';
import '../page/main.tsx';
import '../page/isolate-figures.ts';
import type { Compendium } from '../../compendium/entry.ts';
import { loadWholeCompendium } from '../compendium/load.ts';
import { loadPictures } from '../pictures/load.ts';
import { loadPins } from '../pins/pins.ts';
import type { Listing } from '../print-tables/Chooser.tsx';
import { errorMessage, guarded } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { loadTables } from '../table-store/load.ts';
import { choiceIn, searchFor, withoutRepeats, type Choice } from './choice.ts';
import { picksForFight, picksForHero } from './gather.ts';
import { Picking } from './Picking.tsx';

/** A link may name a fight's monsters or a hero's place in the party. The address then lists the cards themselves. */
function firstChoice(compendium: Compendium): { first: Choice; isHeroBare: boolean } {
  const search = new URLSearchParams(location.search);
  const heroes = search.getAll('hero').flatMap((at) => store.view.campaign.state.cards?.[Number(at)] ?? []);
  const { picks, isFolded } = choiceIn(search);
  const gathered = [
    ...picksForFight(search.getAll('fight'), compendium),
    ...heroes.flatMap((hero) => picksForHero(hero, compendium)),
  ];
  const choice = { picks: withoutRepeats([...picks, ...gathered]), isFolded };
  history.replaceState(null, '', location.pathname + searchFor(choice));
  return { first: choice, isHeroBare: search.has('hero') && gathered.length === 0 };
}

async function start(root: HTMLElement) {
  const listed: Listing[] = JSON.parse(root.dataset.listed!);
  const fortunes: string[] = JSON.parse(root.dataset.fortunes!);
  const [compendium, pictures] = await Promise.all([
    loadWholeCompendium(),
    loadPictures(),
    loadTables(...fortunes),
    store.ready.then(loadPins),
  ]);
  store.subscribe(loadPins);
  root.replaceChildren();
  render(h(Picking, { ...firstChoice(compendium), listed, compendium, pictures }), root);
}

const root = document.getElementById('picking')!;
void guarded(() => start(root)).then(() => root.querySelector('.loading')?.replaceChildren(errorMessage.value));
