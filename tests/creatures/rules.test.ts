// The SRD's rules of damage and healing, with its own worked figures wherever it gives any.
import { describe, expect, test } from 'vitest';
import { added, doubled } from '../../src/compendium/plain-dice.ts';
import { attackEdge } from '../../src/creatures/conditions.ts';
import { bareCreature } from '../../src/creatures/creature.ts';
import { afterDefences } from '../../src/creatures/damage.ts';
import { canSpendAll } from '../../src/creatures/uses.ts';
import {
  afterDeathSave,
  concentrationDc,
  conditionStatus,
  healed,
  heroHurt,
  isDying,
  withTemp,
} from '../../src/creatures/vitals.ts';

const down = (changes = {}) => ({ ...heroHurt({ hp: 12, left: 1 }, 1), ...changes });

describe('a critical hit', () => {
  test.each([
    ['1d4 + 3', '2d4 + 3'],
    ['2d6 - 1', '4d6 - 1'],
    ['1', '1'],
  ])('turns %s into %s', (dice, twice) => expect(doubled(dice)).toBe(twice));
});

test.each([
  ['8d6', '1d6', 2, '10d6'],
  ['10d6 + 40', '3d6', 1, '13d6 + 40'],
  ['1d8', -1, 1, '1d8 - 1'],
  ['70', '10', 3, '100'],
  ['1d4 + 1', -1, 1, '1d4'],
])('%s with %s added %i times is %s', (dice, more, times, sum) => expect(added(dice, more, times)).toBe(sum));

test('two uses of one thing in a move need two to be left', () => {
  const spike = { key: 'Spike', of: 3 };
  expect([1, 2].map((spent) => canSpendAll({ hp: 1, left: 1, spent: { Spike: spent } }, [spike, spike]))).toEqual([
    true,
    false,
  ]);
});

describe('resistance', () => {
  const taken = (defences, amount, type, made, statuses) =>
    afterDefences(
      { ...bareCreature('it', 'It', { hp: 9, left: 9, statuses }), ...defences },
      [{ amount, type }],
      made,
    )[0].amount;
  const [fire, blunt] = [{ type: 'fire' }, { type: 'bludgeoning' }];

  test('halves what is left after other changes: 25 less 5 is 10', () => {
    const target = { ...bareCreature('it', 'It', { hp: 9, left: 9 }), resistant: [blunt] };
    expect(
      afterDefences(
        target,
        [25, -5].map((amount) => ({ amount, type: 'bludgeoning' })),
      ),
    ).toEqual([{ amount: 10, type: 'bludgeoning', why: 'resisted' }]);
  });

  test('counts once, however many sources it has', () =>
    expect(taken({ resistant: [fire, { type: 'fire', from: 'nonmagical' }] }, 20, 'fire')).toBe(10));

  test('rounds down, and then vulnerability doubles', () => {
    expect(taken({ resistant: [fire] }, 7, 'fire')).toBe(3);
    expect(taken({ vulnerable: [fire] }, 7, 'fire')).toBe(14);
    expect(taken({ resistant: [fire], vulnerable: [fire] }, 7, 'fire')).toBe(6);
    expect(taken({ immune: [fire], vulnerable: [fire] }, 7, 'fire')).toBe(0);
    expect(taken({ resistant: [fire] }, 7, 'cold')).toBe(7);
  });

  test.each([
    ['nonmagical', [5, 10, 5, 5]],
    ['nonmagical unsilvered', [5, 10, 10, 5]],
    ['nonmagical non-adamantine', [5, 10, 5, 10]],
  ])('to %s weapons lets the right ones through', (from, amounts) => {
    const makes = [undefined, 'magical', 'silvered', 'adamantine'];
    expect(makes.map((made) => taken({ resistant: [{ ...blunt, from }] }, 10, 'bludgeoning', made))).toEqual(amounts);
  });

  test('to everything comes with being petrified', () =>
    expect(taken({}, 9, 'force', undefined, [conditionStatus('petrified')])).toBe(4));
});

