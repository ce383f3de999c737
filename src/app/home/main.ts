import { h, render } from 'preact';
import '../page/main.tsx';
import '../page/isolate-figures.ts';
import { lazy } from '../controls/lazy.tsx';
import { isHomeScreenApp } from '../safekeeping/surroundings.ts';
import { store } from '../store/store.ts';
import { Continue } from './Continue.tsx';

const BringCampaigns = lazy(() => import('../safekeeping/BringCampaigns.tsx'));

void store.ready.then(() =>
  render([isHomeScreenApp && h(BringCampaigns, {}), h(Continue, {})], document.getElementById('continue')!),
);
