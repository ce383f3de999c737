import { expect, test } from 'vitest';
import { NameFinder } from '../../src/compendium/named.ts';
import { entryText } from '../../src/compendium/wording.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { nextStep } from '../../src/games/battlemap/game.ts';
import { planOf } from '../../src/games/battlemap/map/plan.ts';
import { squaresOn } from '../../src/games/battlemap/map/squares.ts';
import { eveningOf } from '../../src/games/battlemap/ready/evening.ts';
import { orderIn } from '../../src/games/battlemap/ready/order.ts';
import { outlineOf } from '../../src/games/battlemap/ready/outline.ts';
import { battlemap } from '../../src/games/battlemap/rules.ts';
import { idOf, standing } from '../../src/games/fights/fight.ts';
import { middleOf, walkable } from '../../src/maps/grid.ts';
import { placeAt } from '../../src/maps/plan.ts';
import { splitAtNames } from '../../src/table/names.ts';
import { referencesIn } from '../../src/table/reach.ts';
import { rowText } from '../../src/table/wording.ts';
import { builtIn, checked, forGames, playing } from '../support.ts';

const { compendium } = builtIn();
const quest = (seed, level = 1 + (seed % 20), heroes = seed % 3 ? 2 : 1, library = builtIn()) =>
  eveningOf({ seed, level, heroes }, library, compendium);
const QUESTS = Array.from({ length: 80 }, (_, seed) => quest(seed));
const wordsOf = ({ tables }, id) => tables.find((table) => table.id === id).rows.map((row) => rowText(row, builtIn()));

test('a quest holds every table that its tables lead to', () => {
  for (const { tables, setup } of QUESTS) {
    const held = tables.map(({ id }) => id);
    const missing = tables.flatMap(referencesIn).filter(({ table }) => !held.includes(table));
    // A link that had lost its table would still say so.
    const unlinked = tables.flatMap(({ rows }) =>
      rows.flatMap(({ cells }) => cells.flat()).filter((part) => typeof part === 'string' && /roll on /i.test(part)),
    );
    expect({ seed: setup.seed, missing, unlinked }).toEqual({ seed: setup.seed, missing: [], unlinked: [] });
  }
});

test('a quest holds every monster, spell and item that a tap on its words would open', () => {
  const finder = new NameFinder(compendium);
  for (const { tables, entries, setup } of QUESTS) {
    const held = new Set(entries.map(({ kind, name }) => `${kind}-${name.toLowerCase().replace(/[^a-z\d]/g, '')}`));
    const linked = tables
      .filter(({ id }) => id !== 'battlemap/monster')
      .flatMap((table) => {
        const { names } = finder.withNames({ ...table, names: undefined });
        const words = table.rows.flatMap(({ cells }) => cells.flat()).flatMap((part) => part.text ?? part);
        return words
          .filter((part) => typeof part === 'string')
          .flatMap((text) => splitAtNames(text, names).filter((_, at) => at % 2))
          .flatMap((name) => names.routes[name.toLowerCase()]?.split('#')[1] ?? []);
      });
    const cast = [...Object.values(setup.picks), ...setup.ready.bosses].map(({ name }) =>
      compendium.find('monster', name),
    );
    const spells = entries
      .flatMap(({ spellcasting = [] }) => spellcasting)
      .flatMap(({ spells: slotted = [], at_will = [], daily = {} }) =>
        [slotted, at_will, ...Object.values(daily)].flat(),
      )
      .map((name) => compendium.find('spell', name));
    const missing = [
      ...linked.filter((one) => !held.has(one)),
      ...[...cast, ...spells].filter((one) => !entries.includes(one)),
    ];
    expect({ seed: setup.seed, missing }).toEqual({ seed: setup.seed, missing: [] });
  }
});

test('the words of a quest stay few, and leave no name or figure to fill in', () => {
  for (const { tables, entries, setup } of QUESTS) {
    const rows = tables.flatMap((table) => table.rows.map((row) => rowText(row, builtIn())));
    const story = [setup.title, setup.ready.story, setup.ready.outcome].join(' ');
    expect(rows.join(' ').length).toBeLessThan(22_000);
    expect(entries.map((entry) => entryText(entry, compendium)).join(' ').length).toBeLessThan(60_000);
    expect(rows.filter((words) => /\+ tier|× tier|level ×|\(tier\)/.test(words))).toEqual([]);
    expect(story).not.toMatch(/your patron|the town\b|the villain|the lair/i);
  }
});

test('Story Points keep their whole table, with DCs for the party', () => {
  const [low, high] = [1, 17].map((level) => wordsOf(quest(1, level), 'battlemap/story-point'));
  expect(low).toHaveLength(builtIn().tables.get('battlemap/story-point').rows.length);
  // 14 + tier.
  expect([low, high].map((rows) => /otherwise (\d+)/.exec(rows.join())[1])).toEqual(['15', '18']);
});

