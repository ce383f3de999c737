import { h, render } from 'preact';
import { store } from '../client/session.ts';
import { Page } from './Page.tsx';

void store.ready.then(() => render(h(Page, {}), document.getElementById('campaign')!));
