import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { doorNames, groupFor } from '../../src/games/mini-quests/dungeon.ts';
import { nextFoe } from '../../src/games/mini-quests/fight.ts';
import { budgetOf } from '../../src/games/mini-quests/monsters.ts';
import { costOf, countIn, NEW_QUEST, phaseOf } from '../../src/games/mini-quests/quest.ts';
import { miniQuests } from '../../src/games/mini-quests/rules.ts';
import { barTo, capOf, purseOf, warbandFaults } from '../../src/games/mini-quests/warband.ts';
import { faces, playing } from '../support.ts';

const LIST = `Paladin,28,LG,6\nGiant,29,CG,7\nElf,9,CG,2\nBandit,6,CE,2\nGuard,10,LE,2\nRat,2,CE,1,9\nOgre,40,CE,5`;

function mustering(points = 55, ...names) {
  const table = playing(miniQuests, {}, { ...NEW_QUEST, points });
  table.act({ type: 'list', text: LIST });
  for (const name of names) table.act({ type: 'recruit', name });
  return table;
}

function delving(delve = {}) {
  const table = mustering(60, 'Paladin', 'Elf');
  table.act({ type: 'descend' }, faces([42]));
  table.game = { ...table.game, delve: { ...table.game.delve, ...delve } };
  return table;
}

/** The dice for a section of one square room. */
const ROOM = [14, 6, 4];
const explore = (table, ...dice) => table.act({ type: 'explore' }, faces(dice)).delve;
const said = (table) => table.lines.map(({ title, text }) => `${title}: ${text}`).join('\n');

describe('the warband', () => {
  test('at 55 points a figure may cost 28 and not 29', () => {
    expect(mustering(55, 'Paladin').game.warband).toHaveLength(1);
    expect(() => mustering(55, 'Giant')).toThrow('over the cap of 28');
  });

  test('chaotic good and chaotic evil may march together, but then no lawful figure', () => {
    const table = mustering(55, 'Elf', 'Bandit');
    expect(() => table.act({ type: 'recruit', name: 'Guard' })).toThrow('shares no alignment');
  });

  test('morale costs 5 points, once, within the point value', () => {
    const table = mustering(55, 'Paladin');
    table.act({ type: 'morale', on: true });
    expect(purseOf(table.act({ type: 'morale', on: true }))).toBe(22);
    expect(() => mustering(60, 'Paladin', 'Giant').act({ type: 'morale', on: true })).toThrow('you have 3 to spend');
  });

  test('a warband that lower points have made illegal cannot enter', () => {
    const table = mustering(55, 'Paladin');
    table.act({ type: 'points', by: -1 });
    expect(() => table.act({ type: 'descend' })).toThrow('Paladin costs 28, and the cap is 27');
  });

  test.each([
    ['easier', 72, 30],
    ['smaller', 48, 30],
    ['humbler', 60, 20],
  ])('the %s challenge at 60 gives %i points and a cap of %i', (challenge, purse, cap) => {
    const game = mustering(60).act({ type: 'challenge', challenge });
    expect([purseOf(game), capOf(game)]).toEqual([purse, cap]);
  });
});

describe('the monsters', () => {
  test('budgets round up, and grow by 10 a level', () => {
    expect([0, 11, 12].map((slot) => budgetOf({ points: 65 }, 1, slot))).toEqual([65, 17, 33]);
    expect([1, 2, 3, 4, 5].map((level) => budgetOf({ points: 60 }, level, 0))).toEqual([60, 70, 80, 90, 100]);
  });

  test('one throw draws main monsters and twelve groups for five levels', () => {
    const { groups } = delving().game;
    expect(groups.map((level) => level.filter((group) => group.length > 0).length)).toEqual([13, 13, 13, 13, 13]);
  });

  test('a group can be edited, within its budget and the figures to spare', () => {
    const table = delving();
    const edit = (...group) => table.act({ type: 'group', level: 1, slot: 1, group });
    expect(edit('Guard', 'Rat').groups[0][1]).toEqual(['Guard', 'Rat']);
    expect(() => edit('Guard', 'Bandit')).toThrow('16 points, and the budget is 15');
    expect(() => edit('Elf')).toThrow('no more of Elf');
  });

  test('a collection with nothing cheap enough to wander says what to add', () => {
    const table = mustering(30, 'Elf');
    table.act({ type: 'unlist', names: ['Rat', 'Bandit'] });
    expect(() => table.act({ type: 'descend' }, faces([1]))).toThrow('costs 8 or less');
  });
});

