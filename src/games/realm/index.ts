import { defineGame, type Visit } from 'rollbook/game';
import type { RealmAction } from './journey.ts';
import { courseFor, DIRECTIONS, hexesBetween, standingIn } from './land.ts';
import { realm } from './rules.ts';

/** The first hex counts toward its length. */
const courseOf = ({ length = 1, more }: Visit) =>
  courseFor([0, 0], Math.max(0, DIRECTIONS.indexOf(String(more?.heading))), length - 1);

export default defineGame({
  ...realm,
  title: 'Realm Crawl',
  summary: 'Overland travel, day by day and hex by hex.',
  order: 30,
  nameOf: ({ trail }) => (trail.length > 0 ? 'My journey' : undefined),
  arrive: (visit, { settings }): RealmAction[] => [
    { type: 'settings', settings: { ...settings, mapped: '' } },
    { type: 'course', course: courseOf(visit) },
    { type: 'morning' },
  ],
  left({ land, next }, visit) {
    if (!land) return visit.length ?? 0;
    return hexesBetween(standingIn(land).at, courseOf(visit).goal ?? [0, 0]) || Number(next === 'story point');
  },
  book: () => import('./book.ts'),
  example: './example.ts',
  screen: () => import('./screen/Screen.tsx'),
  styles: './screen/screen.css',
});
