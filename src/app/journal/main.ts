import { h, render } from 'preact';
import '../page/main.tsx';
import '../page/isolate-figures.ts';
import { store } from '../store/store.ts';
import { Page } from './Page.tsx';

void store.ready.then(() => render(h(Page, {}), document.getElementById('campaign')!));
