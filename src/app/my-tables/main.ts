import { h, render } from 'preact';
import '../page/main.tsx';
import '../page/isolate-figures.ts';
import { Page } from './Page.tsx';

render(h(Page, {}), document.getElementById('own')!);
