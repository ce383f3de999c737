import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { combat } from '../../src/games/combat/rules.ts';
import { entriesOf, hasTaken, sourceOf } from '../../src/games/combat/source.ts';
import { bandOf } from '../../src/games/fights/band.ts';
import { monsterNamed } from '../../src/games/fights/bestiary.ts';
import { xFor } from '../../src/games/fights/fight.ts';
import { onTable, roll } from '../../src/roll/roll.ts';
import { FRESH } from '../../src/roll/state.ts';
import { builtIn, faces, playing } from '../support.ts';

const kind = (name, cr, hp = 20) => ({ name, cr, ac: 12, hp });
const [bugbear, worg, goblin] = [kind('bugbear', '1'), kind('worg', '1/2'), kind('goblin', '1/4')];
const hit = (id, amount) => ({ type: 'damage', id, amount });
const said = ({ lines }) => lines.map(({ title, text }) => `${title}: ${text.split('.')[0]}`);

function against(kinds, values = {}) {
  const table = playing(combat, values);
  table.act({ type: 'add', kinds });
  return table;
}

describe('X', () => {
  test.each([
    [['5', '1', '1/2'], 3],
    [['1', '1/2'], 13],
    [['20', '1'], 1],
    [['0', '0', '0', '0', '0'], 20],
    [['1/8'], 20],
    [['1/2', '1/4'], 20],
  ])('for CRs %j is %i', (crs, x) => expect(xFor(crs.map((cr) => kind('it', cr)))).toBe(x));

  test('counts monsters added before the first blow, and none after', () => {
    const table = against([bugbear]);
    expect(table.act({ type: 'add', kinds: [worg] }).fight.x).toBe(13);
    table.act(hit('worg 1', 1));
    expect(table.act({ type: 'add', kinds: [bugbear] }).fight.x).toBe(13);
  });
});

describe('wounds', () => {
  test('a wound adds X to Menace, and a kill 2X in its place', () => {
    const table = against([bugbear, worg]);
    const blows = [hit('bugbear 1', 5), hit('worg 1', 5), hit('worg 1', 99), hit('worg 1', 1)];
    expect(blows.map((blow) => table.act(blow).fight.menace)).toEqual([13, 26, 52, 52]);
  });

  test('healing stops at full hit points and leaves Menace alone', () => {
    const table = against([bugbear]);
    table.act(hit('bugbear 1', 5));
    expect(table.act({ type: 'heal', id: 'bugbear 1', amount: 9 }).fight).toMatchObject({
      menace: 20,
      foes: [{ left: 20 }],
    });
  });

  test('treasure goes by the strongest monster slain', () => {
    const table = against([bugbear, worg, kind('ogre', '2')]);
    table.act(hit('bugbear 1', 20));
    table.act(hit('worg 1', 20));
    expect(table.state.values.cr).toBe('1');
  });

  test('the fight is won, with its XP, when the last monster falls or flees', () => {
    const table = against([bugbear, worg]);
    table.act(hit('worg 1', 20));
    table.act({ type: 'foe', id: 'bugbear 1', change: { gone: true } });
    expect(table.lines[0].text).toBe('You beat a bugbear and a worg: 300 XP.');
    expect(table.act({ type: 'add', kinds: [goblin] }).fight).toMatchObject({ menace: 0, x: 20, foes: [goblin] });
  });

  test('a monster changed for another keeps its wounds and gets a number of its own', () => {
    const table = against([bugbear, goblin]);
    table.act(hit('goblin 1', 5));
    const { foes } = table.act({ type: 'recast', name: 'goblin', kind: kind('bugbear', '1', 30) }).fight;
    expect(foes.map(({ number, left }) => [number, left])).toEqual([
      [1, 20],
      [2, 25],
    ]);
  });

  test('a forty-first monster is refused', () => {
    const table = against(Array.from({ length: 40 }, () => goblin));
    expect(() => table.act({ type: 'add', kinds: [goblin] })).toThrow('40 monsters at most');
  });
});

