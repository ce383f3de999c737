import { defineGame } from 'rollbook/game';
import { realm } from './rules.ts';

export default defineGame({
  ...realm,
  title: 'Realm Crawl',
  summary: 'Overland travel, day by day and hex by hex.',
  order: 30,
  nameOf: ({ trail }) => (trail.length > 0 ? 'My journey' : undefined),
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
});
