import { defineGame } from 'rollbook/game';
import { withBeatenAwarded } from '../fights/award.ts';
import type { Kind } from '../fights/fight.ts';
import { MINIONS, type Minions } from '../fights/villains.ts';
import { TABLES } from './game.ts';
import { ROOM_TABLES } from './map/site.ts';
import { QUEST_PAGE } from './ready/order.ts';
import { battlemap, type BattlemapAction } from './rules.ts';

/** The key of that row of Quest Type, whose last room is a villain's. */
const TYRANT = '2';

export default defineGame({
  ...battlemap,
  title: 'Battlemap Crawl',
  summary: 'A whole quest, round by round, from set-up to reward.',
  order: 10,
  nameOf: ({ stage, title }) => (stage === 'setup' ? undefined : title),
  keptBefore: ({ type }, game) => (type === 'abandon' ? { ...game, fight: withBeatenAwarded(game.fight) } : undefined),
  arrive({ name = '', more = {} }, { setup }): BattlemapAction[] {
    const { minions, bosses, isCave } = more as { minions?: Minions; bosses?: Kind[]; isCave?: boolean };
    const lair = minions && bosses?.length ? { theme: MINIONS[minions].theme, bosses, goal: TYRANT } : {};
    return [{ type: 'setup', change: { ...setup, picks: {}, title: name, place: 'dungeon', cave: isCave, ...lair } }];
  },
  book: () => import('./book.ts'),
  example: './example.ts',
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
  setup: {
    tables: [TABLES.quest, TABLES.ranks, ...Object.values(ROOM_TABLES)],
    waits: ({ type }) => type === 'begin' || type === 'ready',
  },
  pages: { '/print/trackers/': './trackers/Trackers.astro', [QUEST_PAGE]: './paper/Quest.astro' },
});
