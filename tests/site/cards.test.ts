import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { choiceIn, idOf, searchFor } from '../../src/app/cards/choice.ts';
import { personCard } from '../../src/app/cards/entry-cards.tsx';
import { picksForFight, picksForHero } from '../../src/app/cards/gather.ts';
import { rowCard } from '../../src/app/cards/table-cards.tsx';
import { run } from '../../src/cli/print.ts';
import { blankCard } from '../../src/creatures/card.ts';
import { checkedProject } from '../../src/library/project.ts';
import { namedDeck } from '../../src/cli/named-deck.ts';
import { contentsOf } from '../cli/disk.ts';
import { rollbook } from '../command.ts';
import { folderWith, libraryOf } from '../support.ts';

const project = await checkedProject(new URL('../fixtures/own', import.meta.url).pathname);
const { compendium } = project;
const wordsOf = ({ body }) => render(h('div', {}, body)).replace(/<[^>]+>/g, '');
const alone = (files) => folderWith({ 'rollbook.yaml': 'systems: []', ...files });

test('the address gives back the choice, and drops repeats and what it does not know', () => {
  const picks = [
    { kind: 'monster', key: 'goblin' },
    { kind: 'deck', key: 'épée/a&b', size: '52' },
  ];
  const search = searchFor({ picks, isFolded: true });
  expect(choiceIn(new URLSearchParams(`${search}&monster=goblin&spell=&utm=1`))).toEqual({ picks, isFolded: true });
  expect(searchFor({ picks: [], isFolded: false })).toBe('');
});

test('a fight calls for its monsters, their spells, and the conditions that they cause', () => {
  const ids = (...names) => picksForFight(names, compendium).map(idOf);
  expect(ids('ghoul', 'wolf', 'wolf')).toEqual([
    'monster ghoul',
    'monster wolf',
    'condition paralyzed',
    'condition prone',
  ]);
  expect(ids('cockatrice')).toEqual(['monster cockatrice', 'condition petrified', 'condition restrained']);
  expect(ids('cult fanatic')).toEqual(expect.arrayContaining(['spell holdperson', 'condition paralyzed']));
  expect(ids('cult fanatic')).not.toContain('condition frightened');
});

test('a hero calls for their spells and magic items, however those are written', () => {
  const hero = {
    ...blankCard(3),
    spells: [{ name: 'Magic missile', level: 1 }],
    attacks: [{ name: 'Flame tongue' }, { name: 'Dagger' }],
    pack: ['Father’s ring of warmth', 'Rope, 50 ft.', 'Ring of forty keys'].map((name) => ({ name, count: 1 })),
  };
  expect(picksForHero(hero, compendium).map(idOf)).toEqual([
    'spell magicmissile',
    'item flametongue',
    'item ringofwarmth',
  ]);
});

test('a person’s card has their secret only once it is earned', () => {
  const pin = { kind: 'person', name: 'Odile', want: 'a bell', secret: 'Zanzibar' };
  expect(wordsOf(personCard(pin))).toBe('Attitude. Wants. A bellSecret. ');
  expect(wordsOf(personCard({ ...pin, isSecretKnown: true }))).toContain('Secret. Zanzibar');
});

test('a row’s headline is its card’s title, and its references are cited', () => {
  const library = libraryOf({
    t: 'rows: ["**Snare.** It holds {roll 2 x loot | something}.", "**Wolves** circle you."]',
    loot: 'title: Loot\nrows: [a, b]',
  });
  const table = library.tables.get('t');
  expect(table.rows.map((row) => rowCard(table, row, library)).map((card) => [card.title, wordsOf(card)])).toEqual([
    ['Snare', ' It holds something (Loot, twice).'],
    [undefined, 'Wolves circle you.'],
  ]);
});

describe('the decks that a build prints', () => {
  const decksOf = async (files) => (await checkedProject(alone(files))).decks.map(({ name, title }) => [name, title]);

  test('are six', () => {
    expect(project.decks.map(({ name }) => name).join(' ')).toBe(
      'event monster standard-encounter boons banes conditions',
    );
  });

  test('are only those that the project has a rolled table for', async () => {
    expect(
      await decksOf({
        'tables/fortune/boon.yaml': 'title: Luck\nrows: [A, B]',
        'tables/fortune/bane.yaml': 'steps: {First: A}',
      }),
    ).toEqual([['boons', 'Luck']]);
  });
});

describe('rollbook print', () => {
  test.each([
    ['evnt', {}, 'There is no deck "cards/evnt". Did you mean "cards/event"?'],
    ['fortune/boom', {}, 'Did you mean "cards/fortune/boon"?'],
    ['basics/tier', {}, '"basics/tier" cannot be a deck: it is looked up'],
    ['boons', { size: 49 }, 'Each of its 50 rows needs a card.'],
    ['conditions', { size: 20 }, 'Leave out --cards.'],
  ])('refuses cards/%s %o', (name, shape, message) => {
    expect(() => namedDeck(name, project, shape)).toThrow(message);
  });

  test('takes a table of the user’s before the built deck of its name', async () => {
    const own = await checkedProject(
      alone({ 'tables/boons.yaml': 'rows: [A]', 'tables/fortune/boon.yaml': 'rows: [B]' }),
    );
    expect(namedDeck('boons', own, {}).table).toBe('boons');
  });

  test('writes nothing if one deck is bad, or if a deck’s options are given with no deck', async () => {
    const dir = alone({ 'tables/finds.yaml': 'rows: [A, B]' });
    await expect(run({ dir }, ['cards/finds', 'cards/event'])).rejects.toThrow('There is no deck "cards/event".');
    await expect(run({ dir, folded: true }, ['book'])).rejects.toThrow('--folded is for decks.');
    const { status, stderr } = rollbook(['print', 'cards/finds', '--cards', '1e9'], dir);
    expect([status, stderr]).toEqual([1, expect.stringContaining('Give a whole number from 1 to 1000.')]);
    expect(Object.keys(contentsOf(dir)).filter((name) => name.includes('printed'))).toEqual([]);
  });
});
