import { capitalised, defineGame } from 'rollbook/game';
import { withBeatenAwarded } from '../fights/award.ts';
import { inWords, isOn } from '../fights/fight.ts';
import { combat } from './rules.ts';

export default defineGame({
  ...combat,
  title: 'Combat',
  summary: 'Build a fight, track its wounds, and let the monsters think.',
  order: 40,
  nameOf: ({ fight, round }) =>
    isOn(fight) && (fight.begun || round > 0) ? capitalised(inWords(fight.foes)) : undefined,
  keptBefore: ({ type }, game) => (type === 'take' ? { ...game, fight: withBeatenAwarded(game.fight) } : undefined),
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
});
