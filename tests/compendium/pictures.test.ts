import { icons } from '@iconify-json/game-icons';
import { expect, test } from 'vitest';
import { LIKENESSES } from '../../src/compendium/likenesses.ts';
import { pictureNameOf, PICTURES } from '../../src/compendium/pictures.ts';
import { builtIn } from '../support.ts';

const { compendium } = builtIn();
const pictureOf = (kind, name) => pictureNameOf(compendium.find(kind, name));

test('every picture that we name is in the set, as one path', () => {
  const names = [...compendium.entries.map(pictureNameOf), ...Object.values(PICTURES)];
  expect(names.filter((name) => !/^<path [^<]+\/>$/.test(icons.icons[name]?.body))).toEqual([]);
});

test('each likeness is of a monster that exists, and no monster has two', () => {
  const names = Object.values(LIKENESSES).flatMap((list) => list.split(', '));
  expect(names.filter((name) => !compendium.find('monster', name))).toEqual([]);
  expect(new Set(names).size).toBe(names.length);
});

test.each([
  ['monster', 'Goblin', 'goblin-head'],
  ['monster', 'Young Red Dragon', 'dragon-head'],
  ['spell', 'Magic Missile', 'fireball'],
  ['item', 'Animated Shield', 'checked-shield'],
  ['item', 'Dwarven Plate', 'breastplate'],
  ['item', 'Oathbow', 'bow-arrow'],
  ['item', 'Bag of Holding', 'gem-pendant'],
])('the %s %s is drawn as %s', (kind, name, picture) => {
  expect(pictureOf(kind, name)).toBe(picture);
});

test('no two conditions look alike', () => {
  expect(new Set(compendium.all('condition').map(pictureNameOf)).size).toBe(15);
});

test("a user's entry has the picture of its type", () => {
  expect(pictureNameOf({ kind: 'monster', name: 'Bog Lurker', type: 'ooze' })).toBe('slime');
  expect(pictureNameOf({ kind: 'item', name: 'Tea', type: 'Potion (hot)' })).toBe('potion-ball');
  expect(pictureNameOf({ kind: 'condition', name: 'Constructor' })).toBe('hourglass');
});
