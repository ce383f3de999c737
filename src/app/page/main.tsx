// Runs on every page of the site. All that it imports counts against the budget in tests/browser/budget.test.ts.
// A page's own script imports it too: the bundler groups modules by who imports them, so that keeps these together.
import { render } from 'preact';
import { all } from '../controls/dom.ts';
import { saveForOffline } from '../offline/register.ts';
import { tableIdOf } from '../roller/form.ts';
import { listenToTables } from '../roller/listen.ts';
import { followCampaign } from '../roller/show-campaign.ts';
import { guarded, throwScriptMissing } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { loadTables } from '../table-store/load.ts';
import { tableStore } from '../table-store/table-store.ts';
import { openPanel } from '../tray/state.ts';
import { Tray } from '../tray/Tray.tsx';
import { listenForDialogs } from './dialogs.tsx';
import { guardDoubleTaps } from './double-tap.ts';
import { prefetchAfter, prefetchTables } from './prefetch.ts';
import { listenToSettings } from './settings.ts';

function start(tray: HTMLElement) {
  const has = (tool: string) => tool in tray.dataset;
  render(<Tray hasOracle={has('oracle')} hasKeywords={has('keywords')} hasHeroes={has('heroes')} />, tray);
  addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && !document.querySelector('dialog[open]')) openPanel.value = undefined;
  });

  guardDoubleTaps();
  listenToTables();
  listenToSettings();
  listenForDialogs();
  document.documentElement.dataset.started = '';
  void store.ready.then(followCampaign);
  tableStore.own.subscribe((own) => {
    if (!own) return;
    void guarded(() =>
      import('../my-tables/on-page.tsx').then((page) => page.showOnPage(own.listed), throwScriptMissing),
    );
  });

  // The page's own tables are fetched at once, so that the first tap need not wait. If this fails, the tap tries again.
  const ready = Promise.allSettled([loadTables(...all('[data-table]').map(tableIdOf)), store.ready]);
  void ready.then(() => (document.documentElement.dataset.ready = ''));
  prefetchAfter(ready);
  saveForOffline(prefetchTables());
}

// A page of paper has no tray, and wants only the store and the tables.
const tray = document.getElementById('tray');
if (tray) start(tray);
