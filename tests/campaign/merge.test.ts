import { expect, test } from 'vitest';
import { newCampaign } from '../../src/campaign/campaign.ts';
import { editOf } from '../../src/campaign/edit.ts';
import { rebased } from '../../src/campaign/merge.ts';

const start = newCampaign('c');
const editWith = (from, state, texts = []) =>
  editOf('', from, { state: { ...from.state, ...state }, lines: texts.map((text) => ({ title: 'Note', text })) }, 0);

/** Our unsaved edit, laid over what another tab saved from the same start. */
function race(base, [ours, ourLines], [theirs, theirLines]) {
  const from = editWith(start, base).after;
  return rebased(editWith(from, ours, ourLines), editWith(from, theirs, theirLines).after);
}

test("unsaved entries are numbered after the other tab's, and their play screen follows", () => {
  const { entries, after } = race({}, [{ 'play/a': { game: 1, entries: [1] } }, ['ours']], [{}, ['x', 'y']]);
  expect([...entries]).toMatchObject([[3, { number: 3, text: 'ours' }]]);
  expect(after).toMatchObject({ written: 3, state: { 'play/a': { entries: [3] } } });
});

test('the marks that each tab made and erased all count', () => {
  const { after } = race(
    { marks: { a: ['1'], b: ['1'] } },
    [{ marks: { a: ['1', '2'], c: ['5'] } }],
    [{ marks: { a: ['3'], b: ['1', '4'], c: ['6'] } }],
  );
  expect(after.state.marks).toEqual({ a: ['3', '2'], b: ['4'], c: ['6', '5'] });
});

test('values and games that only the other tab changed are kept', () => {
  const game = { game: 'theirs', entries: [] };
  const { after } = race({}, [{ values: { level: 3 } }], [{ values: { heroes: 1 }, 'play/b': game }]);
  expect(after.state).toMatchObject({ values: { level: 3, heroes: 1 }, 'play/b': game });
});

test('places that both tabs saved under one id both survive, and ours stays open', () => {
  const saving = (name) => [
    { places: [{ id: 1, screen: 'a', name }], 'play/a': { game: name, entries: [], place: 1 } },
  ];
  const { state } = race({}, saving('Ours'), saving('Theirs')).after;
  expect(state.places.map(({ id, name }) => [id, name])).toEqual([
    [1, 'Theirs'],
    [2, 'Ours'],
  ]);
  expect(state['play/a']).toMatchObject({ game: 'Ours', place: 2 });
});