describe('the dungeon', () => {
  test('the example in the rules plays as it is told', () => {
    const table = delving();
    expect(explore(table, ...ROOM, 9, 1, 3, 3, 10, 11).doors.map(({ words }) => words)).toEqual([
      'Section 1: In the left wall, a wooden door',
      'Section 1: In the far wall, double doors, two squares wide',
    ]);
    expect(said(table)).toContain('guardroom');
    expect(explore(table, 2, 1, 6, 1, 15, 3, 1, 6, 7, 6)).toMatchObject({ met: [7], empty: 0 });
    expect(said(table)).toMatch(/long passage[^]*One portal[^]*far left corner/);
  });

  test('two wooden doors are told apart by their walls', () => {
    expect(doorNames(explore(delving(), ...ROOM, 9, 1, 3, 5, 3, 11))).toEqual([
      'Section 1: In the left wall, a wooden door',
      'Section 1: In the right wall, a wooden door',
    ]);
  });

  test('doors that were saved with the same words are numbered', () => {
    const doors = ['a door', 'a curtain', 'a door'].map((words) => ({ words }));
    expect(doorNames({ doors })).toEqual(['a door (1)', 'a curtain', 'a door (2)']);
  });

  test('a dead end with no other door gains one', () => {
    expect(explore(delving({ section: 7 }), ...ROOM, 20, 20).doors).toMatchObject([
      { words: 'Section 8: a plain door' },
    ]);
  });

  test('a dead end stays one while another door is shut', () => {
    const doors = [{ words: 'old' }, { words: 'new' }];
    expect(explore(delving({ section: 7, doors }), ...ROOM, 20, 20).doors).toEqual([{ words: 'old' }]);
  });

  test('two empty sections bring monsters on a 7 but not an 8', () => {
    expect(explore(delving({ empty: 2 }), ...ROOM, 20, 1, 1, 7, 3, 1).met).toEqual([3]);
    expect(explore(delving({ empty: 2 }), ...ROOM, 20, 1, 1, 8)).toMatchObject({ met: [], empty: 3 });
  });

  test('a group already met gives way to the next lower, or else the next higher', () => {
    expect([groupFor(7, [2, 5, 9]), groupFor(1, [5, 9])]).toEqual([5, 5]);
  });

  test('the main chamber needs a 20 at section 9 and comes on a 1 at section 19', () => {
    const found = (section, face) =>
      delving({ section: section - 1 }).act({ type: 'explore' }, faces([face], seededDice(1))).delve.chamber;
    expect([found(8, 20), found(9, 19), found(9, 20), found(18, 1), found(19, 1)]).toEqual([
      false,
      false,
      true,
      false,
      true,
    ]);
  });

  test('choosing another row for the wandering check frees the group again', () => {
    const table = delving();
    explore(table, ...ROOM, 20, 1, 1, 1, 3, 1);
    const { delve } = table.overrule({ line: 2, revision: { key: '/', row: 1 } });
    expect(delve).toMatchObject({ met: [], foes: [], empty: 1, section: 1 });
  });

  test('a stairwell leads down with no points, and is not the way on', () => {
    const table = delving();
    expect(() => table.act({ type: 'descend' })).toThrow('no way down');
    expect(explore(table, ...ROOM, 20, 1, 20, 20).doors).toHaveLength(1);
    expect(table.act({ type: 'descend' })).toMatchObject({ earned: 0, delve: { level: 2, section: 0 } });
  });
});

