import { defineGame } from 'rollbook/game';
import { withBeatenAwarded } from '../fights/award.ts';
import { TABLES } from './game.ts';
import { ROOM_TABLES } from './map/site.ts';
import { battlemap } from './rules.ts';

export default defineGame({
  ...battlemap,
  title: 'Battlemap Crawl',
  summary: 'A whole quest, round by round, from set-up to reward.',
  order: 10,
  nameOf: ({ stage, title }) => (stage === 'setup' ? undefined : title),
  keptBefore: ({ type }, game) => (type === 'abandon' ? { ...game, fight: withBeatenAwarded(game.fight) } : undefined),
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
  setup: { tables: [TABLES.quest, TABLES.ranks, ...Object.values(ROOM_TABLES)], waits: ({ type }) => type === 'begin' },
  pages: { '/print/trackers/': './trackers/Trackers.astro' },
});
