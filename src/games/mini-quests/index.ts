import { defineGame } from 'rollbook/game';
import { miniQuests } from './rules.ts';

export default defineGame({
  ...miniQuests,
  title: 'Mini Quests',
  summary: 'Five dungeon levels for the miniatures you own.',
  order: 100,
  nameOf: ({ delve, minis }) => (delve ? 'My quest' : minis.length > 0 ? 'My miniatures' : undefined),
  keptBefore: ({ type }, quest) => (type === 'restart' ? quest : undefined),
  book: () => import('./book.ts'),
  example: './example.ts',
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
});