describe('pressing on', () => {
  const rats = (count) => Array.from({ length: count }, () => 'Rat');
  const names = ({ foes }) => foes.map(({ name }) => name);
  const meet = (table, group) => explore(table, ...ROOM, 20, 1, 1, 1, group, 1);

  /** Level 1 has only these groups, the main monsters first. Nine rats are owned. */
  function against(groups, delve = {}) {
    const table = delving(delve);
    const level = Array.from({ length: 13 }, (_, slot) => groups[slot] ?? []);
    table.game = { ...table.game, groups: table.game.groups.with(0, level) };
    return table;
  }

  test('newcomers take numbers that nobody in play has', () => {
    const table = against([[], rats(1), rats(2), rats(2)]);
    expect(names(meet(table, 1))).toEqual(['Rat']);
    expect(names(meet(table, 2))).toEqual(['Rat', 'Rat 2', 'Rat 3']);
    table.act({ type: 'foe', foe: 1, state: 'defeated' });
    expect(names(meet(table, 3))).toEqual(['Rat', 'Rat 3', 'Rat 2', 'Rat 4']);
  });

  test('a group whose miniatures are in play is passed over, and can be met later', () => {
    const table = against([[], ['Guard'], rats(5), rats(5)]);
    meet(table, 3);
    expect(meet(table, 2).met).toEqual([3, 1]);
    expect(explore(table, ...ROOM, 20, 1, 1)).toMatchObject({ met: [3, 1], empty: 1 });
    expect(said(table)).toContain('needs a miniature that is in play');
    table.act({ type: 'clear' });
    expect(meet(table, 2).met).toEqual([3, 1, 2]);
  });

  test('the main monsters come in full, and take their miniatures from wanderers of an older save', () => {
    const foes = [1, 2, 3, 4, 5].map((number) => ({ name: `Rat ${number}`, level: 1, state: 'aware' }));
    const table = against([['Ogre', ...rats(6)]], { section: 18, foes });
    const { delve } = table.act({ type: 'explore' }, seededDice(1));
    expect(said(table)).toContain('Take up Rat 1, Rat 2.');
    expect([delve.foes.filter(({ main }) => main).length, new Set(names(delve)).size]).toEqual([7, 10]);
  });

  test('a warband that never stops to fight meets no name twice, and no more figures than are owned', () => {
    const hurried = fc.property(fc.integer(), (seed) => {
      const [table, dice] = [playing(miniQuests), seededDice(seed)];
      for (const type of ['sample', 'descend']) table.act({ type }, dice);
      while (!table.game.delve.chamber) {
        const { delve, minis, warband } = table.act({ type: 'explore' }, dice);
        const figures = [...names(delve), ...warband.map(({ name }) => name)].map((name) => name.replace(/ \d+$/, ''));
        expect(names(delve)).toEqual([...new Set(names(delve))]);
        expect(minis.filter(({ name, owned }) => countIn(figures, name) > owned)).toEqual([]);
      }
    });
    fc.assert(hurried, { seed: 2, numRuns: 20 });
  });
});

describe('editing a miniature', () => {
  const edit = (table, replaces, text) => table.act({ type: 'list', replaces, text });

  test('a new name takes its place in the list and the warband', () => {
    const game = edit(mustering(55, 'Elf'), 'Elf', 'Wood Elf, 8, CG, 2');
    expect(game.minis.map(({ name }) => name).join()).toBe('Paladin,Giant,Wood Elf,Bandit,Guard,Rat,Ogre');
    expect([game.warband, purseOf(game)]).toEqual([[{ name: 'Wood Elf', state: 'fit' }], 47]);
  });

  test('the groups and the monsters in play follow it', () => {
    const table = delving({ foes: [{ name: 'Rat 2', level: 1, state: 'aware' }] });
    const before = JSON.stringify(table.game.groups);
    const { groups, delve } = edit(table, 'Rat', 'Vole, 2, CE, 3, 9');
    expect(JSON.stringify(groups)).toBe(before.replaceAll('Rat', 'Vole'));
    expect(delve.foes).toMatchObject([{ name: 'Vole 2', level: 3, state: 'aware' }]);
  });

  test.each([
    ['ogre, 9, CG, 2', 'ogre is on your list already'],
    ['Elf, 9, CG', 'Elf has no level'],
    ['', 'Write one miniature'],
  ])('"%s" is refused: %s', (text, message) => {
    expect(() => edit(mustering(), 'Elf', text)).toThrow(message);
  });
});

describe('a fight', () => {
  const facing = (foe = {}) =>
    delving({ foes: [1, 2].map((n) => ({ name: `Orc ${n}`, level: 2, state: 'unaware', ...foe })) });

  test.each([
    [17, {}, 'Stays put'],
    [18, {}, 'Curious'],
    [13, { intruderNear: true }, 'Curious'],
    [8, { intruderNear: true, allyAware: true }, 'Curious'],
    [7, { intruderNear: true, allyAware: true }, 'Stays put'],
    [13, { allyAware: true, requiresCommander: true }, 'Stays put'],
    [1, { intruderNear: true, allyAware: true }, 'Wanders off'],
  ])('a level 2 monster that rolls %i for awareness with %o: %s', (face, facts, result) => {
    const table = facing();
    table.act({ type: 'awareness', foe: 0, ...facts }, faces([face]));
    expect(said(table)).toContain(result);
  });

  test('a monster that takes a priority is Aware, and the next one acts', () => {
    const table = facing();
    const { delve } = table.act({ type: 'priority', foe: 0, priority: 6 });
    expect([said(table), delve.foes[0].state, nextFoe(delve)]).toEqual([expect.stringContaining('Charge'), 'aware', 1]);
  });

  test.each([
    [18, {}, {}],
    [14, {}, { nearMain: true }],
    [14, { led: true }, {}],
    [10, { main: true }, { nearMain: true }],
    [7, { main: true }, { commander: 3 }],
  ])('a level 2 monster needs %i to rally as %o with %o', (needed, foe, facts) => {
    const after = (face) =>
      facing({ state: 'routing', ...foe }).act({ type: 'rally', foe: 0, ...facts }, faces([face])).delve.foes[0].state;
    expect([after(needed - 1), after(needed)]).toEqual(['routing', 'aware']);
  });

  test('a Wild monster that fails its save spends its turn in a rage', () => {
    const next = (face) => nextFoe(facing().act({ type: 'temper', foe: 0, dc: 10 }, faces([face])).delve);
    expect([next(7), next(8)]).toEqual([1, 0]);
  });
});

