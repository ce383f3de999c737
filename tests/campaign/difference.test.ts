import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differenceOf } from '../../src/campaign/difference.ts';
import { withDifference } from '../../src/campaign/with-difference.ts';

/** As they come back from storage, sharing nothing with each other. */
const restored = (from, to) => withDifference(structuredClone(from), structuredClone(differenceOf(from, to)));

test('a difference turns any value into any other, with its fields in order', () => {
  const value = fc.anything({
    key: fc.constantFrom('a', 'b', 'value', 'items', '0', 'constructor'),
    values: [fc.constantFrom(0, 1, 'a', '', null, true, undefined)],
    withDate: true,
    withSet: true,
  });
  fc.assert(
    fc.property(value, value, (from, to) => {
      expect(restored(from, to)).toEqual(to);
      expect(JSON.stringify(restored(from, to))).toBe(JSON.stringify(to));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('the way back from one more room holds the exit that was taken, and none of the other rooms', () => {
  const rooms = Array.from({ length: 200 }, (_, at) => ({ text: `Old room ${at}`, doors: [] }));
  const before = { rooms, exits: [{ id: 'taken' }, { id: 'left' }], here: 7 };
  const after = {
    rooms: [...rooms.with(7, { ...rooms[7], doors: ['oak'] }), { text: 'New room', doors: [] }],
    exits: before.exits.slice(1),
    here: 200,
  };
  expect(restored(after, before)).toEqual(before);
  expect(JSON.stringify(differenceOf(after, before)).match(/Old room|New room|oak|taken|left/g)).toEqual(['taken']);
});
