import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Call } from '../../creatures/calls.ts';
import { heroName, SIDEKICK } from '../../play/party.ts';
import { loadCompendium } from '../compendium/load.ts';
import { store } from '../store/store.ts';
import { loadTables } from '../table-store/load.ts';
import { Answer } from './Answer.tsx';
import { Drawer } from './Drawer.tsx';
import { Hero } from './Hero.tsx';

const root = document.body.appendChild(document.createElement('div'));
const close = () => render(null, root);

function HeroesDrawer({ first }: { first: number }) {
  const [open, setOpen] = useState(first);
  const { party, cards = {} } = store.view.campaign.state;
  const places = cards[1] || cards[SIDEKICK] ? [0, 1, SIDEKICK] : [0, 1];
  const tabs = places.map((at) => (
    <button type="button" class="toggle" aria-pressed={at === open} onClick={() => setOpen(at)}>
      {heroName(party, at)}
    </button>
  ));
  return (
    <Drawer label="Heroes" heading={<div class="tabs">{tabs}</div>} onClose={close}>
      <Hero key={open} at={open} />
    </Drawer>
  );
}

async function show(drawer: VNode) {
  await Promise.all([loadCompendium(), loadTables(), store.ready]);
  close();
  render(drawer, root);
}

export const showHeroes = (at = 0) => show(<HeroesDrawer first={at} />);

export const showCall = (call: Call) =>
  show(
    <Drawer label={call.words} heading={<h2>{call.words}</h2>} onClose={close}>
      <Answer call={call} />
    </Drawer>,
  );
