import { expect, test } from 'vitest';
import { journalMarkdown } from '../../src/campaign/markdown.ts';
import { withScene } from '../../src/campaign/scene.ts';
import { itemsOf, sittingsOf } from '../../src/campaign/story.ts';
import { die } from '../../src/dice/formula.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { combat } from '../../src/games/combat/rules.ts';
import { monsterNamed } from '../../src/games/fights/bestiary.ts';
import { kindOf } from '../../src/games/fights/fight.ts';
import { onTable } from '../../src/roll/roll.ts';
import { Campaign } from '../games/campaign-support.ts';
import { builtIn, faces, libraryOf } from '../support.ts';

const HOUR = 3_600_000;
const D20 = { part: { kind: 'formula', formula: die(20) } };

function withTwoFights() {
  const play = new Campaign(combat);
  for (const name of ['goblin', 'wolf']) {
    play.act({ type: 'take', kinds: [kindOf(monsterNamed(name))], seen: 0 });
    play.act({ type: 'round' }, seededDice(1));
    play.roll(D20, faces([12]));
    play.act({ type: 'damage', id: `${name} 1`, amount: 99 });
  }
  return play;
}

test('each fight is one line, and the dice rolled during it are hidden until asked for', () => {
  const { journal, stored } = withTwoFights();
  expect(itemsOf(journal, false).map(({ fight }) => fight)).toEqual(['You beat a goblin.', 'You beat a wolf.']);
  expect(journalMarkdown(stored, journal).split('\n\n').slice(2)).toEqual([
    '**Fight:** You beat a goblin.',
    '**Fight:** You beat a wolf.\n',
  ]);
  expect(journalMarkdown(stored, journal, true)).toMatch(/\*\*d20:\*\* 12[^]*50 XP/);
});

test('a pause of three hours begins a sitting, and a scene runs until the next', () => {
  const entries = [[0, 'Inn'], [1], [3.9, 'Road'], [7], [7.1, 'Mine']].map(([hours, scene], at) => ({
    number: at + 1,
    time: 1 + hours * HOUR,
    title: 'Oracle',
    text: 'Yes',
    scene,
  }));
  const shape = sittingsOf(itemsOf(entries, false)).map(({ scenes }) =>
    scenes.map(({ name, items }) => [name, items.length]),
  );
  expect(shape).toEqual([
    [
      ['Inn', 2],
      ['Road', 1],
    ],
    [
      [undefined, 1],
      ['Mine', 1],
    ],
  ]);
});

function varied(rows, avoidsRepeats = true) {
  const play = new Campaign(combat);
  play.library = { ...libraryOf({ sights: `dice: d4\nmarks: scene\nrows: ${rows}` }), avoidsRepeats };
  return Object.assign(play, {
    next: (...dice) => (play.roll(onTable('sights'), faces(dice)), play.journal.at(-1).text),
  });
}

test('a varied table gives each row once in a scene, and starts afresh in the next', () => {
  const play = varied('[Ash, Bone, Coin, Dye]');
  expect([play.next(1), play.next(1, 2), play.next(2, 1, 3)]).toEqual(['Ash', 'Bone', 'Coin']);
  play.change(withScene(play.state, 'Later'));
  expect([play.next(1), play.next(2)]).toEqual(['Ash', 'Bone']);
});

test('with real dice, a varied table takes the first throw', () => {
  const play = varied('[Ash, Bone, Coin, Dye]', false);
  expect([play.next(1), play.next(1), play.state.marks]).toEqual(['Ash', 'Ash', {}]);
});

test('a wide row may recur, and does not keep the others from coming back once all are used', () => {
  const play = varied('{ 1-2: Nothing, 3: Coin, 4: Dye }');
  expect([1, 2, 3, 4, 3].map((face) => play.next(face))).toEqual(['Nothing', 'Nothing', 'Coin', 'Dye', 'Coin']);
});

test('a new scene leaves the marks of a tracker', () => {
  const play = new Campaign(combat);
  play.roll(onTable('dungeon/room'), seededDice(1));
  play.change(withScene(play.state, 'Later'));
  expect(Object.keys(play.state.marks)).toEqual(['dungeon/room']);
});

test.each([
  ['settlement/street-description', { settlement_size: 'encampment' }, 'Traders', /arcade|marble|cobbles|tenement/i],
  [
    'encounters/skill-challenge',
    { place: 'wilderness', environment: 'grassland' },
    'Narrow Squeeze',
    /slabs|ceiling|corridor/i,
  ],
])('no row of %s has what %o could not', (id, values, present, absent) => {
  const play = new Campaign(combat, values);
  for (const row of builtIn().tables.get(id).rows.keys()) play.roll(onTable(id, { row }), seededDice(row));
  const texts = play.journal.map(({ text }) => text);
  expect([texts.some((text) => text.includes(present)), texts.filter((text) => absent.test(text))]).toEqual([true, []]);
});
