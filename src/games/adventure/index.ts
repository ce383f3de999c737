import { defineGame } from 'rollbook/game';
import { titleOf } from './adventure.ts';
import { adventure } from './rules.ts';

export default defineGame({
  ...adventure,
  title: 'Adventure',
  summary: 'A patron, a journey, a lair and a villain, played across the other screens.',
  order: 5,
  // An offer that nobody took is not worth keeping.
  nameOf: (game) => (game.stage && game.stage !== 'offer' ? titleOf(game) : undefined),
  opening: { type: 'offer' },
  book: () => import('./book.ts'),
  screen: () => import('./screen/Screen.tsx'),
  guide: () => import('./screen/Guide.tsx'),
  styles: './screen/screen.css',
});
