import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { thrownIn } from '../../src/games/6d12/dice.ts';
import { plansOf } from '../../src/games/dungeon/plan.ts';
import { dungeon } from '../../src/games/dungeon/rules.ts';
import { FURNITURE_NAMES } from '../../src/maps/furniture.ts';
import { crowds, laneOf } from '../../src/maps/grid.ts';
import { builtIn, faces, playing } from '../support.ts';
import { aDungeon, cutOff, repeats, seeds, strayLabels } from './support.ts';

const step = (play, dice, exit?) => play.act({ type: 'explore', exit, colours: {} }, faces(dice, seededDice(1)));
const exits = (game) => game.exits.map(({ id, to, heading }) => `${id} ${to} ${heading}`);
const sizeOf = ({ rects }) => rects.map(({ width, height }) => `${width * 5} × ${height * 5}`);

/** The way in leads north: to a passage on a 1, a door on a 2, and a room on a 3. */
function entered(d12, size = [2, 2], sixDice?) {
  const play = playing(dungeon);
  play.act({ type: 'enter', sixDice }, faces([d12, ...size]));
  return play;
}

test("the rules' example: a door, a bend to the right, and the library with a clue", () => {
  const play = entered(2);
  expect(play.game.size).toBe(6);
  expect(exits(step(play, [5]))).toEqual(['1a passage 0']);
  expect(sizeOf(step(play, [3, 4]).areas[1])).toEqual(['10 × 10', '40 × 10']);
  const game = step(play, [2, 3, 13]);
  expect(game.areas[2]).toMatchObject({ name: 'Library', marks: [{ kind: 'clue' }] });
  expect(sizeOf(game.areas[2])).toEqual(['40 × 30']);
  expect(exits(game)).toEqual(['3a door 180', '3b passage 90']);
});

test.each([
  ['a crossroads', [5, 2], ['2a passage 270', '2b door 0', '2c passage 90']],
  ['a left turn', [2, 3], ['2a door 270']],
  ['a zigzag of five corners', [18], ['2a room 270']],
])('%s has its ways on', (_, dice, ways) => {
  expect(exits(step(entered(1), dice))).toEqual(ways);
});

test('the feast hall has a door in each side wall and a passage ahead', () => {
  expect(exits(step(entered(3), [1, 4, 12]))).toEqual(['2a door 270', '2b door 90', '2c passage 0']);
});

test.each([
  [1, 2],
  [7, 0],
])('stairs of a %i lead to level %i, and both ends say so', (d8, level) => {
  const { areas } = step(entered(6), [d8]);
  expect(areas[1].level).toBe(level);
  expect(areas.map(({ marks }) => marks.at(-1).label.slice(0, 4))).toEqual(['To 2', 'To 1']);
});

test('after the count of rooms comes the last, and only once', () => {
  const rooms = aDungeon(3, 120).areas.filter(({ kind }) => kind.endsWith('room'));
  expect(rooms.flatMap(({ kind }, at) => (kind === 'last room' ? at : []))).toEqual([aDungeon(3, 1).size]);
});

test('with 6d12, six dice fill a room in place of its contents', () => {
  const play = entered(3, [2, 2], true);
  step(play, [1, 1, 1, 2, 3, 4, 1, 2]);
  expect(thrownIn(play.lines).map(({ face }) => face)).toEqual([1, 2, 3, 4, 1, 2]);
  expect(play.lines.some(({ roll }) => roll?.result.table === 'dungeon/contents')).toBe(false);
});

test('choosing another row redraws the passage', () => {
  const play = entered(1);
  step(play, [5, 2]);
  expect(exits(play.overrule({ line: 0, revision: { key: '/', row: 0 } }, seededDice(1)))).toEqual(['2a door 0']);
});

