import { defineGame } from 'rollbook/game';
import { settlementName } from './settlement.ts';
import { settlement, type SettlementAction } from './rules.ts';

export default defineGame({
  ...settlement,
  title: 'Settlement',
  summary: 'A town in one tap, then street by street.',
  order: 50,
  nameOf: settlementName,
  arrive: ({ name, more }, _, sketch): SettlementAction[] => [
    { type: 'found', name, size: more?.size as number | undefined, sketch },
  ],
  book: () => import('./book.ts'),
  example: './example.ts',
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
});
