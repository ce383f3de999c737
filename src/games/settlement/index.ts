import { defineGame } from 'rollbook/game';
import { settlementName } from './settlement.ts';
import { settlement } from './rules.ts';

export default defineGame({
  ...settlement,
  title: 'Settlement',
  summary: 'A town in one tap, then street by street.',
  order: 50,
  nameOf: settlementName,
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
});
