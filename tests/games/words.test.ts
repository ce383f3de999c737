// What docs/play.md says is read from a table's words, and that nothing else hangs on words.
import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { readYaml } from '../../src/formats/yaml.ts';
import { ELEMENTS } from '../../src/games/6d12/dice.ts';
import { sixD12 } from '../../src/games/6d12/rules.ts';
import { combat } from '../../src/games/combat/rules.ts';
import { BESTIARY } from '../../src/games/fights/bestiary.ts';
import { foesIn } from '../../src/games/fights/foes.ts';
import { groveRules } from '../../src/games/grove/rules.ts';
import { waresIn } from '../../src/games/mini-quests/tables.ts';
import { terrains } from '../../src/games/realm/tables.ts';
import { settlement } from '../../src/games/settlement/rules.ts';
import { onTable, roll } from '../../src/roll/roll.ts';
import { FRESH } from '../../src/roll/state.ts';
import { checkedLibrary } from '../../src/table/check.ts';
import { refuseProblems, reporter } from '../../src/table/problem.ts';
import { builtIn, faces, forGames, playing } from '../support.ts';

function withOwn(sources) {
  const tables = Object.entries(sources).flatMap(([id, source]) => readYaml(source, id, id, reporter(id, [])).tables);
  const { library, problems } = checkedLibrary({ tables, variables: [] }, builtIn());
  refuseProblems(problems);
  return forGames(library);
}

const playingWith = (rules, sources) => Object.assign(playing(rules), { library: withOwn(sources) });

test('a row’s name is its bold words, or its opening ones', () => {
  const library = withOwn({
    'wilderness/terrain': 'rows: ["Mostly **Fen,** and wet.", "Salt flat. White.", "Tor: bare"]',
  });
  expect(terrains(library)).toEqual(['Fen', 'Salt flat', 'Tor']);
});

test.each([
  ['3 ogres', [], 3],
  ['**12** ogres', [], 12],
  ['{set cr = 2}2 ogres', [], 2],
  ['{d4} ogres', [4], 4],
  ['{foe_count} ogres', [], 5],
  ['{if foe_count = 1: an ogre | 6 ogres}', [], 6],
  ['{d2: 1 an ogre | 2 7 ogres}', [2], 7],
  ['{roll mob}', [], 8],
  ['An ogre with {d4} teeth and 59 HP', [3], 1],
])('a bestiary result of "%s" counts the number that opens it', (text, dice, count) => {
  const rows = builtIn()
    .tables.get('fights/bestiary')
    .rows.map(({ label }) => `  ${label}: "${text}"`);
  const library = withOwn({ 'fights/bestiary': `by: foe_name\nrows:\n${rows.join('\n')}`, mob: 'rows: [8 ogres]' });
  const request = onTable('fights/bestiary', {}, { foe_name: 'ogre', foe_count: 5 });
  const { result } = roll(library, request, FRESH, faces(dice)).roll;
  expect(foesIn(result)).toMatchObject([{ monster: { name: 'ogre' }, count }]);
});

function foesFrom(text, dice = []) {
  const rows = builtIn()
    .tables.get('fights/bestiary')
    .rows.map(({ label }) => `  ${label}: "${label === 'goblin' ? text : 'a wolf (AC 13, 11 HP)'}"`);
  const library = withOwn({ 'fights/bestiary': `by: foe_name\nrows:\n${rows.join('\n')}` });
  const request = onTable('fights/bestiary', {}, { foe_name: 'goblin', foe_count: 5 });
  const { result } = roll(library, request, FRESH, faces(dice)).roll;
  return foesIn(result).map(({ count, monster: { cr, ac, hp } }) => [count, cr, ac, hp]);
}

test.each([
  ['A band of 2 goblins (AC 17, 30 HP)', [], [2, '1/4', 17, 30]],
  ['A band of {foe_count} lean, hungry goblins', [], [5, '1/4', 15, 7]],
  ['A goblin chief, CR 1 AC 17 HP 21', [], [1, '1', 17, 21]],
  ['3 goblins. Armor Class: 12. {2d6} hit points each', [6, 5], [3, '1/4', 12, 11]],
  ['A goblin with 2d6 + 2 HP', [], [1, '1/4', 15, 7]],
])('a fight holds what a bestiary result of "%s" prints', (text, dice, foes) => {
  expect(foesFrom(text, dice)).toEqual([foes]);
});

test('a goblin does not take the figures of the wolf that it rides', () => {
  expect(foesFrom('A goblin on {roll fights/bestiary, foe_name = wolf}')).toEqual([
    [1, '1/4', 15, 7],
    [1, '1/4', 13, 11],
  ]);
});

test('every built-in monster is read back with its SRD figures', () => {
  for (const monster of BESTIARY) {
    const request = onTable('fights/bestiary', {}, { foe_name: monster.name, foe_count: 3 });
    expect(foesIn(roll(builtIn(), request, FRESH, faces([])).roll.result)).toEqual([{ monster, count: 3 }]);
  }
});