describe('XP', () => {
  const written = ({ journal }) => journal.map(({ text }) => text);
  function oneOfThreeSlain() {
    const table = against([goblin, goblin, worg]);
    table.act(hit('goblin 1', 20));
    table.act(hit('worg 1', 19));
    return table;
  }

  test.each([[{ type: 'end' }], [{ type: 'take', kinds: [bugbear], seen: 1 }], [{ type: 'roll' }]])(
    'is awarded for the slain when a fight is dropped by %j',
    (action) => {
      const table = oneOfThreeSlain();
      table.act(action, seededDice(1));
      expect(written(table)[0]).toBe('You break off. You beat a goblin: 50 XP.');
      table.act({ type: 'end' });
      expect(written(table)).toEqual(['You break off.']);
    },
  );

  test('of a won fight is not awarded again when another takes its place', () => {
    const table = against([goblin]);
    table.act(hit('goblin 1', 20));
    table.act({ type: 'take', kinds: [worg], seen: 1 });
    expect(written(table)).toEqual(['A worg.']);
  });

  test.each([
    [hit('goblin 1', 5), 'You have had its XP already.'],
    [{ type: 'end' }, 'You break off.'],
  ])('is not awarded again after a win, a healing and %j', (action, text) => {
    const table = against([goblin, worg]);
    table.act(hit('goblin 1', 20));
    table.act(hit('worg 1', 20));
    expect(written(table)).toEqual(['You beat a goblin and a worg: 150 XP.']);
    table.act({ type: 'heal', id: 'goblin 1', amount: 5 });
    table.act(action);
    expect(written(table)).toEqual([text]);
  });

  test('is still awarded for a monster that joins a fight taken up again', () => {
    const table = against([goblin]);
    table.act({ type: 'foe', id: 'goblin 1', change: { gone: true } });
    table.act({ type: 'foe', id: 'goblin 1', change: { gone: false } });
    table.act({ type: 'add', kinds: [worg] });
    table.act(hit('goblin 1', 20));
    table.act(hit('worg 1', 20));
    expect(written(table)).toEqual(['You beat a worg: 100 XP.']);
  });
});

describe('a room’s fight', () => {
  const rolled = (foe_name) =>
    roll(builtIn(), onTable('fights/bestiary', {}, { foe_name, foe_count: 2 }), FRESH, faces([])).roll;
  const [goblins, orcs] = [rolled('goblin').result, rolled('orc').result];
  const taken = playing(combat).act({ type: 'take', kinds: [goblin, goblin], seen: 5, source: sourceOf(goblins, 4) });

  test('is known by its step in the journal, and not by its monsters alone', () => {
    expect(hasTaken(taken, goblins, [4, 5])).toBe(true);
    expect(hasTaken(taken, goblins, [7, 8])).toBe(false);
  });

  test('is another once its monsters are rerolled', () => expect(hasTaken(taken, orcs, [4, 5])).toBe(false));

  test('is not one that began in Combat', () => {
    const game = { ...against([goblin, goblin]).game, seen: 5 };
    expect(hasTaken(game, goblins, [4])).toBe(false);
  });

  test('in a save of the first release is one with those monsters that is no older than the room', () => {
    const { source: _, ...old } = taken;
    expect([hasTaken(old, goblins, [4]), hasTaken(old, goblins, [7]), hasTaken(old, orcs, [4])]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('finds its step on whichever screen rolled it', () => {
    const screen = (name, entries) => ({ entries, last: { lines: [{ title: 'Room' }, { roll: rolled(name) }] } });
    const state = { values: {}, 'play/realm': screen('orc', [1]), 'play/6d12': screen('goblin', [4, 5]) };
    expect(entriesOf(goblins, state)).toEqual([4, 5]);
  });
});

describe('a round', () => {
  test('rolls once with Menace for each kind, and a target unless the row names one', () => {
    const table = against([worg, bugbear]);
    table.act(hit('bugbear 1', 5));
    table.act({ type: 'round' }, faces([9, 3, 35]));
    expect(said(table)).toEqual(['Worg: Gang up', 'Target of the worg: Hero 2', 'Bugbear: Charge']);
  });

  test('gives four goblins one roll, the dead none, and a lone hero no target die', () => {
    const table = against([goblin, goblin, goblin, goblin, worg], { heroes: 1 });
    table.act({ type: 'foe', id: 'worg 1', change: { gone: true } });
    table.act({ type: 'round' }, faces([1]));
    expect(said(table)).toEqual(['Goblins: Position']);
  });

  test('shares a d6 three ways when there is an ally', () => {
    const table = against([worg]);
    table.act({ type: 'ally', name: 'Pip' });
    table.act({ type: 'round' }, faces([1, 5]));
    expect(table.lines[1].text).toBe('Pip');
  });

  test('takes the top row however high Menace climbs', () => {
    const table = against([worg], { heroes: 1 });
    table.act({ type: 'menace', by: 5000 });
    table.act({ type: 'round' }, faces([1]));
    expect(said(table)).toEqual(['Worg: Break']);
  });
});

test('a rolled fight has the difficulty and the environment that were asked for', () => {
  const table = playing(combat, { level: 5 });
  table.act({ type: 'difficulty', difficulty: 'hard' });
  table.act({ type: 'environment', environment: 'swamp' });
  const { foes } = table.act({ type: 'roll' }, seededDice(4)).fight;
  const groups = foes.map(({ cr }) => ({ cr, count: 1 }));
  expect(bandOf(groups, { level: 5, heroes: 2 })).toBe('hard');
  for (const foe of foes) expect(monsterNamed(foe.name).environments).toContain('swamp');
});
