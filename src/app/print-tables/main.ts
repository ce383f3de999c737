import { h, render } from 'preact';
import '../page/main.tsx';
import '../page/isolate-figures.ts';
import { Picking } from './Picking.tsx';

const root = document.getElementById('picking')!;
render(h(Picking, { listed: JSON.parse(root.dataset.listed!) }), root);
