import { defineGame } from 'rollbook/game';
import { castleName } from './castle.ts';
import { castle, type CastleAction } from './rules.ts';

export default defineGame({
  ...castle,
  title: 'Castle',
  summary: 'The approach, then room by room.',
  order: 70,
  nameOf: castleName,
  arrive: ({ more }): CastleAction[] => [{ type: 'approach', seen: more?.seen as string | undefined }],
  left: ({ rooms }, { length = 0 }) => Math.max(0, length - rooms.filter(({ zone }) => zone !== 'bailey').length),
  book: () => import('./book.ts'),
  example: './example.ts',
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
});