describe('a rest', () => {
  test('a victory gives a 60-point warband 5 points and a cap of 33', () => {
    const game = delving({ chamber: true }).act({ type: 'rest' }, faces([1]));
    expect([purseOf(game), capOf(game)]).toEqual([65 - 37, 33]);
  });

  test("the Strongbox's find is given for nothing, and follows a change of the dice", () => {
    const table = delving({ chamber: true });
    expect(table.act({ type: 'rest' }, faces([12, 10]))).toMatchObject({
      spent: 0,
      items: [{ name: 'Whetstone', effect: '+1 on melee attacks, for good.' }],
    });
    expect(said(table)).toContain('yours for nothing: Whetstone.');
    expect(table.overrule({ line: 1, revision: { key: '/', row: 0 } }).items).toEqual([]);
  });

  test('a revival costs 5, and leaves the figure weak until the next rest', () => {
    const table = delving({ chamber: true });
    table.act({ type: 'member', at: 1, state: 'fallen' });
    expect(table.act({ type: 'revive', at: 1 })).toMatchObject({ spent: 5, warband: [{}, { state: 'revived' }] });
    expect(table.act({ type: 'rest' }, faces([1])).warband[1].state).toBe('fit');
  });

  test('the shop opens only at a rest, and charges its price', () => {
    const table = delving({ chamber: true });
    expect(() => table.act({ type: 'buy', ware: 6 })).toThrow('only at a rest');
    table.act({ type: 'rest' }, faces([1]));
    expect(table.act({ type: 'buy', ware: 6 })).toMatchObject({ spent: 3, items: [{ name: 'Healing draught' }] });
  });

  test('the quest is lost with the last figure', () => {
    const table = delving();
    const phases = [0, 1].map((at) => phaseOf(table.act({ type: 'member', at, state: 'fallen' })));
    expect(phases).toEqual(['exploring', 'lost']);
  });
});

function expectWithinBudgets(game) {
  const band = game.warband.map(({ name }) => name);
  expect(warbandFaults(game)).toEqual([]);
  expect(costOf(game, band) + game.spent).toBeLessThanOrEqual(game.points + game.earned);
  for (let level = game.delve.level; level <= 5; level++) {
    game.groups[level - 1].forEach((group, slot) => {
      const share = slot === 0 ? 1 : slot === 12 ? 2 : 4;
      expect(costOf(game, group)).toBeLessThanOrEqual(Math.ceil((game.points + 10 * (level - 1)) / share));
      expect(game.minis.filter(({ name, owned }) => countIn([...group, ...band], name) > owned)).toEqual([]);
    });
  }
}

test('whole quests keep to every budget, repeat no group, and find each chamber from section 9 to 19', () => {
  const quests = fc.property(fc.integer(), fc.integer({ min: 20, max: 120 }), (seed, points) => {
    const table = playing(miniQuests, {}, { ...NEW_QUEST, points });
    const dice = seededDice(seed);
    const act = (action) => table.act(action, dice);
    act({ type: 'sample' });
    for (let level = 1; level <= 5; level++) {
      expectWithinBudgets(act({ type: 'descend' }));
      const met = [];
      while (!table.game.delve.chamber) {
        expect(table.game.delve.doors.length).toBeGreaterThan(0);
        act({ type: 'explore' });
        met.push(...table.lines.map(({ title }) => title).filter((title) => title.startsWith('Wandering group')));
        act({ type: 'clear' });
      }
      expect(new Set(met).size).toBe(met.length);
      expect(table.game.delve.section).toSatisfy((section) => section >= 9 && section <= 19);
      act({ type: 'rest' });
      if (level < 5 && (seed + level) % 2) act({ type: 'buy', ware: level });
      if (level < 5 && table.game.minis.some((mini) => !barTo(table.game, mini))) act({ type: 'muster' });
    }
    expect([phaseOf(table.game), table.game.earned]).toEqual(['won', 25]);
  });
  fc.assert(quests, { seed: 5, numRuns: 15 });
});
