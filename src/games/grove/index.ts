import { defineGame } from 'rollbook/game';
import { groveRules } from './rules.ts';

export default defineGame({
  ...groveRules,
  title: 'The Blooming Grove',
  summary: 'Tend a graveyard and brew tea, one day at a time.',
  order: 90,
  nameOf: ({ day }) => (day > 0 ? 'My grove' : undefined),
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
});
