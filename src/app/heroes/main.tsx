import { render } from 'preact';
import '../page/main.tsx';
import '../page/isolate-figures.ts';
import { SIDEKICK } from '../../play/party.ts';
import { loadCompendium } from '../compendium/load.ts';
import { UndoButton } from '../controls/Undo.tsx';
import Undone from '../controls/Undone.tsx';
import { guarded } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { loadTables } from '../table-store/load.ts';
import { HeroStyles } from './Drawer.tsx';
import { Hero } from './Hero.tsx';

/** The next empty place is folded, so that a party of one is not nagged. */
function Party() {
  const { cards = {} } = store.view.campaign.state;
  const place = (at: number, title: string) => (
    <details class={cards[at] ? 'place filled' : 'place'} open={Boolean(cards[at])}>
      <summary>{title}</summary>
      <Hero at={at} />
    </details>
  );
  return (
    <>
      <HeroStyles />
      <Hero at={0} />
      {(cards[0] || cards[1]) && place(1, 'Add a second hero')}
      {(cards[0] || cards[SIDEKICK]) && place(SIDEKICK, 'Add a sidekick')}
      {store.view.undo && (
        <p class="actions">
          <UndoButton />
        </p>
      )}
      <Undone />
    </>
  );
}

void guarded(async () => {
  await Promise.all([loadCompendium(), loadTables(), store.ready]);
  render(<Party />, document.getElementById('heroes')!);
});
