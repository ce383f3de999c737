import { expect, test } from 'vitest';
import { newCampaign } from '../../src/campaign/campaign.ts';
import { withGamesApart } from '../../src/campaign/kept-games.ts';
import { withGameReplaced, withPlaceFollowed, withPlaceOpen, withPlaceSaved } from '../../src/campaign/places.ts';

const rules = { name: 'inn', start: {}, nameOf: (game) => game.sign };
const at = (game, state = newCampaign('c').state) => ({
  ...state,
  'play/inn': { entries: [], ...state['play/inn'], game },
});
const names = ({ places }) => places.map(({ name }) => name);
const followed = (state, game) => withPlaceFollowed(state, at(game, state), rules);

test('a game that is replaced is kept, under a name of its own', () => {
  const second = withGameReplaced(at({ sign: 'Boar', ale: 1 }), rules, { sign: 'Boar', ale: 2 });
  expect(withGameReplaced(second, rules, {}).places).toEqual([
    { id: 1, screen: 'inn', name: 'Boar', game: { sign: 'Boar', ale: 1 } },
    { id: 2, screen: 'inn', name: 'Boar 2', game: { sign: 'Boar', ale: 2 } },
  ]);
});

test('a game with nothing in it is not kept', () => {
  expect(withGameReplaced(at({}), rules, { sign: 'Boar' }).places).toEqual([]);
});

test('opening a place keeps the game that was on screen, and the place that was open keeps its play', () => {
  const swan = withGameReplaced(at({ sign: 'Boar' }), rules, { sign: 'Swan' });
  const boar = at({ sign: 'Boar', ale: 5 }, withPlaceOpen(swan, rules, swan.places[0]));
  const back = withPlaceOpen(boar, rules, boar.places[1]);
  expect(back['play/inn']).toMatchObject({ game: { sign: 'Swan' }, place: 2 });
  expect(back.places.map(({ game }) => game)).toEqual([{ sign: 'Boar', ale: 5 }, { sign: 'Swan' }]);
});

test('a place that has been deleted, or changed since it was read, is not opened', () => {
  const { state } = withGamesApart({ id: 'c', state: withGameReplaced(at({ sign: 'Boar' }), rules, {}) }).campaign;
  expect(() => withPlaceOpen(state, rules, { id: 7, game: {} })).toThrow('That place has been deleted');
  expect(() => withPlaceOpen(state, rules, { id: 1, key: 'older', game: {} })).toThrow('Another tab has changed');
});

test("a saved place takes its game's new name, but not in place of one that the player gave it", () => {
  const saved = (name) => withPlaceSaved(at({ sign: 'Boar' }), rules, name);
  expect(names(followed(saved('Boar'), { sign: 'Swan' }))).toEqual(['Swan']);
  expect(names(followed(saved('Home'), { sign: 'Swan' }))).toEqual(['Home']);
});

test('a saved game that is played to its end leaves the list', () => {
  const state = followed(withPlaceSaved(at({ sign: 'Boar' }), rules, 'Boar'), {});
  expect([state.places, state['play/inn'].place]).toEqual([[], undefined]);
});
