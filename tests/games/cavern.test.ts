import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { nextExit } from '../../src/games/cavern/cavern.ts';
import { reach } from '../../src/games/cavern/geometry.ts';
import { plansOf } from '../../src/games/cavern/plan.ts';
import { cavern } from '../../src/games/cavern/rules.ts';
import { whole } from '../../src/maps/frame.ts';
import { along, bearing, distance } from '../../src/maps/geometry.ts';
import { labelsOf } from '../../src/maps/labels.ts';
import { faces, playing } from '../support.ts';

const NO_FEATURE = 99;
const step = (play, dice, exit) => play.act({ type: 'explore', exit }, faces(dice));
const exits = ({ exits: all }) => all.map(({ id, to }) => `${id} ${to}`);

/** A tunnel mouth, which runs 20 ft. north. */
function entered() {
  const play = playing(cavern);
  play.act({ type: 'enter' }, faces([5]));
  return play;
}

test("the rules' example leaves a branch, a tunnel and a chasm to explore", () => {
  const play = entered();
  step(play, [6, 71]);
  const game = step(play, [17, 5, 2, 1, 30, 8, 50]);
  expect(exits(game)).toEqual(['2b tunnel', '3a tunnel', '3b chasm']);
  expect(game.areas[2].hollow).toMatchObject({ shape: 'circle', width: 40 });
  expect(game.areas[2].marks.map(({ kind }) => kind)).toEqual(['feature']);
});

test('a branch on the left opens after 30 ft., and the tunnel goes on for 10 more', () => {
  expect(step(entered(), [6, NO_FEATURE]).exits).toMatchObject([
    { at: [0, -60], heading: 0 },
    { at: [0, -50], heading: -90 },
  ]);
});

test.each([
  ['bend to the left', [10], -45],
  ['square turn to the right', [14], 90],
  ['hairpin on a 2', [12, 2], -150],
  ['hairpin on a 3', [12, 3], 150],
])('a %s turns the way on', (_, dice, heading) => {
  expect(step(entered(), [...dice, NO_FEATURE]).exits).toMatchObject([{ heading }]);
});

test('at a cave-in the way on is the last branch, and digging stays possible', () => {
  const play = entered();
  step(play, [3, NO_FEATURE]);
  expect(nextExit(step(play, [2])).id).toBe('2b');
  expect(exits(step(play, [2], '3a'))).toEqual(['2b tunnel', '3a rubble']);
  expect(exits(step(play, [4, 7, NO_FEATURE], '3a'))).toEqual(['2b tunnel', '4a tunnel']);
});

test('natural stairs lead to the level below', () => {
  const play = entered();
  step(play, [20, NO_FEATURE, 1]);
  expect(step(play, [7, NO_FEATURE]).areas.map(({ level }) => level)).toEqual([1, 1, 2]);
});

test('a sinkhole can be crossed or fallen down', () => {
  const play = entered();
  expect(exits(step(play, [4]))).toEqual(['2a tunnel', '2b below']);
  expect(step(play, [1, 7, NO_FEATURE], '2b').areas[2].level).toBe(2);
});

test.each([
  [50, ['2a tunnel', '2b tunnel']],
  [51, ['2a tunnel']],
])('a chasm is drawn to its width, and a d100 of %i says whether it has a far side', (d100, ways) => {
  const game = step(entered(), [15, 1, 3, 6, 1, d100]);
  expect(game.areas[1].hollow).toMatchObject({ shape: 'chasm', width: 60 });
  expect(exits(game)).toEqual(ways);
  expect(game.exits[0].down).toBe(true);
});

test('choosing another row redraws the stretch and its exits', () => {
  const play = entered();
  step(play, [6, NO_FEATURE]);
  const game = play.overrule({ line: 0, revision: { key: '/', row: 1 } });
  expect(game.areas).toHaveLength(2);
  expect(exits(game)).toEqual(['2a rubble']);
});

test('a tunnel that keeps turning one way is never drawn over itself', () => {
  const play = entered();
  for (let turn = 0; turn < 12; turn++) step(play, [14, NO_FEATURE]);
  expect(overlaps(play.game)).toEqual([]);
});

test.each([
  [1, 0],
  [2, 90],
])('on a %i, a river is drawn at %i degrees from across the tunnel', (d2, heading) => {
  expect(step(entered(), [8, d2, 99]).areas[1].marks).toMatchObject([{ kind: 'river', heading }]);
});

test('the tunnels off a chasm’s ledges are an exit that takes a climb', () => {
  const game = step(entered(), [15, 9, 4, 1, 1, 5, 99]);
  expect(game.exits).toMatchObject([{ to: 'tunnel', hard: true, heading: -90 }]);
});