describe('temporary hit points', () => {
  test('go first: with 5, a blow of 7 costs 2 HP', () =>
    expect(heroHurt({ hp: 12, left: 12, temp: 5 }, 7)).toEqual({ hp: 12, left: 10, temp: 0 }));

  test('do not add up: 12 on top of 10 is 12', () =>
    expect([12, 4].map((amount) => withTemp({ hp: 9, left: 9, temp: 10 }, amount).temp)).toEqual([12, 10]));

  test('cannot be healed', () => expect(healed({ hp: 9, left: 9, temp: 2 }, 5)).toMatchObject({ left: 9, temp: 2 }));

  test('soak a blow at 0 HP, and wake nobody', () => {
    const after = heroHurt(withTemp(down(), 5), 4);
    expect(after).toMatchObject({ left: 0, temp: 1, deathSaves: { passed: 0, failed: 0 } });
    expect(isDying(after)).toBe(true);
  });
});

test('healing stops at the maximum: 8 on 14 of 20 gives 6', () =>
  expect(healed({ hp: 20, left: 14 }, 8).left).toBe(20));

test.each([
  [1, 10],
  [21, 10],
  [22, 11],
  [45, 22],
])('%i damage sets a concentration DC of %i', (damage, dc) => expect(concentrationDc(damage)).toBe(dc));

describe('instant death', () => {
  test.each([
    [18, 'dead'],
    [17, undefined],
  ])('for a cleric on 6 of 12 HP who takes %i is %s', (damage, fate) =>
    expect(heroHurt({ hp: 12, left: 6 }, damage)).toMatchObject({ left: 0, fate }),
  );

  test('is staved off by temporary hit points', () =>
    expect(heroHurt({ hp: 12, left: 6, temp: 1 }, 18).fate).toBe(undefined));

  test('at 0 HP takes one blow of the maximum', () =>
    expect([11, 12].map((damage) => heroHurt(down(), damage).fate)).toEqual([undefined, 'dead']));

  test('comes sooner with a maximum halved by exhaustion', () =>
    expect(heroHurt({ hp: 12, left: 6, exhaustion: 4 }, 12).fate).toBe('dead'));

  test('is not undone by healing', () =>
    expect(healed(heroHurt(down(), 12), 9)).toMatchObject({ left: 0, fate: 'dead' }));
});

describe('death saves', () => {
  const after = (...faces) => faces.reduce((vitals, face) => afterDeathSave(vitals, face), down());

  test('succeed on 10, and need not come in a row', () => {
    expect(after(10, 9, 10, 2).deathSaves).toEqual({ passed: 2, failed: 2 });
    expect(after(10, 9, 10, 2, 19)).toMatchObject({ left: 0, fate: 'stable', deathSaves: undefined });
    expect(after(10, 9, 10, 2, 9).fate).toBe('dead');
  });

  test('count a 1 as two failures', () => expect([after(1).deathSaves.failed, after(5, 1).fate]).toEqual([2, 'dead']));

  test('give 1 HP on a 20, and start afresh', () =>
    expect(after(2, 2, 20)).toMatchObject({ left: 1, deathSaves: undefined }));

  test('fail once for any damage, and twice for a critical', () =>
    expect([false, true].map((isCritical) => heroHurt(down(), 1, isCritical).deathSaves.failed)).toEqual([1, 2]));

  test('begin again for a stable hero who is hurt', () =>
    expect(heroHurt(after(10, 10, 10), 1)).toMatchObject({ fate: undefined, deathSaves: { passed: 0, failed: 1 } }));

  test('are wiped by any healing', () =>
    expect(healed(after(2, 2), 1)).toMatchObject({ left: 1, deathSaves: undefined }));
});

test.each([
  [[], [], true, 'normal'],
  [['poisoned'], [], true, 'disadvantage'],
  [[], ['prone'], true, 'advantage'],
  [[], ['prone'], false, 'disadvantage'],
  [[], ['unconscious'], false, 'normal'],
  [['blinded', 'frightened', 'prone'], ['restrained'], true, 'normal'],
  [['invisible'], [], false, 'advantage'],
  [['charmed', 'deafened', 'grappled'], ['poisoned'], true, 'normal'],
])('an attacker who is %j, on a target that is %j, in melee: %s, has %s', (attacker, target, isMelee, edge) => {
  const under = (conditions) => ({ hp: 9, left: 9, statuses: conditions.map(conditionStatus) });
  expect(attackEdge(under(attacker), under(target), isMelee)).toBe(edge);
});
