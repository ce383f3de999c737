import { defineGame } from 'rollbook/game';
import { cavern, type CavernAction } from './rules.ts';

export default defineGame({
  ...cavern,
  title: 'Cavern',
  summary: 'Explore in the dark while the map draws itself.',
  order: 60,
  nameOf: ({ areas }) => (areas.length > 0 ? 'Cavern' : undefined),
  arrive: (): CavernAction[] => [{ type: 'enter' }],
  left: ({ areas }, { length = 0 }) => Math.max(0, length - areas.length),
  book: () => import('./book.ts'),
  example: './example.ts',
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
});