test('a way in by a sinkhole is drawn as one', () => {
  const { areas } = playing(cavern).act({ type: 'enter' }, faces([3]));
  expect(areas[0].marks).toMatchObject([{ kind: 'sinkhole', label: 'Entrance' }]);
});

test('going back to an area reads it again, and its exits come next', () => {
  const play = entered();
  step(play, [6, NO_FEATURE]);
  step(play, [7, NO_FEATURE]);
  expect(nextExit(play.act({ type: 'return', area: 1 })).id).toBe('2b');
  expect(play.lines[0].text).toMatch(/^Branch on the left/);
});

test('the player can add an exit and close one off', () => {
  const play = entered();
  play.act({ type: 'add exit' });
  expect(exits(play.act({ type: 'close exit', exit: '1a' }))).toEqual(['1b tunnel']);
});

/** Pairs of areas on one level where the middle of one's floor lies in the other's, away from where they join. */
function overlaps({ areas }) {
  const middles = areas.map(({ path, hollow }) => [
    ...along(path, 5).map(({ at }) => at),
    ...(hollow ? [hollow.at] : []),
  ]);
  const isIn = (point, at) => {
    const { hollow } = areas[at];
    if (hollow && distance(point, hollow.at) < reach(hollow, bearing(hollow.at, point))) return true;
    return middles[at].some((other) => distance(point, other) < 9);
  };
  return areas.flatMap((later, b) =>
    areas.slice(0, b).flatMap((earlier, a) => {
      if (earlier.level !== later.level) return [];
      const joined = later.from === a || later.from === earlier.from;
      const away = (point) => !joined || distance(point, later.path[0]) > 20;
      const crosses = (one, other) => middles[one].some((point) => away(point) && isIn(point, other));
      return crosses(a, b) || crosses(b, a) ? [[a + 1, b + 1]] : [];
    }),
  );
}

test('in any cavern, no exit is lost or named twice, and no level is drawn over itself', () => {
  const wander = fc.property(fc.integer(), fc.array(fc.nat(), { minLength: 40, maxLength: 40 }), (seed, choices) => {
    const [play, dice] = [playing(cavern), seededDice(seed)];
    play.act({ type: 'enter' }, dice);
    for (const choice of choices) {
      if (play.game.exits.length === 0) play.act({ type: 'add exit' });
      const before = play.game.exits;
      const taken = before[choice % before.length];
      const { exits: after } = play.act({ type: 'explore', exit: taken.id }, dice);
      expect(after).toEqual(expect.arrayContaining(before.filter((exit) => exit !== taken)));
      expect(new Set(after.map(({ id }) => id)).size).toBe(after.length);
    }
    expect(overlaps(play.game)).toEqual([]);
  });
  fc.assert(wander, { seed: 1, numRuns: 12, endOnFailure: true });
});

test('a chamber says what it has two of', () => {
  const play = entered();
  step(play, [6, 71]);
  step(play, [17, 5, 2, 1, 5, 8]);
  expect(play.lines.at(-1).text).toContain('There are 2 exits, counting the way you came in.');
});

test('on the printed map, no label lies in a chamber that does not hold its mark', () => {
  const strays = [];
  let [marked, labelled] = [0, 0];
  for (let seed = 1; seed <= 12; seed++) {
    const [play, dice] = [playing(cavern), seededDice(seed)];
    play.act({ type: 'enter' }, dice);
    for (let steps = 0; steps < 30; steps++) play.act({ type: 'explore' }, dice);
    const [plan] = plansOf(play.game);
    const frame = whole(plan, 680, 720);
    const feet = ([x, y]) => [
      (x - frame.width / 2) / frame.scale + frame.middle[0],
      (y - frame.height / 2) / frame.scale + frame.middle[1],
    ];
    const holds = (hollow, at) => distance(feet(at), hollow.at) < reach(hollow, bearing(hollow.at, feet(at)));
    const hollows = play.game.areas.flatMap(({ level, hollow }) => (level === 1 && hollow ? hollow : []));
    const finds = labelsOf(plan, frame).labels.filter(({ kind }) => kind === 'feature' || kind === 'fight');
    const shown = finds.filter(({ words }) => words);
    for (const { at, words, label } of shown)
      if (hollows.some((hollow) => holds(hollow, words) && !holds(hollow, at))) strays.push(`${seed}: ${label}`);
    marked += finds.length;
    labelled += shown.length;
  }
  expect(strays).toEqual([]);
  expect(labelled / marked).toBeGreaterThan(0.8);
});
