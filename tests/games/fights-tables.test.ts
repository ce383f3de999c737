import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import type { Dice } from '../../src/dice/source.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { BESTIARY } from '../../src/games/fights/bestiary.ts';
import { ENVIRONMENTS } from '../../src/compendium/terms.ts';
import { foesIn } from '../../src/games/fights/foes.ts';
import { fightTables } from '../../src/games/fights/tables.ts';
import { loadTables } from '../../src/library/tables.ts';
import { nodesOf, textOf } from '../../src/roll/result.ts';
import { onTable, revise, roll } from '../../src/roll/roll.ts';
import type { Values } from '../../src/table/variable.ts';
import { rowText } from '../../src/table/wording.ts';

const root = fileURLToPath(new URL('../../', import.meta.url));
const { library } = await loadTables(root);

// The 5e figures, kept apart from those in src/ so that a slip in either shows.
// prettier-ignore
const XP: Record<string, number> = {
  0: 10, '1/8': 25, '1/4': 50, '1/2': 100, 1: 200, 2: 450, 3: 700, 4: 1100, 5: 1800, 6: 2300, 7: 2900, 8: 3900,
  9: 5000, 10: 5900, 11: 7200, 12: 8400, 13: 10000, 14: 11500, 15: 13000, 16: 15000, 17: 18000, 19: 22000,
};
// prettier-ignore
const THRESHOLDS = {
  easy: [25, 50, 75, 125, 250, 300, 350, 450, 550, 600, 800, 1000, 1100, 1250, 1400, 1600, 2000, 2100, 2400, 2800],
  medium: [50, 100, 150, 250, 500, 600, 750, 900, 1100, 1200, 1600, 2000, 2200, 2500, 2800, 3200, 3900, 4200, 4900, 5700],
  hard: [75, 150, 225, 375, 750, 900, 1100, 1400, 1600, 1900, 2400, 3000, 3400, 3800, 4300, 4800, 5900, 6300, 7300, 8500],
  deadly: [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2400, 2800, 3600, 4500, 5100, 5700, 6400, 7200, 8800, 9500, 10900, 12700],
};
const SMALL_PARTY_MULTIPLIER = [NaN, 1.5, 2, 2.5, 2.5, 2.5];

const rolled = (id: string, values: Values, dice: Dice) => roll(library, onTable(id), { values, marks: {} }, dice);

/** Dice that show these faces, then go on at random. */
function showing(faces: number[], rest = seededDice(1)): Dice {
  const left = [...faces];
  return (handful) => (left.length > 0 ? [left.shift()!] : rest(handful));
}

/** Reads the monsters from the words alone, so a wrong plural or statistic fails too. */
function namedIn(text: string) {
  return [...text.matchAll(/(?:^|: |\+ )(an?|\d+) ([^(]+) \(CR (\S+), AC (\d+), (\d+) HP\)/gi)].map(
    ([, number, words, cr, ac, hp]) => {
      const count = Number(number) || 1;
      const monster = BESTIARY.find(({ name, plural }) => (count === 1 ? name : plural) === words);
      if (!monster || `${[monster.cr, monster.ac, monster.hp]}` !== `${[cr, ac, hp]}`) throw new Error(text);
      return { monster, count };
    },
  );
}

test('the committed tables are what scripts/fight-tables.ts writes', () => {
  for (const [id, yaml] of fightTables()) {
    expect(readFileSync(`${root}tables/${id}.yaml`, 'utf8').replaceAll('\r\n', '\n'), `${id}.yaml`).toBe(yaml);
  }
});

// A fight is a recipe filled from the creature tables, so these two tests between them cover every fight.
describe('every fight lies in its XP band', () => {
  test.each(ENVIRONMENTS)('every face of the %s creature table names a monster of the CR asked for', (environment) => {
    const seen = new Set();
    for (const cr of Object.keys(XP)) {
      for (let face = 1, faces = 1; face <= faces; face++) {
        const dice: Dice = ({ sides }) => ((faces = sides), [face]);
        const text = textOf(rolled('fights/creature', { place: 'wilderness', environment, cr }, dice).roll.result);
        const [{ monster }] = namedIn(text) as [ReturnType<typeof namedIn>[number]];
        expect(monster.cr, `rolled ${text}`).toBe(cr);
        expect(/\) from /.test(text), `says if it is borrowed: ${text}`).toBe(
          !monster.environments.includes(environment),
        );
        seen.add(monster);
      }
    }
    const natives = BESTIARY.filter(({ cr, environments }) => cr in XP && environments.includes(environment));
    expect(natives.filter((monster) => !seen.has(monster))).toEqual([]);
  });

  const bands = Object.entries(THRESHOLDS).flatMap(([difficulty, floors], at, all) =>
    [1, 2].map((heroes) => ({ difficulty, heroes, floors, next: all[at + 1]?.[1] })),
  );

  test.each(bands)(
    'every $difficulty recipe for a party of $heroes is in band, at each level and in each environment',
    ({ difficulty, heroes, floors, next }) => {
      const rest = seededDice(7);
      for (let level = 1; level <= 20; level++) {
        const floor = floors[level - 1]! * heroes;
        const ceiling = next ? next[level - 1]! * heroes - 1 : (floor * 4) / 3;
        for (const environment of ENVIRONMENTS) {
          let easier = floor;
          for (let face = 1; face <= 6; face++) {
            const values = { level, heroes, difficulty, place: 'wilderness', environment };
            const outcome = rolled('fights/here', values, showing([face], rest));
            const text = textOf(outcome.roll.result);
            const foes = namedIn(text);
            const raw = foes.reduce((sum, { monster, count }) => sum + XP[monster.cr]! * count, 0);
            const heads = foes.reduce((sum, { count }) => sum + count, 0);
            const adjusted = Math.floor(raw * SMALL_PARTY_MULTIPLIER[heads]!);
            const fight = `level ${level}, face ${face}: ${text}`;

            expect(adjusted, `at ${fight}`).toBeGreaterThanOrEqual(easier);
            expect(adjusted, `at ${fight}`).toBeLessThanOrEqual(ceiling);
            expect(text.replaceAll(',', '')).toContain(`= ${raw} XP (${adjusted} adjusted)`);
            expect(XP[outcome.state.values.cr!], `at ${fight}`).toBe(
              Math.max(...foes.map(({ monster }) => XP[monster.cr]!)),
            );
            expect(foesIn(outcome.roll.result), `at ${fight}`).toEqual(foes);
            easier = adjusted;
          }
        }
      }
    },
  );
});

