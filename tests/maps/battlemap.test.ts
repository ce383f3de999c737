import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { pointsReached } from '../../src/games/battlemap/game.ts';
import { planOf } from '../../src/games/battlemap/map/plan.ts';
import { ROOM_TABLES, siteOf, storyPointsOn, STYLES } from '../../src/games/battlemap/map/site.ts';
import { battlemap } from '../../src/games/battlemap/rules.ts';
import { isObstacle, squaresUnder } from '../../src/maps/furnish.ts';
import { FURNITURE_NAMES } from '../../src/maps/furniture.ts';
import { extentOf } from '../../src/maps/frame.ts';
import { builtIn, libraryOf, playing } from '../support.ts';
import { cutOff, overlapping, repeats, seeds, strayLabels, strayThings } from './support.ts';

const order = (seed, style = 'dungeon', goal = String(1 + (seed % 4))) => ({
  seed,
  style,
  goal,
  environment: 'forest',
});
const rowNamed = (name) =>
  Object.values(ROOM_TABLES)
    .flatMap((id) => builtIn().tables.get(id).rows)
    .find((row) => row.name === name);

test.each(STYLES)('any %s map is as the set-up rules ask, and can all be walked', (style) => {
  for (const seed of seeds(100)) {
    const site = siteOf(order(seed, style), builtIn());
    const plan = planOf(site, 30, []);
    const rooms = plan.places.filter(({ number }) => number);
    const things = site.rooms.flatMap((room) => room.things);
    const blocked = new Set(
      things
        .filter(({ kind }) => isObstacle(kind))
        .flatMap(squaresUnder)
        .map(String),
    );
    const { width, height } = extentOf({ ...plan, places: rooms, margin: 0 });
    expect({
      seed,
      fits: Math.max(width, height) <= 205,
      behindBoss: cutOff({ places: plan.places.filter(({ id }) => id !== String(site.rooms.length - 1)) }),
      hasLoop: site.ways.length > site.rooms.length,
      cutOff: cutOff(plan, ([x, y]) => blocked.has(`${Math.floor(x / 5)},${Math.floor(y / 5)}`)),
      overlaps: overlapping(rooms.map((room) => room.outlines()[0])),
      strays: [...strayThings(plan), ...strayLabels(plan)],
      crowded: repeats([
        ...site.points,
        site.boss,
        ...site.rooms.map(({ heart }) => heart),
        ...things.flatMap(squaresUnder),
      ]),
      points: plan.signs.length,
      roomsWithOneOfFive: new Set(storyPointsOn(site, 5).map(({ room }) => room)).size,
      undrawn: site.rooms.flatMap((room) =>
        rowNamed(room.name).tags.filter(
          (tag) => FURNITURE_NAMES.includes(tag) && !room.things.some(({ kind }) => kind === tag),
        ),
      ),
      lastRoom: rowNamed(site.rooms.at(-1).name).tags[0],
    }).toEqual({
      seed,
      fits: true,
      behindBoss: [],
      hasLoop: true,
      cutOff: [],
      overlaps: [],
      strays: [],
      crowded: [],
      points: 30,
      roomsWithOneOfFive: 5,
      undrawn: [],
      lastRoom: `for ${1 + (seed % 4)}`,
    });
  }
});

test('a seed always gives one map, and the goal changes only its last room', () => {
  const [fetch, rescue] = ['1', '3'].map((goal) => siteOf(order(9, 'dungeon', goal), builtIn()));
  expect(siteOf(order(9, 'dungeon', '1'), builtIn())).toEqual(fetch);
  expect([rescue.rooms.slice(0, -1), rescue.ways, rescue.points]).toEqual([
    fetch.rooms.slice(0, -1),
    fetch.ways,
    fetch.points,
  ]);
  expect(rescue.rooms.at(-1).name).toMatch(/^The (cages|offering)$/);
  expect(siteOf(order(10), builtIn()).rooms).not.toEqual(fetch.rooms);
});

test('a table of one row with no tags gives plain, bare rooms', () => {
  const table = builtIn().tables.get(ROOM_TABLES.dungeon);
  const tables = new Map(builtIn().tables).set(table.id, { ...table, rows: [{ ...table.rows[1], tags: undefined }] });
  const { rooms } = siteOf(order(3), { ...builtIn(), tables });
  expect(new Set(rooms.slice(0, -1).map(({ name, shape, things }) => [name, shape, things.length].join()))).toEqual(
    new Set(['Chapel,,0']),
  );
});

test('Story Points can be reached in any order, each once, and the next quest has another map', () => {
  const [play, dice] = [playing(battlemap), seededDice(1)];
  expect(play.act({ type: 'begin', seed: 12 }, dice).site.seed).toBe(12);
  play.act({ type: 'story', point: 4 }, dice);
  expect(play.lines[0].title).toBe('Story Point 4');
  expect(() => play.act({ type: 'story', point: 4 }, dice)).toThrow('already');
  expect(pointsReached(play.act({ type: 'story' }, dice))).toEqual([4, 1]);
  expect(pointsReached(play.act({ type: 'tally', name: 'reached', by: -1 }))).toEqual([4]);
  const { site, setup } = play.act({ type: 'abandon' });
  expect([site, setup.seed === 12]).toEqual([undefined, false]);
});

test('a quest on the player’s own map has none, until one is asked for', () => {
  const play = playing(battlemap);
  expect(play.act({ type: 'begin' }, seededDice(1)).site).toBeUndefined();
  expect(play.act({ type: 'map', seed: 5 }).site.rooms.length).toBeGreaterThanOrEqual(6);
});

test('a player’s own rooms are as likely as their ranges make them', () => {
  const rows = 'dice: d10\nrows:\n  1-9: Common\n  10: Rare';
  const own = libraryOf({ [ROOM_TABLES.dungeon]: rows }).tables;
  const library = { ...builtIn(), tables: new Map([...builtIn().tables, ...own]) };
  const rare = seeds(100).filter((seed) => siteOf(order(seed), library).rooms[0].text === 'Rare');
  expect(rare.length).toBeGreaterThan(2);
  expect(rare.length).toBeLessThan(20);
});
