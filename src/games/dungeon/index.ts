import { defineGame } from 'rollbook/game';
import { hasLastRoom, roomsIn } from './dungeon.ts';
import { dungeon, type DungeonAction } from './rules.ts';

export default defineGame({
  ...dungeon,
  title: 'Dungeon',
  summary: 'Passages, doors and rooms, drawn as you find them.',
  order: 55,
  nameOf: ({ areas }) => (areas.length > 0 ? 'Dungeon' : undefined),
  arrive: ({ length }, { sixDice }): DungeonAction[] => [{ type: 'enter', sixDice, size: length && length - 1 }],
  left: (game) => (hasLastRoom(game) ? 0 : Math.max(0, game.size - roomsIn(game)) + 1),
  book: () => import('./book.ts'),
  example: './example.ts',
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
});
