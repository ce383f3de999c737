import { expect, test } from 'vitest';
import { mentionsIn } from '../../src/compendium/mentions.ts';
import { NameFinder } from '../../src/compendium/named.ts';
import { BESTIARY } from '../../src/games/fights/bestiary.ts';
import { loadCompendium } from '../../src/library/compendium.ts';
import { PACKAGE_ROOT } from '../../src/library/files.ts';
import { bestiaryOf } from '../../src/games/fights/bestiary-of.ts';
import { splitAtNames } from '../../src/table/names.ts';
import { partsIn } from '../../src/table/walk.ts';
import { builtIn } from '../support.ts';

const problems = [];
const compendium = loadCompendium(PACKAGE_ROOT, ['toolbox'], problems);
const finder = new NameFinder(compendium);

test('it has no faults, and holds the SRD’s 319 spells and 15 conditions', () => {
  expect(problems).toEqual([]);
  expect([compendium.all('spell').length, compendium.all('condition').length]).toEqual([319, 15]);
});

test('every monster’s hit points are the average of its Hit Dice, whose size is its own', () => {
  const SIDES = { tiny: 4, small: 6, medium: 8, large: 10, huge: 12, gargantuan: 20 };
  const wrong = compendium.all('monster').filter(({ hit_dice: dice, hp, size }) => {
    const [count, sides, added = 0] = dice
      .replaceAll(' ', '')
      .split(/d|(?=[-+])/)
      .map(Number);
    return sides !== SIDES[size] || hp !== Math.max(1, Math.floor((count * (sides + 1)) / 2) + added);
  });
  expect(wrong.map(({ name }) => name)).toEqual([]);
});

test('all that an entry names is there', () => {
  const cast = compendium
    .all('monster')
    .flatMap(({ spellcasting }) => spellcasting)
    .flatMap(({ spells = [], at_will: atWill = [], daily = {} }) => [spells, atWill, ...Object.values(daily)].flat())
    .map((name) => ({ kind: 'spell', name }));
  const named = [...cast, ...mentionsIn(JSON.stringify(compendium.entries))];
  expect(named.length).toBeGreaterThan(500);
  expect(named.filter(({ kind, name }) => !compendium.find(kind, name))).toEqual([]);
});

/** Italics that are speech, writing or stress. */
const SPOKEN = `intruder|unsure|Back at dawn.|Duck,|Protect the|Relief overdue.|Report!|dismember|Visitors!|keep away|\
Midnight, and come armed.|Dear son|Top floor. Nine years. Please.`.split('|');

test('every spell and item that a table names opens an entry, or is ours and explained in its row', () => {
  const italics = [...builtIn().tables.values()].flatMap(({ id, rows }) =>
    rows.flatMap(({ cells }) => {
      const parts = partsIn(cells.flat());
      const isOurs = id === 'items/magic/common' && /\(.{10,}\)$/.test(cells[0].at(-1));
      const phrases = parts.filter(({ kind }) => kind === 'italic').map(({ text: [first] }) => first);
      return isOurs ? [] : phrases.filter((one) => typeof one === 'string' && !SPOKEN.includes(one));
    }),
  );
  expect(italics.length).toBeGreaterThan(300);
  expect(italics.filter((words) => !finder.namesIn([[words, true]]))).toEqual([]);
});

test.each([
  ['Two wolves knock a cult fanatic prone.', ['wolves', 'cult fanatic', 'prone']],
  ['A giant wolf spider, not a wolf.', ['giant wolf spider', 'wolf']],
  ['Stand guard by the light until 3 guards come.', ['guards']],
  ['A wolfish grin.', []],
  ['Ill luck dogs you round a blind corner.', []],
])('the names in "%s" are found, the longest first', (text, names) => {
  expect(splitAtNames(text, finder.namesIn([[text]])).filter((_, at) => at % 2)).toEqual(names);
});

test('the figures behind the fight tables are the compendium’s', () => {
  expect(BESTIARY).toEqual(bestiaryOf(compendium));
});
