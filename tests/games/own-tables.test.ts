import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { ELEMENTS } from '../../src/games/6d12/dice.ts';
import { sixD12 } from '../../src/games/6d12/rules.ts';
import { nextStep } from '../../src/games/battlemap/game.ts';
import { battlemap } from '../../src/games/battlemap/rules.ts';
import { castle } from '../../src/games/castle/rules.ts';
import { cavern } from '../../src/games/cavern/rules.ts';
import { combat } from '../../src/games/combat/rules.ts';
import { idOf, standing } from '../../src/games/fights/fight.ts';
import { groveRules, nextSteps } from '../../src/games/grove/rules.ts';
import { phaseOf } from '../../src/games/mini-quests/quest.ts';
import { miniQuests } from '../../src/games/mini-quests/rules.ts';
import { realm } from '../../src/games/realm/rules.ts';
import { settlement } from '../../src/games/settlement/rules.ts';
import { villain } from '../../src/games/villain/rules.ts';
import { nodesOf } from '../../src/roll/result.ts';
import { builtIn, faces, forGames, libraryOf, playing } from '../support.ts';

const STEPS = 24;
const colours = Object.fromEntries(ELEMENTS.map((element) => [element, 'red']));
const kill = ({ fight }) => standing(fight).map((foe) => ({ type: 'damage', id: idOf(foe), amount: 999 }))[0];
const inTurn = (at, ...actions) => actions[at % actions.length];
const typed = (type) => ({ type });

function battlemapStep(game, at) {
  if (at % 2 === 1 && kill(game)) return kill(game);
  if (game.stage === 'crawl' && at % 8 === 7) return typed(at < 12 ? 'story' : 'last room');
  return { type: nextStep(game), solved: true };
}

const QUEST_STEPS = {
  mustering: 'descend',
  exploring: 'explore',
  fighting: 'clear',
  victorious: 'rest',
  resting: 'descend',
};
const IN_TOWN = ['enter', 'street', 'add shop', 'reroll shop', 'keeper', 'recheck', 'ask'];

/** Each game, with what a player would do at each step. */
const GAMES = [
  [battlemap, battlemapStep],
  [sixD12, (_, at) => ({ type: 'enter', area: inTurn(at, 'room', 'wilderness', 'passage'), colours })],
  [realm, ({ next }, at) => ({ type: next, kind: inTurn(at, 'standard', 'story point'), colours })],
  [combat, (game, at) => (kill(game) ? inTurn(at, kill(game), typed('round')) : typed('roll'))],
  [
    settlement,
    (_, at) => ({
      type: at % 12 ? inTurn(at, ...IN_TOWN) : 'found',
      size: at ? undefined : 1,
      district: 0,
      shop: 0,
      rarity: 'common',
    }),
  ],
  [cavern, ({ exits }, at) => typed(at === 0 ? 'enter' : exits.length > 0 ? 'explore' : 'add exit')],
  [castle, ({ entrance }, at) => (at === 0 ? typed('approach') : { type: 'go', way: at === 3 ? entrance : undefined })],
  [villain, (_, at) => inTurn(at, typed('deal'), { type: 'revise', revision: { key: '/', afresh: true } })],
  [groveRules, (grove) => ({ type: nextSteps(grove)[0], how: grove.today?.waiting[0] === 'fight' ? 'won' : 'check' })],
  [miniQuests, (quest, at) => typed(at === 0 ? 'sample' : (QUEST_STEPS[phaseOf(quest)] ?? 'restart'))],
];

const PLAIN = libraryOf({
  plain: 'title: Mine\ndice: d4\nrows:\n  1-2: My own words.\n  3-4: More of them.',
}).tables.get('plain');
const plain = ({ id }) => ({ ...PLAIN, id });
const untagged = (table) => ({ ...table, rows: table.rows.map((row) => ({ ...row, tags: undefined })) });
const reversed = (table) => ({ ...table, rows: table.rows.toReversed() });

function withOwn(change, ...ids) {
  const { tables, variables } = builtIn();
  return forGames({ variables, tables: new Map([...tables, ...ids.map((id) => [id, change(tables.get(id))])]) });
}

/** Plays on with the player's library from step `from`, and gives the ids of the tables that were rolled. */
function play(rules, next, library, from = 0) {
  const [table, dice, rolled] = [playing(rules), seededDice(7), new Set()];
  for (let at = 0; at < STEPS; at++) {
    if (at === from) table.library = library;
    table.act(next(table.game, at), dice);
    for (const { title, text, roll } of table.lines) {
      if (/undefined|NaN/.test(title + text)) throw new Error(`The journal says "${title}: ${text}".`);
      for (const node of roll ? nodesOf(roll.result) : []) if (node.table) rolled.add(node.table);
    }
  }
  return rolled;
}

describe.each(GAMES.map(([rules, next]) => [rules.name, rules, next]))('%s', (_, rules, next) => {
  test.each([0, 5, 10, 19])('plays on when every table loses its tags at step %i', (from) => {
    expect(() => play(rules, next, withOwn(untagged, ...builtIn().tables.keys()), from)).not.toThrow();
  });

  test('plays on when any one of its tables is a plain list, from the start or in a saved game', () => {
    const ids = new Set([...rules.tables, ...play(rules, next, builtIn())]);
    const failures = [...ids].flatMap((id) =>
      [0, 5].flatMap((from) => {
        try {
          play(rules, next, withOwn(plain, id), from);
          return [];
        } catch (error) {
          return `${id} from step ${from}: ${error.message}`;
        }
      }),
    );
    expect(failures).toEqual([]);
  }, 120_000);
});

test('a 6d12 table of plain words is shown, not taken for a quiet die', () => {
  const table = Object.assign(playing(sixD12), { library: withOwn(plain, '6d12/clues') });
  table.act({ type: 'enter', area: 'passage', colours }, faces([1, 3, 1, 1, 1, 1]));
  expect(table.lines.at(-1)).toMatchObject({ title: 'Clues', text: 'More of them.' });
});

test('a chosen quest is still that quest after its table’s rows are moved', () => {
  const table = playing(battlemap);
  table.act({ type: 'setup', change: { goal: '1' } });
  table.library = withOwn(reversed, 'battlemap/quest-type');
  table.act(typed('begin'), seededDice(1));
  expect(table.lines.find(({ title }) => title === 'Goal').text).toMatch(/^Fetch/);
});
