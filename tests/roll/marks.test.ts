import { expect, test } from 'vitest';
import { builtIn, libraryOf } from '../support.ts';
import { rolled } from './support.ts';

function tracker(name) {
  const id = `battlemap/${name}`;
  return (marks, dice, call) => {
    const outcome = rolled(builtIn(), id, dice, { marks: { [id]: marks }, ...call });
    const seen = (one) => ({ row: one.result.landing.key, marks: one.marks[id]?.toSorted() });
    return { ...seen(outcome), bonus: (bonus, more) => seen(outcome.revised({ key: '/', bonus }, more)) };
  };
}
const [event, monster, encounter] = ['event', 'monster', 'standard-encounter'].map(tracker);

test('an unmarked row is taken and marked', () => {
  expect(event([], [38])).toMatchObject({ row: '37–40', marks: ['37–40'] });
});

test('a marked row skips lower on a 10, past other marks', () => {
  expect(monster(['5', '6'], [6, 10])).toMatchObject({ row: '4', marks: ['4', '5', '6'] });
});

test('a marked row skips higher on an 11', () => {
  expect(monster(['4'], [4, 11]).row).toBe('5');
});

test('a skip with nothing free that way goes the other', () => {
  expect(monster(['10'], [10, 20]).row).toBe('9');
  expect(event(['1–5'], [3, 1]).row).toBe('6–10');
});

test('Shuffle erases the marks, is not marked, and rolls again', () => {
  expect(monster(['1', '5'], [7, 5])).toMatchObject({ row: '5', marks: ['5'] });
});

test('a skip can land on Shuffle', () => {
  expect(monster(['6'], [6, 15, 1])).toMatchObject({ row: '1', marks: ['1'] });
});

test('a skip never reaches the relic', () => {
  expect(event(['96–99'], [97, 20, 2]).row).toBe('91–95');
});

test('a boosted d100 stops short of the relic', () => {
  expect(event([], [95, 1], { modifier: 10 }).row).toBe('96–99');
});

test('an unmodified 100 finds the relic', () => {
  expect(event([], [100, 1, 1]).row).toBe('Natural 100');
});

test('a marked Standard Encounter is rolled again', () => {
  expect(encounter(['1–3'], [2, 3, 9])).toMatchObject({ row: '9', marks: ['1–3', '9'] });
});

test('a 10 erases the encounter marks and still gives a fight', () => {
  expect(encounter(['1–3', '9'], [10, 9])).toMatchObject({ row: '9', marks: ['9'] });
});

test('the marks are erased when a modifier leaves no free row in reach', () => {
  expect(encounter(['1–3', '4–6'], [10], { modifier: -4 })).toMatchObject({ row: '4–6', marks: ['4–6'] });
});

test('a bonus moves the mark along with the result', () => {
  expect(event([], [48]).bonus({ roll: 10 })).toEqual({ row: '56–60', marks: ['56–60'] });
});

test('a bonus on the d20 turns a skip round', () => {
  expect(event(['24–27'], [25, 4, 1, 1, 1, 1, 1]).bonus({ skip: 10 })).toEqual({
    row: '28–31',
    marks: ['24–27', '28–31'],
  });
});

test('a bonus goes on the roll that stood, not on one that was rerolled', () => {
  expect(encounter(['1–3'], [2, 9]).bonus({ roll: -2 }).row).toBe('7–8');
});

test.each(['skip', 'reroll'])('a full %s table is erased, and says so', (marks) => {
  const outcome = rolled(libraryOf({ t: `marks: ${marks}\nrows: [a, b]` }), 't', [2], { marks: { t: ['1', '2'] } });
  expect(outcome.marks).toEqual({ t: ['2'] });
  expect(outcome.result.working).toContain('Every row was marked, so the marks are erased');
});

test('rerolling a result frees its row and restores what it shuffled away', () => {
  const marks = { 'battlemap/monster': ['1'] };
  const outcome = rolled(builtIn(), 'battlemap/monster', [7, 5], { marks }).revised({ key: '/', afresh: true }, [6]);
  expect(outcome.marks['battlemap/monster'].toSorted()).toEqual(['1', '6']);
});