test.each([
  ['steps:\n  Fence: "{d20 + 10} points"\n  Tea: "{one of: 2 | 4}"\n  Graves: "{roll graves}"', [5, 2], [15, 4, 3]],
  ['steps:\n  Fence: 50\n  Tea: "{1,000}"\n  Graves: 0', [], [50, 1000, 0]],
  ['rows: ["Fence {one of: 20 | 40}, tea {one of: 1 | 2}, graves {roll graves}"]', [2, 1], [40, 1, 3]],
])('a grove starts with the three numbers of %j', (source, dice, numbers) => {
  const table = playingWith(groveRules, { 'grove/start': source, graves: 'rows: [3]' });
  const { structure, tea, graves } = table.act({ type: 'begin' }, faces(dice));
  expect([structure, tea, graves]).toEqual(numbers);
});

test('the shop’s three columns are name, cost and effect', () => {
  const rows = ['[10 ft. pole, 2, 1 prod]', '[Mule, "**12** points", Carries]', '[Stick, free, None]'];
  const library = withOwn({ 'mini-quests/shop': `columns: [A, B, C]\njoin: "{A}: {C}"\nrows: [${rows}]` });
  expect(waresIn(library)).toEqual([
    { name: '10 ft. pole', cost: 2, effect: '1 prod' },
    { name: 'Mule', cost: 12, effect: 'Carries' },
    { name: 'Stick', cost: 0, effect: 'None' },
  ]);
});

test.each([
  ['Nothing.', []],
  ['Nothing but a glove.', ['Nothing but a glove.']],
])('a 6d12 row of "%s" is quiet only if that is all that it says', (text, found) => {
  const table = playingWith(sixD12, { '6d12/clues': `dice: d12\nrows:\n  1-12: ${text}` });
  const colours = Object.fromEntries(ELEMENTS.map((element) => [element, 'red']));
  table.act({ type: 'enter', area: 'passage', colours }, faces([1, 1, 1, 1, 1, 1]));
  expect(table.lines.slice(7).map((line) => line.text)).toEqual(found);
});

test('a district called "The camp" is still a district', () => {
  const table = playingWith(settlement, {
    'settlement/district': 'rows:\n  - text: "**The camp.** Tents."\n    tags: [commodities]',
  });
  const { districts } = table.act({ type: 'found', size: 1 }, seededDice(1));
  expect(districts[0]).toMatchObject({ name: 'The camp', check: { text: 'The camp. Tents.' } });
});

test('a monster’s target stands, under the hero’s new name, when its tactics are overruled', () => {
  const table = playing(combat);
  table.act({ type: 'add', kinds: [{ name: 'ogre', cr: '2', ac: 11, hp: 59 }] });
  table.act({ type: 'round' }, faces([1, 3]));
  expect(table.lines[1].text).toBe('Hero 2');
  table.party = ['Wren', 'Ysolde'];
  table.overrule({ line: 0, revision: { key: '/', afresh: true } }, faces([2]));
  expect(table.lines[1].text).toBe('Ysolde');
});

/** On a 1, a guard's die is thrown before the hero's. Every title changes with the first die. */
const watch = {
  start: {},
  reduce(_, __, turn) {
    const hour = turn.dice('d4', 'Hour');
    const guard = hour === 1 ? turn.dice('d20', 'Guard', 'guard') : undefined;
    return { guard, hero: turn.dice('d20', `Hour ${hour}`, 'hero') };
  },
};

test('a roll is known again by its key, whatever its title has become', () => {
  const table = playing(watch);
  table.act('watch', faces([2, 17]));
  const game = table.overrule({ line: 0, revision: { key: '/', afresh: true } }, faces([1, 9]));
  expect(game).toEqual({ guard: 9, hero: 17 });
});

test('plain dice are asked for under their line’s title, and a table called "Dice" under its own', () => {
  const asked = [];
  const rules = { start: {}, reduce: (_, __, turn) => [turn.dice('d6', 'Luck'), turn.table('t', { title: 'Game' })] };
  playingWith(rules, { t: 'title: Dice\nrows: [a, b]' }).act('go', ({ purpose }) => (asked.push(purpose), [1]));
  expect(asked).toEqual(['Luck', 'Dice']);
});

test('the journal gives the label of a lone step once, and cuts no row that opens as its title does', () => {
  const rules = {
    start: {},
    reduce: (_, __, turn) => [turn.table('day', { row: 1, title: 'Dusk' }), turn.table('omen')],
  };
  const table = playingWith(rules, { day: 'steps:\n  Dawn: Larks.\n  Dusk: Bats.', omen: 'rows: ["Omen: a film."]' });
  table.act('go');
  expect(table.journal.map(({ text }) => text)).toEqual(['Bats.', 'Omen: a film.']);
});
