import { defineGame } from 'rollbook/game';
import { villain, villainName } from './rules.ts';

export default defineGame({
  ...villain,
  title: 'Villain',
  summary: 'A villain, a lair and a quest on one card.',
  order: 80,
  nameOf: villainName,
  book: () => import('./book.ts'),
  screen: () => import('./screen/Screen.tsx'),
});
