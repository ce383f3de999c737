import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { roomsOn, sizeOf, towersLeft } from '../../src/games/castle/castle.ts';
import { onward, waysOut } from '../../src/games/castle/routes.ts';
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

/** The steward's office, which is all of the ground floor. A d100 of 50 gives it stairs up. */
function office(stairs = true) {
  const play = medium();
  go(play, play.game.entrance, stairs ? [6, 50, 1, 1, 20, 1] : [6, 82, 1, 20, 1]);
  play.act({ type: 'rooms', floor: GROUND, by: -1 });
  return play;
}

test.each([MAIN_DOOR, BACK_DOOR, HIGH_WAY])('the way in on a %i leads to the same place a second time', (door) => {
  const play = medium({ door });
  const { entrance } = play.game;
  go(play);
  const first = go(play, entrance);
  play.act({ type: 'return', room: 0 });
  expect([go(play, entrance), play.game.rooms.length]).toEqual([first, 2]);
});

test('stairs lead to the same room each time, and back again', () => {
  const play = office();
  const [, stairs] = here(play).ways;
  expect(go(play, stairs).floor).toBe(FIRST);
  expect(go(play, waysOut(play.game).at(-1)).name).toBe("Steward's office");
  go(play, stairs);
  expect([play.game.here, play.game.rooms.length]).toEqual([1, 2]);
});

test('other stairs to a finished floor come out in a room that is known', () => {
  const play = office();
  // The guardroom, with stairs down of its own.
  const [, down] = go(play, undefined, [8, 50, 3, 1]).ways;
  expect(down).toEqual({ zone: 'tier-2', floor: GROUND });
  expect([go(play, down).name, roomsOn(play.game, GROUND)]).toEqual(["Steward's office", 1]);
});

test('a finished floor with no stairs is searched for some, and only then left', () => {
  const play = office(false);
  expect(go(play)).toMatchObject({ name: "Steward's office", ways: [{}, { floor: FIRST }] });
  expect(go(play).floor).toBe(FIRST);
});

test('a finished floor takes no more rooms, and cannot be given fewer than have been seen', () => {
  const play = office();
  expect(() => go(play, { zone: 'tier-1', floor: GROUND })).toThrow('every room on this floor');
  play.act({ type: 'rooms', floor: GROUND, by: 1 });
  go(play, { zone: 'tier-1', floor: GROUND });
  expect(play.act({ type: 'rooms', floor: GROUND, by: -1 }).floors[GROUND]).toBe(2);
  expect(sizeOf({ ...play.game, floors: { [GROUND]: 1 } }, GROUND)).toBe(2);
});

test('the kitchen has no door to a banquet hall on another floor', () => {
  const play = medium();
  go(play, { zone: 'tier-1', floor: GROUND, row: 'Banquet hall' });
  go(play, { zone: 'tier-2', floor: BASEMENT, row: 'Kitchen' });
  expect(waysOut(play.game)).toEqual([]);
});

test('a table that has run out gives its set rooms, and only then repeats', () => {
  const play = playing(castle, {}, { ...medium().game, floors: { [GROUND]: 16 } });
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
  expect(go(reopened, { zone: 'tier-2', floor: GROUND }, [6, 8]).name).toBe('Guardroom');
  expect([play.state.marks, reopened.state.marks]).toEqual([marks, {}]);
});

test('rerolling a room frees it to come up later', () => {
  const play = medium();
  go(play, play.game.entrance, [6]);
  play.overrule({ line: 0, revision: { key: '/', afresh: true } }, faces([8], any()));
  expect(play.game.rooms.map(({ name }) => name)).toEqual(['Guardroom']);
  expect(go(play, { zone: 'tier-2', floor: GROUND }, [6]).name).toBe("Steward's office");
});

test.each([
  [RUINED, '6d12/elements'],
  [SPLENDID, 'castle/household'],
])('in condition %i, a room is filled from %s', (condition, table) => {
  const play = medium({ condition });
  go(play);
  expect(JSON.stringify(play.lines[1].roll.result)).toContain(`"table":"${table}"`);
});

test('no room repeats while its table has another', () => {
  const explored = fc.property(fc.integer(), (seed) => {
    const [play, dice] = [playing(castle), seededDice(seed)];
    play.act({ type: 'approach' }, dice);
    for (let step = 0; step < 45; step++) play.act({ type: 'go' }, dice);
    const { rooms, size } = play.game;
    for (const zone of ['bailey', 'tier-1', 'tier-2', 'tier-3']) {
      const { length } = builtIn().tables.get(`castle/size-${size}/${zone}`).rows;
      const names = rooms
        .filter((room) => room.zone === zone)
        .map(({ name }) => name)
        .slice(0, length);
      expect(names).toEqual([...new Set(names)]);
    }
  });
  fc.assert(explored, { seed: 1, numRuns: 20 });
});

test('after any wandering, the main button sees every room and tower, and floors change only by stairs', () => {
  const FLOORS = [0, 1, 2, 3, 4];
  const isInside = (room) => room?.zone.startsWith('tier');
  const explored = fc.property(fc.integer(), fc.array(fc.nat(5), { maxLength: 60, size: 'max' }), (seed, whims) => {
    const [play, dice] = [playing(castle), seededDice(seed)];
    play.act({ type: 'approach' }, dice);
    const jumps = [];
    for (let step = 0; step < 400 && onward(play.game, builtIn()); step++) {
      const from = here(play);
      play.act({ type: 'go', way: waysOut(play.game)[whims[step]] }, dice);
      const { floor } = here(play);
      if (isInside(from) && floor !== from.floor && !from.ways.some((way) => way.floor === floor)) jumps.push(step);
    }
    const { game } = play;
    expect(jumps).toEqual([]);
    expect(FLOORS.map((floor) => roomsOn(game, floor))).toEqual(FLOORS.map((floor) => game.floors[floor]));
    expect(game.rooms.filter(({ zone }) => zone === 'tower')).toHaveLength(game.towers);
    expect(onward(game, builtIn())).toBeUndefined();
  });
  fc.assert(explored, { seed: 1, numRuns: 15 });
});