test.each([
  [3, 2, ['1/8', '1/4', '1/2']],
  [10, 2, ['1/2', '3', '4']],
  // As for two heroes of level 7.
  [10, 1, ['1/2', '1', '3']],
])('at level %i with %i, the ranks are CR %j', (level, heroes, crs) => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const { minion, soldier, leader } = outlineOf({ seed, level, heroes }, builtIn()).picks;
    expect([minion.cr, soldier.cr, leader.cr]).toEqual(crs);
  }
});

test('a level 3 boss is one of the four that its table gives, and seeds differ in every way', () => {
  const setups = Array.from({ length: 200 }, (_, seed) => outlineOf({ seed, level: 3, heroes: 2 }, builtIn()));
  const all = (read) => [...new Set(setups.map(read))].toSorted();
  const written = builtIn()
    .tables.get('battlemap/boss')
    .rows[2].cells.map(([words]) => words.split(' (')[0]);
  expect(all(({ ready: { bosses } }) => `${bosses.length} × CR ${bosses[0].cr}`)).toEqual(written);
  expect(all(({ goal }) => goal)).toEqual(['1', '2', '3', '4']);
  expect(all(({ place, cave }) => (cave ? 'cave' : place))).toEqual(['cave', 'dungeon', 'wilderness']);
  expect(all(({ theme }) => theme)).toHaveLength(8);
  expect(all(({ ready }) => ready.story)).toHaveLength(200);
});

test('the boss and each Story Point can be walked to, over squares that the map draws as floor', () => {
  for (const { site, setup } of QUESTS) {
    const { rows, start, boss, storyPoints } = squaresOn(site, 5);
    const open = rows.flatMap((row, y) => [...row].flatMap((letter, x) => (letter === '#' ? [] : [[x, y]])));
    const reached = walkable(open, [start.x, start.y]).map(String);
    const [right, down] = [site.boss[0] - boss.x, site.boss[1] - boss.y];
    const plan = planOf(site, 5, []);
    expect({
      seed: setup.seed,
      unreached: [start, boss, ...storyPoints].filter(
        ({ x, y }) => rows[y][x] === '#' || !reached.includes(`${x},${y}`),
      ),
      rooms: site.rooms.filter(({ heart: [x, y] }) => !reached.includes(`${x - right},${y - down}`)),
      undrawn: open.filter(([x, y]) => !placeAt(plan, middleOf([x + right, y + down]))),
    }).toEqual({ seed: setup.seed, unreached: [], rooms: [], undrawn: [] });
  }
});

test.each([
  [7, 3, 2],
  [12, 10, 1],
])('seed %i on screen is the quest on paper, from its story to its ending', (seed, level, heroes) => {
  const { setup, site } = quest(seed, level, heroes);
  const [play, dice] = [playing(battlemap), seededDice(99)];
  const game = play.act({ type: 'ready', order: { seed, level, heroes } }, dice);
  expect([game.title, game.site, game.setup.picks, game.heroes.length]).toEqual([
    setup.title,
    site,
    setup.picks,
    heroes,
  ]);
  expect([play.state.values.level, play.lines[1].text]).toEqual([level, expect.stringContaining(setup.ready.story)]);

  play.act({ type: 'last room' }, dice);
  expect(play.game.fight.foes).toMatchObject(setup.ready.bosses);
  for (const foe of standing(play.game.fight)) play.act({ type: 'damage', id: idOf(foe), amount: 999 }, dice);
  expect(nextStep(play.game)).toBe('reward');
  play.act({ type: 'reward' }, dice);
  expect(play.lines[0].text).toBe(setup.ready.outcome);
  const next = play.act({ type: 'level up' }, dice);
  expect([next.heroes.length, next.setup.ready, next.setup.goal]).toEqual([2, undefined, undefined]);
});

test("a player's own short table is drawn from, and a table that it leads to is rolled in its place", () => {
  const { library: own } = checked({ 'fortune/boon': '- "You gain {link pet | a pet}."', pet: '- a tame owl' });
  const tables = new Map([...builtIn().tables, ...own.tables]);
  const evening = quest(1, 1, 2, forGames({ tables, variables: builtIn().variables }));
  expect(wordsOf(evening, 'fortune/boon')).toEqual(Array(6).fill('You gain a pet (A tame owl).'));
  expect(evening.entries.map(({ name }) => name)).toContain('Owl');
});

test.each([
  ['seed=abc', '"abc" will not do for the seed. Give a whole number from 0 to 999999999.'],
  ['seed=1&level=21', '"21" will not do for the level. Give a whole number from 1 to 20.'],
  ['seed=1&heroes=0', '"0" will not do for the heroes. Give a whole number from 1 to 2.'],
])('the address ?%s is refused', (query, message) => {
  expect(() => orderIn(new URLSearchParams(query))).toThrow(message);
});
