import { h, render } from 'preact';
import '../page/main.tsx';
import { store } from '../store/store.ts';
import { Continue } from './Continue.tsx';

void store.ready.then(() => render(h(Continue, {}), document.getElementById('continue')!));
