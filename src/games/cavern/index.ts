import { defineGame } from 'rollbook/game';
import { cavern } from './rules.ts';

export default defineGame({
  ...cavern,
  title: 'Cavern',
  summary: 'Explore in the dark while the map draws itself.',
  order: 60,
  nameOf: ({ areas }) => (areas.length > 0 ? 'Cavern' : undefined),
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
});
