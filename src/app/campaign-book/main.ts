import { h, render } from 'preact';
import '../page/main.tsx';
import '../page/isolate-figures.ts';
import { same } from '../../campaign/same.ts';
import type { View } from '../store/campaign-store.ts';
import { store } from '../store/store.ts';
import { Page } from './Page.tsx';
import { readSource } from './read.ts';

const root = document.getElementById('book')!;
const pictures = JSON.parse(root.dataset.pictures!);
let shown: View | undefined;

async function show() {
  const { view } = store;
  // The store reads the campaign again each time that the tab comes to the front.
  if (same(view, shown)) return;
  // Another campaign's sittings are not these.
  if (shown && shown.campaign.id !== view.campaign.id) history.replaceState(null, '', location.pathname);
  shown = view;
  const source = await readSource();
  if (shown !== view) return;
  document.getElementById('reading')?.remove();
  render(h(Page, { source, pictures, key: view.campaign.id }), root);
}

void store.ready.then(() => store.subscribe(show));
