import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/source.ts';
import { onward, roomsOn, towersLeft } from '../../src/games/castle/castle.ts';
import { castle } from '../../src/games/castle/rules.ts';
import { builtIn, faces, playing } from '../support.ts';

const [BASEMENT, GROUND, FIRST, TOP] = [0, 1, 2, 4];
const [RUINED, SPLENDID] = [1, 7];
const [MAIN_DOOR, BACK_DOOR, HIGH_WAY] = [1, 5, 9];
const any = () => seededDice(1);
const here = ({ game }) => game.rooms[game.here];
const go = (play, way, dice = []) => (play.act({ type: 'go', way }, faces(dice, any())), here(play));

/** A medium castle with no moat, and 3 + 2 towers on its keep. */
function medium({ condition = SPLENDID, door = BACK_DOOR } = {}) {
  const play = playing(castle);
  play.act({ type: 'approach' }, faces([7, 2, 1, 99, condition, 3, door]));
  return play;
}

test('the approach gives the size, the towers and where the door leads', () => {
  expect(medium().game).toMatchObject({ size: 2, towers: 5, abandoned: false, entrance: { zone: 'tier-2' } });
});

test("the rules' example goes from the steward's office to the private rooms", () => {
  const play = medium();
  expect(go(play, undefined, [4]).zone).toBe('bailey');
  expect(go(play, play.game.entrance, [6, 82, 8, 3])).toMatchObject({
    name: "Steward's office",
    ways: [{ zone: 'tier-3', floor: GROUND }],
  });
  expect(go(play).zone).toBe('tier-3');
});

test('the main door opens on the antechamber', () => {
  const play = medium({ door: MAIN_DOOR });
  expect(go(play, play.game.entrance).name).toBe('Antechamber');
});

test('the high way in leads through a tower to the top floor', () => {
  const play = medium({ door: HIGH_WAY });
  expect(go(play, play.game.entrance).zone).toBe('tower');
  expect(towersLeft(play.game)).toBe(4);
  expect(go(play).floor).toBe(TOP);
});

test('the kitchen adjoins the banquet hall', () => {
  const play = medium();
  const kitchen = go(play, { zone: 'tier-2', floor: GROUND, row: 'Kitchen' });
  expect(kitchen.name).toBe('Kitchen');
  expect(go(play, kitchen.ways[1]).name).toBe('Banquet hall');
});

test.each([
  [GROUND, 1, FIRST],
  [GROUND, 3, BASEMENT],
  [BASEMENT, 3, GROUND],
  [TOP, 1, TOP - 1],
])('on floor %i, a stairs d4 of %i leads to floor %i', (floor, d4, to) => {
  expect(go(medium(), { zone: 'tier-2', floor }, [6, 50, d4, 1]).ways).toEqual([
    { zone: 'tier-2', floor },
    { zone: 'tier-2', floor: to },
  ]);
});

test('a hall whose stairs name a tier leads to that tier', () => {
  const play = playing(castle, {}, { ...medium().game, size: 3 });
  expect(go(play, { zone: 'tier-1', floor: GROUND }, [5, 50, 3, 1]).ways[1]).toEqual({
    zone: 'tier-3',
    floor: BASEMENT,
  });
});

test('a floor has size × its die rooms, and once they are seen the way on leaves it', () => {
  const play = medium();
  // The office with no stairs, the ruler in it, and a d8 of 1 for the ground floor.
  go(play, play.game.entrance, [6, 82, 1, 20, 1]);
  expect(play.game.floors[GROUND]).toBe(2);
  expect(go(play).floor).toBe(GROUND);
  expect(onward(play.game, builtIn()).floor).not.toBe(GROUND);
});

test('a table that has run out gives its set rooms, and only then repeats', () => {
  const play = medium();
  const names = Array.from({ length: 7 }, () => go(play, { zone: 'tier-1', floor: GROUND }).name);
  expect(names.slice(3, 6)).toEqual(['Antechamber', 'Throne room', 'Banquet hall']);
  expect(names.slice(0, 3)).toContain(names[6]);
});

test("marks belong to the castle, and leave the campaign's own alone", () => {
  const play = medium();
  const marks = { 'castle/size-2/tier-2': ['5-6'] };
  play.state = { ...play.state, marks };
  expect(go(play, play.game.entrance, [6]).name).toBe("Steward's office");
  const reopened = playing(castle, { castle_size: 4 }, play.game);
  expect(go(reopened, play.game.entrance, [6, 8]).name).toBe('Guardroom');
  expect([play.state.marks, reopened.state.marks]).toEqual([marks, {}]);
});

test('rerolling a room frees it to come up later', () => {
  const play = medium();
  go(play, play.game.entrance, [6]);
  play.overrule({ line: 0, revision: { key: '/', afresh: true } }, faces([8], any()));
  expect(play.game.rooms.map(({ name }) => name)).toEqual(['Guardroom']);
  expect(go(play, play.game.entrance, [6]).name).toBe("Steward's office");
});

test.each([
  [RUINED, '6d12/elements'],
  [SPLENDID, 'castle/household'],
])('in condition %i, a room is filled from %s', (condition, table) => {
  const play = medium({ condition });
  go(play);
  expect(JSON.stringify(play.lines[1].roll.result)).toContain(`"table":"${table}"`);
});

test('no room repeats while its table has another, and no floor overfills while one has room', () => {
  const explored = fc.property(fc.integer(), (seed) => {
    const [play, dice] = [playing(castle), seededDice(seed)];
    play.act({ type: 'approach' }, dice);
    for (let step = 0; step < 45; step++) play.act({ type: 'go' }, dice);
    const { rooms, size, floors } = play.game;
    for (const zone of ['bailey', 'tier-1', 'tier-2', 'tier-3']) {
      const { length } = builtIn().tables.get(`castle/size-${size}/${zone}`).rows;
      const names = rooms
        .filter((room) => room.zone === zone)
        .map(({ name }) => name)
        .slice(0, length);
      expect(names).toEqual([...new Set(names)]);
    }
    const spare = [0, 1, 2, 3, 4].map((floor) => (floors[floor] ?? 1) - roomsOn(play.game, floor));
    expect(spare.some((left) => left > 0) && spare.some((left) => left < 0)).toBe(false);
  });
  fc.assert(explored, { seed: 1, numRuns: 20 });
});
