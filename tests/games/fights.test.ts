import { describe, expect, test } from 'vitest';
import { bandOf } from '../../src/games/fights/band.ts';
import { BESTIARY, monsterNamed } from '../../src/games/fights/bestiary.ts';
import type { Group } from '../../src/games/fights/index.ts';
import { adjustedXp, multiplier, rawXp } from '../../src/games/fights/xp.ts';

describe('encounter arithmetic', () => {
  const sizes = [1, 2, 3, 6, 7, 10, 11, 14, 15];

  test('a party of three to five uses the standard multipliers', () => {
    for (const heroes of [3, 5]) {
      expect(sizes.map((monsters) => multiplier(monsters, heroes))).toEqual([1, 1.5, 2, 2, 2.5, 2.5, 3, 3, 4]);
    }
  });

  test('a party of one or two uses the next multiplier up', () => {
    for (const heroes of [1, 2]) {
      expect(sizes.map((monsters) => multiplier(monsters, heroes))).toEqual([1.5, 2, 2.5, 2.5, 3, 3, 4, 4, 5]);
    }
  });

  test('a party of six uses the next multiplier down', () => {
    expect([1, 2, 15].map((monsters) => multiplier(monsters, 6))).toEqual([0.5, 1, 3]);
  });

  test('a bugbear and three hobgoblins are worth 500 XP, and count as 1,000 against four heroes', () => {
    const groups: Group[] = [
      { cr: '1', count: 1 },
      { cr: '1/2', count: 3 },
    ];
    expect([rawXp(groups), adjustedXp(groups, 4), adjustedXp(groups, 2)]).toEqual([500, 1000, 1250]);
  });

  test('a fight that just meets a threshold belongs to the harder band', () => {
    expect(bandOf([{ cr: '1/4', count: 1 }], { level: 1, heroes: 1 })).toBe('hard');
  });

  test('a fight under the easy threshold is trivial', () => {
    expect(bandOf([{ cr: '0', count: 1 }], { level: 1, heroes: 1 })).toBe('trivial');
  });

  test('at level 20, deadly stops at CR 13 for one hero and CR 19 for two', () => {
    const band = (cr: Group['cr'], heroes: number) => bandOf([{ cr, count: 1 }], { level: 20, heroes });
    expect([band('13', 1), band('14', 1)]).toEqual(['deadly', 'overwhelming']);
    expect([band('19', 2), band('20', 2)]).toEqual(['deadly', 'overwhelming']);
  });

  test('a level outside 1 to 20 is refused', () => {
    expect(() => bandOf([], { level: 21, heroes: 1 })).toThrow('There is no level 21');
  });
});

describe('the bestiary', () => {
  test.each([
    ['goblin', 'humanoid', '1/4', 15, 7, 9],
    ['ogre', 'giant', '2', 11, 59, 8],
    ['owlbear', 'monstrosity', '3', 13, 59, 13],
    ['troll', 'giant', '5', 15, 84, 12],
    ['balor', 'fiend', '19', 19, 262, 13],
  ])('the %s has its SRD statistics', (name, type, cr, ac, hp, passivePerception) => {
    expect(monsterNamed(name)).toMatchObject({ type, cr, ac, hp, passivePerception });
  });

  test.each([
    ['dire wolf', 'dire wolves'],
    ['harpy', 'harpies'],
    ['ochre jelly', 'ochre jellies'],
    ['gynosphinx', 'gynosphinxes'],
    ['swarm of rats', 'swarms of rats'],
    ['violet fungus', 'violet fungi'],
    ['drow', 'drow'],
  ])('the plural of %s is %s', (name, plural) => {
    expect(monsterNamed(name)?.plural).toBe(plural);
  });

  test('every monster is listed once and lives somewhere', () => {
    expect(new Set(BESTIARY.map(({ name }) => name)).size).toBe(BESTIARY.length);
    expect(BESTIARY.filter(({ environments }) => environments.length === 0)).toEqual([]);
  });

  test('monsters worth no XP are left out', () => {
    expect([monsterNamed('frog'), monsterNamed('sea horse')]).toEqual([undefined, undefined]);
  });
});
