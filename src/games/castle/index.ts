import { defineGame } from 'rollbook/game';
import { castleName } from './castle.ts';
import { castle } from './rules.ts';

export default defineGame({
  ...castle,
  title: 'Castle',
  summary: 'The approach, then room by room.',
  order: 70,
  nameOf: castleName,
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
});
