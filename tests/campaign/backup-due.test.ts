import { expect, test } from 'vitest';
import { isDue } from '../../src/campaign/backup-due.ts';

const HOUR = 3_600_000;

test.each([
  [59, 3, false],
  [60, 0, true],
  [10, 17, false],
  [10, 18, true],
  [9, 500, false],
])('%i entries in %i hours make a backup due: %s', (entries, hours, due) => {
  expect(isDue({ entries: 100, time: HOUR }, { entries: 100 + entries, time: (1 + hours) * HOUR })).toBe(due);
});