describe('choosing a fight', () => {
  const homeOf = (values: Values) =>
    foesIn(rolled('fights/creature', { cr: '3', ...values }, showing([1])).roll.result)[0]!.monster.environments;

  test('dungeons and towns ignore the environment, and the wilderness is forest until told otherwise', () => {
    expect(homeOf({ place: 'dungeon', environment: 'aquatic' })).toContain('dungeon');
    expect(homeOf({ place: 'urban', environment: 'aquatic' })).toContain('urban');
    expect(homeOf({ place: 'wilderness' })).toContain('forest');
  });

  test('a random fight has the odds of Encounter Difficulty', () => {
    for (let face = 1; face <= 20; face++) {
      const words = (id: string) => textOf(rolled(id, {}, showing([face])).roll.result);
      expect(words('fights/encounter')).toMatch(new RegExp(`^${words('basics/encounter-difficulty')} fight`));
    }
  });

  test('CR 18, which the SRD lacks, gives a monster of CR 17', () => {
    expect(foesIn(rolled('fights/creature', { cr: '18' }, seededDice(1)).roll.result)[0]!.monster.cr).toBe('17');
  });

  test('a recipe prints as numbers, CRs and XP', () => {
    const recipe = /^\d × CR [\d/]+( \+ \d × CR [\d/]+)? \([\d,]+ XP\)$/;
    for (const row of library.tables.get('fights/two-heroes/hard')!.rows) {
      for (const cell of rowText(row, library).split(' · ')) expect(cell).toMatch(recipe);
    }
  });
});

describe('the foes of a result', () => {
  test('several rolls of one kind of monster are counted together', () => {
    const request = onTable('fights/creature', { times: 3 }, { cr: '19' });
    const { result } = roll(library, request, { values: {}, marks: {} }, seededDice(1)).roll;
    expect(foesIn(result)).toMatchObject([{ monster: { name: 'balor' }, count: 3 }]);
  });

  test('rerolling one monster changes its kind and keeps its number', () => {
    const first = rolled('fights/creature', { cr: '2', foe_count: 4 }, showing([1]));
    const { key } = nodesOf(first.roll.result).find((node) => node.throws.length > 0)!;
    const [before] = foesIn(first.roll.result);
    const [after] = foesIn(revise(library, first.roll, { key, afresh: true }, first.state, showing([20])).roll.result);
    expect(after!.monster).not.toBe(before!.monster);
    expect([after!.monster.cr, after!.count]).toEqual(['2', 4]);
  });

  test('a result with no monsters has no foes', () => {
    expect(foesIn(rolled('combat/humanoid', {}, seededDice(1)).roll.result)).toEqual([]);
  });
});
