import { describe, expect, test } from 'vitest';
import { nextSteps } from '../../src/games/grove/rules.ts';
import { faces } from '../support.ts';
import { after, meeting } from './grove-support.ts';

const next = (play) => nextSteps(play.game)[0];

describe('fights', () => {
  test.each([2, 4, 7, 8, 9, 10, 12, 13, 15, 19])('encounter %i is a fight, and losing it costs d6 points', (total) => {
    expect(meeting(total).act({ type: 'fight', how: 'lost' }, faces([4])).structure).toBe(46);
  });

  test('a fight that is won costs nothing and fills no grave', () => {
    expect(meeting(9, { graves: 2 }).act({ type: 'fight', how: 'won' })).toMatchObject({ structure: 50, graves: 2 });
  });

  test.each([
    [3, 'handling', 1],
    [5, 'persuasion', 1],
    [17, 'handling', 0],
  ])('encounter %i is avoided only if %s beats a save at +%i', (total, check, save) => {
    const outcomes = [9, 8].map((d20) => {
      const play = meeting(total, { modifiers: { [check]: 2 } });
      play.act({ type: 'parley', how: 'check' }, faces([d20, 10 - save]));
      return next(play);
    });
    expect(outcomes).toEqual(['sleep', 'fight']);
  });

  test('slain bandits fill graves, and leave coins, gear and the corpses that do not fit', () => {
    const play = meeting(5, { graves: 1 });
    play.act({ type: 'parley', how: 'attack' });
    expect(play.act({ type: 'fight', how: 'won' }, faces([3, 5, 7]))).toMatchObject({
      graves: 0,
      corpses: 2,
      copper: 357,
      gear: 19_500 / 4,
    });
  });

  test('choosing another encounter calls off the fight', () => {
    const play = meeting(9);
    play.overrule({ line: 0, revision: { key: '/', row: 4 } });
    expect(next(play)).toBe('trade');
  });
});

describe('visitors', () => {
  test('the merchant buys the gear, and stays until waved off', () => {
    const play = meeting(6, { gear: 4875, copper: 5 });
    expect(play.act({ type: 'trade', how: 'sell' })).toMatchObject({ gear: 0, copper: 4880 });
    expect(nextSteps(play.act({ type: 'trade', how: 'leave' }))).toEqual(['sleep']);
  });

  test('wanderers saved by a Medicine check of 15 can help with a chore', () => {
    const play = meeting(11);
    play.act({ type: 'aid', how: 'check' }, faces([15]));
    expect(play.act({ type: 'reward', how: 'help' }).helped).toBe(true);
  });

  test('healed wanderers can give two different trinkets', () => {
    const play = meeting(11);
    play.act({ type: 'aid', how: 'healing' });
    expect(play.act({ type: 'reward', how: 'trinkets' }, faces([1, 1, 2])).gifts).toEqual([
      expect.stringContaining('teacup'),
      expect.stringContaining('key'),
    ]);
  });

  test('wanderers die when exhaustion drags the check down to 14', () => {
    const play = meeting(11, { graves: 3, exhaustion: 1 });
    expect(play.act({ type: 'aid', how: 'check' }, faces([20, 14]))).toMatchObject({ graves: 1, buried: 2 });
  });

  test('mourners fill a grave for d10 gp', () => {
    expect(meeting(16, { graves: 1 }, [10]).game).toMatchObject({ graves: 0, corpses: 0, copper: 1000 });
  });

  test('mourners who find no grave leave d4 gp and a corpse', () => {
    expect(meeting(16, {}, [4]).game).toMatchObject({ corpses: 1, copper: 400 });
    expect(() => meeting(16, {}, [5])).toThrow('d4');
  });

  test('the dryad gives the charm that the player chooses', () => {
    expect(meeting(18).act({ type: 'charm', row: 1 }).gifts).toEqual([expect.stringMatching(/^Root/)]);
  });

  test("the elk's blessing fades on the tenth night", () => {
    let { blessed, blessing } = meeting(20).act({ type: 'blessing' }, faces([1]));
    const held = Array.from({ length: 10 }, () => {
      ({ blessed, blessing } = after({ blessed, blessing }).act({ type: 'sleep' }));
      return Boolean(blessing);
    });
    expect(held.indexOf(false)).toBe(9);
  });
});

describe('the unburied', () => {
  test('a corpse rises on 33 and not on 34, and makes a fight of an empty day', () => {
    const play = meeting(14, { corpses: 2 }, [33, 34]);
    expect([play.game.corpses, play.game.today.zombies, next(play)]).toEqual([1, 1, 'fight']);
  });

  test('a zombie must be fought after the bandits are talked away, and has no loot', () => {
    const play = meeting(5, { corpses: 1 }, [1]);
    play.act({ type: 'parley', how: 'check' }, faces([20, 1]));
    expect(play.act({ type: 'fight', how: 'won' })).toMatchObject({ corpses: 0, copper: 0, gear: 0 });
  });

  test('a grave added by hand takes a corpse before it can rise', () => {
    expect(meeting(14, { corpses: 1, graves: 1 }).game).toMatchObject({ corpses: 0, graves: 0, buried: 1 });
  });
});