test('a room whose row has no tags is a plain one, with an exit for each link', () => {
  const play = entered(3);
  const table = builtIn().tables.get('dungeon/room');
  const rows = table.rows.map((row) => ({ ...row, tags: undefined }));
  play.library = { ...builtIn(), tables: new Map(builtIn().tables).set(table.id, { ...table, rows }) };
  const game = step(play, [2, 3, 12]);
  expect([sizeOf(game.areas[1]), exits(game)]).toEqual([['30 × 30'], ['2a door 0', '2b passage 270']]);
});

test('in any dungeon, rooms are the size that they say, and have their exits and furniture', () => {
  const faults = [];
  let [rooms, whole] = [0, 0];
  const check =
    (seed) =>
    ({ game, lines }, before) => {
      const area = game.areas[before.areas.length];
      const result = lines[0]?.roll?.result;
      if (!area || !/room|passage/.test(area.kind)) return;
      const row = builtIn().tables.get(result.table).rows[result.landing.row];
      const links = JSON.stringify(row.cells).match(/"dungeon\/(door|passage|room|stairs)"/g)?.length ?? 0;
      const more = row.tags.filter((tag) => /both|two/.test(tag)).length + 2 * Number(row.tags.includes('each wall'));
      if (game.exits.filter(({ from }) => from === game.here).length !== links + more)
        faults.push(`${seed}: exits of ${area.text}`);
      const undrawn = row.tags.filter(
        (tag) => FURNITURE_NAMES.includes(tag) && !area.things.some(({ kind }) => kind === tag),
      );
      if (undrawn.length > 0) faults.push(`${seed}: no ${undrawn} in ${area.name} ${sizeOf(area)}`);
      const [, wide, long = wide] =
        /To fit the map, it is (\d+) × (\d+)/.exec(area.text) ?? /Size: \D*(\d+)(?: × (\d+))?/.exec(area.text) ?? [];
      if (!wide) return;
      if (![`${wide} × ${long}`, `${long} × ${wide}`].includes(sizeOf(area)[0]))
        faults.push(`${seed}: size of ${area.text}`);
      rooms++;
      whole += Number(!area.text.includes('To fit'));
    };
  for (const seed of seeds()) aDungeon(seed, 30, check(seed));
  expect(faults).toEqual([]);
  expect(whole / rooms).toBeGreaterThan(0.85);
});

test('in any dungeon, nothing touches what it does not join, and all can be walked to', () => {
  for (const seed of seeds()) {
    const game = aDungeon(seed);
    const { areas } = game;
    const lanes = (area, at) => [
      ...area.necks.map((neck) => laneOf(neck, neck.length)),
      ...game.exits.filter(({ from, inside }) => from === at && !inside).map((exit) => laneOf(exit)),
    ];
    const touching = areas.flatMap((one, a) =>
      areas.flatMap((other, b) => {
        const gap = one.joins.includes(b) || other.joins.includes(a) ? 0 : 1;
        const clashes = (rect) =>
          one.rects.some((own) => crowds(own, rect, 1)) || lanes(one, a).some((lane) => crowds(lane, rect, gap));
        return a !== b && one.level === other.level && other.rects.some(clashes) ? `${a + 1} and ${b + 1}` : [];
      }),
    );
    const plans = plansOf(game);
    // Whatever no floor leads to must be reached from another level.
    const lost = plans
      .flatMap((plan) => cutOff(plan))
      .filter((id) => {
        const from = areas[id].joins[0];
        const plan = plans.find(({ places }) => places.some((place) => place.id === id));
        const pair = plan.places.filter((place) => [id, String(from)].includes(place.id));
        return pair.length === 2
          ? cutOff({ places: pair }).length > 0
          : !areas[id].marks.some(({ label }) => label?.startsWith(`To ${from + 1},`));
      });
    const signs = plans.flatMap((plan) => plan.signs.map(({ id }) => id));
    expect({
      seed,
      touching,
      lost,
      strays: plans.flatMap(strayLabels),
      twice: repeats(signs),
      signs: signs.length,
    }).toEqual({ seed, touching: [], lost: [], strays: [], twice: [], signs: game.exits.length });
  }
});
