import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { groveRules, nextSteps } from '../../src/games/grove/rules.ts';
import { cellSpans, plainText } from '../../src/table/wording.ts';
import { builtIn, checked, playing } from '../support.ts';

const HOW = {
  parley: ['check', 'attack'],
  fight: ['won', 'lost', 'skipped'],
  aid: ['check', 'healing'],
  reward: ['help', 'trinkets'],
  trade: ['sell', 'leave'],
};

test('a grove lasts its 100 days with no negative stock, whatever is chosen or rerolled', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const dice = seededDice(seed);
      const pick = (list) => list[dice({ count: 1, sides: list.length, read: 'sum', purpose: '' })[0] - 1];
      const play = playing(groveRules, {}, { ...groveRules.start, lastDay: 100 });
      while (nextSteps(play.game).length > 0) {
        const type = pick(nextSteps(play.game));
        play.act(
          { type, how: HOW[type] && pick(HOW[type]), inspired: pick(['strength', 'medicine', undefined]) },
          dice,
        );
        const line = play.lines.findIndex(({ roll }) => roll);
        if (line >= 0 && pick([true, false, false]))
          play.overrule({ line, revision: { key: '/', afresh: true } }, dice);
        const { structure, tea, graves, corpses, copper, today } = play.game;
        expect(
          [structure, 100 - structure, tea, graves, corpses, copper].filter((n) => !Number.isInteger(n) || n < 0),
        ).toEqual([]);
        expect(Math.min(graves, corpses)).toBe(0);
        expect(new Set(today?.done).size).toBe(today?.done.length ?? 0);
      }
      expect(play.game.nights.map(({ day }) => day)).toEqual([...Array(101).keys()]);
    }),
    { seed: 5, numRuns: 8 },
  );
}, 60_000);

test("every figure in a row's tags is also in its words", () => {
  const library = builtIn();
  const rows = ['grove/chore', 'grove/encounter'].flatMap((id) => library.tables.get(id).rows);
  const unprinted = rows.flatMap((row) => {
    const words = cellSpans(row, { library }).map(plainText).join(' ');
    const figures = (row.tags ?? []).filter((tag) => tag.includes(' '));
    return figures.filter((tag) => !new RegExp(`\\b${tag.replace(/^\S+ /, '').replace('+', '\\+')}\\b`).test(words));
  });
  // These are spelled out, worked out on the rules page, or nought.
  expect(unprinted).toEqual(['passes 2', 'every 4', 'gear 4875', 'save 0']);
});

test("the grove's tables are sound with no others loaded", () => {
  const files = readdirSync('tables/grove');
  const { library, problems } = checked(
    Object.fromEntries(
      files.map((file) => [`grove/${file.replace('.yaml', '')}`, readFileSync(`tables/grove/${file}`, 'utf8')]),
    ),
  );
  expect(problems).toEqual([]);
  expect([...library.tables.keys()].toSorted()).toEqual(groveRules.tables.toSorted());
});
