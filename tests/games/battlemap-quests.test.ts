import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../src/dice/fault.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { nextStep, TABLES } from '../../src/games/battlemap/game.ts';
import { battlemap } from '../../src/games/battlemap/rules.ts';
import { spendsOn } from '../../src/games/battlemap/spending.ts';
import { THEMES } from '../../src/games/fights/themes.ts';
import { idOf, isOn, standing } from '../../src/games/fights/fight.ts';
import { builtIn, playing } from '../support.ts';

const setups = fc.record({
  theme: fc.constantFrom(...Object.keys(THEMES)),
  crawl: fc.constantFrom('full', 'simplified'),
  place: fc.constantFrom('dungeon', 'wilderness'),
  together: fc.boolean(),
  treasure: fc.boolean(),
});
const whims = fc.array(fc.constantFrom('next', 'next', 'next', 'story', 'room', 'hit', 'kill', 'spend', 'reroll'), {
  minLength: 40,
  maxLength: 80,
});

function expectSound({ game, state }) {
  const ids = game.fight.foes.map(idOf);
  expect(new Set(ids).size).toBe(ids.length);
  expect(game.fight.foes.filter(({ left, hp }) => !(left >= 0 && left <= hp))).toEqual([]);
  expect(game.clues).toBeGreaterThanOrEqual(0);
  const full = game.setup.crawl === 'full';
  expect(game.monstersDue && !(full && game.stage === 'crawl' && isOn(game.fight))).toBe(false);
  expect(!full && TABLES.event in state.marks).toBe(false);
  expect(game.effects.filter(({ until }) => until < game.round)).toEqual([]);
}

test('whatever the player does, a quest stays sound and ends one level higher', () => {
  const property = fc.property(
    fc.nat(),
    fc.integer({ min: 1, max: 20 }),
    setups,
    whims,
    (seed, level, change, plan) => {
      const dice = seededDice(seed);
      const table = playing(battlemap, { level });
      const act = (action) => (table.act(action, dice), expectSound(table));
      const next = () => act({ type: nextStep(table.game), solved: seed % 2 === 0 });
      const strike = (amount) =>
        isOn(table.game.fight) && act({ type: 'damage', id: idOf(standing(table.game.fight)[0]), amount });
      const moves = {
        next,
        story: () => act({ type: 'story' }),
        room: () => act({ type: 'room' }),
        hit: () => strike(3),
        kill: () => strike(999),
        spend() {
          const result = table.last.lines[0].roll?.result;
          const [offer] = result ? spendsOn(table.game, result, builtIn(), table.state.marks) : [];
          const refused = (message) => expect(message).toContain('same row');
          if (offer) attempt(() => table.overrule({ line: 0, revision: offer.revision }, dice), refused);
        },
        reroll: () =>
          table.last.lines[0].roll && table.overrule({ line: 0, revision: { key: '/', afresh: true } }, dice),
      };

      act({ type: 'setup', change });
      next();
      for (const whim of plan) {
        moves[whim]();
        expectSound(table);
      }
      act({ type: 'last room' });
      next();
      while (isOn(table.game.fight)) strike(999);
      for (let steps = 0; steps < 3 && table.game.stage !== 'setup'; steps++) next();
      expect([table.game.stage, table.state.values.level]).toEqual(['setup', Math.min(20, level + 1)]);
    },
  );
  fc.assert(property, { seed: 15, numRuns: 40 });
});
