import { defineGame } from 'rollbook/game';
import { dungeon } from './rules.ts';

export default defineGame({
  ...dungeon,
  title: 'Dungeon',
  summary: 'Passages, doors and rooms, drawn as you find them.',
  order: 55,
  nameOf: ({ areas }) => (areas.length > 0 ? 'Dungeon' : undefined),
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
});
