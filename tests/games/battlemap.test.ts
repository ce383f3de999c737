import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/dice/seeded.ts';
import { nextStep, RANKS, START, TABLES } from '../../src/games/battlemap/game.ts';
import { rankedMonsters } from '../../src/games/battlemap/ranks.ts';
import { battlemap } from '../../src/games/battlemap/rules.ts';
import { spendsOn } from '../../src/games/battlemap/spending.ts';
import { THEMES } from '../../src/games/fights/themes.ts';
import { LEVELS } from '../../src/games/fights/band.ts';
import { monsterNamed } from '../../src/games/fights/bestiary.ts';
import { idOf, standing } from '../../src/games/fights/fight.ts';
import { builtIn, faces, playing } from '../support.ts';

const EARTHQUAKE = 38;
const andSoOn = (list) => faces(list, seededDice(1));

/** Level 3 against the restless dead: giant rats, skeletons and shadows. Odo goes first. */
function quest({ level = 3, clues = 0, ...setup } = {}) {
  const table = Object.assign(playing(battlemap, { level }), { party: ['Wren', 'Odo'] });
  const act = (type, dice = [], more = {}) => table.act({ type, ...more }, Array.isArray(dice) ? faces(dice) : dice);
  act('setup', [], { change: { theme: 'crypt', title: 'The Crypt', goal: '2', ...setup } });
  act('begin', setup.crawl ? [] : [5, 15]);
  act('tally', [], { name: 'clues', by: clues });
  const offers = (line = 0) => spendsOn(table.game, table.lines[line].roll.result, builtIn(), table.state.marks);
  const kill = (id, dice = []) => act('damage', dice, { id, amount: 999 });
  return Object.assign(table, {
    do: act,
    kill,
    killAll: () => standing(table.game.fight).forEach((foe) => kill(idOf(foe))),
    /** A shadow and a giant rat. */
    meet: () => act('move', [19, 4, 6, 6]),
    foes: () => standing(table.game.fight).map(({ name }) => name),
    effects: () => table.game.effects.map(({ name }) => name),
    offered: (line) => offers(line).map(({ label }) => label),
    /** Ends a round in which nothing happens. */
    pass: () => (act('erase', [], { table: TABLES.event }), act('event', [EARTHQUAKE])),
    spend(label, dice, line = 0) {
      const { revision } = offers(line).find((offer) => offer.label === label);
      return table.overrule({ line, revision }, dice);
    },
  });
}

describe('set-up', () => {
  test('every theme names only monsters of the bestiary', () => {
    const names = Object.values(THEMES).flatMap(({ monsters }) => monsters);
    expect(names.filter((name) => !monsterNamed(name))).toEqual([]);
  });

  test('every theme suggests three different monsters at the printed CRs, at every level', () => {
    for (const theme of Object.keys(THEMES)) {
      for (const level of LEVELS) {
        const kinds = rankedMonsters({ ...START.setup, theme }, level, builtIn());
        const printed = builtIn().tables.get(TABLES.ranks).rows[level - 1].cells.flat();
        expect(RANKS.map((rank) => `CR ${monsterNamed(kinds[rank].name).cr}`)).toEqual(printed);
        expect(new Set(RANKS.map((rank) => kinds[rank].name)).size).toBe(3);
      }
    }
  });

  test('a new quest erases the three trackers and no other marks', () => {
    const table = playing(battlemap);
    const marks = { [TABLES.event]: ['1–5'], [TABLES.monsters]: ['1'], [TABLES.encounter]: ['9'], 'own/clues': ['1'] };
    table.state = { values: {}, marks };
    table.act({ type: 'begin' }, seededDice(1));
    expect(table.state.marks).toEqual({ 'own/clues': ['1'] });
  });

  test('initiative adds the bonus and orders the Move rolls', () => {
    const table = playing(battlemap);
    table.act({ type: 'setup', change: { title: 'A', goal: '1' } });
    table.act({ type: 'hero', at: 0, change: { bonus: -2 } });
    expect(table.act({ type: 'begin' }, faces([10, 9])).heroes.map((hero) => hero.initiative)).toEqual([8, 9]);
    table.act({ type: 'move' }, faces([10]));
    expect(table.lines[0].title).toBe('Move: Hero 2');
  });
});

describe('a round', () => {
  test('with no enemies is two Move rolls and an Event roll', () => {
    const table = quest();
    const steps = [10, 10, EARTHQUAKE].map((face) => nextStep(table.do(nextStep(table.game), [face])));
    expect([steps, table.game.round]).toEqual([['move', 'event', 'move'], 2]);
  });

  test('gives the best passive Perception of new monsters, for the surprise check', () => {
    const table = quest({ level: 4, theme: 'wild' });
    table.do('move', [19, 4, 1, 1]);
    expect(table.lines[1].text).toBe('A dire wolf and a blood hawk. Check for surprise (passive Perception 14).');
  });

  test('has one Move roll if the heroes share it', () => {
    expect(nextStep(quest({ together: true }).do('move', [10]))).toBe('event');
  });

  test('puts an encounter on the list by name, each monster d12 squares away', () => {
    const { foes } = quest().do('move', [20, 2, 12, 1, 7]).fight;
    expect(foes.map((foe) => [idOf(foe), foe.rank, foe.left, foe.away])).toEqual([
      ['skeleton 1', 'soldier', 13, 12],
      ['giant rat 1', 'minion', 7, 1],
      ['giant rat 2', 'minion', 7, 7],
    ]);
  });

  test.each([3, 9])('skips one Monster roll after a %i', (face) => {
    const table = quest();
    table.meet();
    expect(nextStep(table.pass())).toBe('monsters');
    table.do('monsters', [face]);
    expect(table.pass()).toMatchObject({ round: 3, monstersDue: false });
    expect(table.lines[1].text).toBe('Every enemy attacks.');
    expect(nextStep(table.pass())).toBe('monsters');
  });

  test('drops the Monster roll if the last enemy dies first', () => {
    const table = quest();
    table.meet();
    table.pass();
    table.killAll();
    expect([nextStep(table.game), table.game.round]).toEqual(['move', 2]);
  });

  test('shows a one-round effect until the next Event roll', () => {
    const table = quest();
    table.do('event', [47]);
    table.do('move', [10]);
    expect(table.effects()).toEqual(['Cursed Fog']);
    table.pass();
    expect(table.effects()).toEqual([]);
  });

  test('allows one short rest', () => {
    const table = quest();
    table.do('rest', [], { rested: true });
    expect(() => table.do('rest', [], { rested: true })).toThrow('one short rest');
  });
});

describe('events', () => {
  test('Ambush brings an encounter, unless there is a fight already', () => {
    const [calm, busy] = [quest(), quest()];
    expect(nextStep(calm.do('event', [3, 7, 1, 1]))).toBe('monsters');
    expect(calm.foes()).toEqual(['shadow', 'skeleton']);
    busy.meet();
    busy.do('event', [3]);
    expect(busy.foes()).toEqual(['shadow', 'giant rat']);
  });

  test('Monster Ally copies the weakest enemy, or out of combat the last kill', () => {
    const [busy, calm] = [quest(), quest()];
    busy.meet();
    busy.do('event', [8, 4]);
    expect(busy.foes()).toEqual(['shadow', 'giant rat', 'giant rat']);
    calm.meet();
    calm.kill('giant rat 1');
    calm.kill('shadow 1');
    calm.do('event', [8, 4]);
    expect(calm.foes()).toEqual(['shadow']);
  });

  test.each([8, 12])('a roll of %i does nothing before the first kill', (face) => {
    expect(quest().do('event', [face]).fight.foes).toEqual([]);
  });

  test('Necromancy raises the last kill with a quarter of its hit points', () => {
    const table = quest();
    table.meet();
    table.kill('shadow 1');
    expect(standing(table.do('event', [12]).fight).at(-1)).toMatchObject({ name: 'shadow', hp: 16, left: 4 });
  });

  test('Inspiration goes to both heroes, and an Insight to one', () => {
    expect(quest().do('event', [88]).heroes).toMatchObject([{ inspired: true }, { inspired: true }]);
    expect(quest().do('story', [61, 1]).heroes).toMatchObject([{ inspired: true }, { inspired: false }]);
  });

  test('a rerolled Ambush takes its monsters and marks away with it', () => {
    const table = quest();
    table.do('event', [3, 7, 1, 1]);
    table.do('damage', [], { id: 'shadow 1', amount: 2 });
    table.overrule({ line: 0, revision: { key: '/', afresh: true } }, faces([EARTHQUAKE]));
    expect([table.foes(), table.state.marks]).toEqual([[], { [TABLES.event]: ['37–40'] }]);
  });
});

describe('Clue Points', () => {
  test('one turns a trap into a clue, which earns it back', () => {
    const table = quest({ clues: 1 });
    table.do('move', andSoOn([6, 9]));
    expect(table.offered()).toEqual(['What Found −5', 'What Found +5']);
    expect(table.spend('What Found +5', seededDice(2)).clues).toBe(1);
    expect(table.lines[0].text).toMatch(/^A clue/);
    // The point that it earned cannot move it on, but the spend can be taken back.
    expect(table.offered()).toEqual(['What Found −5']);
  });

  test('one buys off a fight, and its mark with it', () => {
    const table = quest({ clues: 1 });
    table.do('move', andSoOn([6, 1, 9]));
    table.spend('What Found +5', seededDice(2));
    expect([table.foes(), table.state.marks, table.game.clues]).toEqual([[], {}, 0]);
  });

  test('one takes 1d4 off an encounter', () => {
    const table = quest({ clues: 2 });
    table.do('move', andSoOn([19, 7]));
    table.spend('Encounter −1d4', andSoOn([4]));
    expect(table.foes()).toEqual(['skeleton', 'giant rat', 'giant rat']);
    expect([table.state.marks, table.game.clues, table.offered()]).toEqual([{ [TABLES.encounter]: ['1–3'] }, 1, []]);
  });

  test('a boosted Event roll never reaches the relic', () => {
    const table = quest({ clues: 2 });
    table.do('event', [90]);
    table.spend('Event +10', faces([1]));
    expect([table.lines[0].text.slice(0, 12), table.offered()]).toEqual(['Divine Winds', []]);
    expect(table.game.heroes[0].inspired).toBe(false);
  });

  test('one turns a skip downward into a skip upward', () => {
    const table = quest({ clues: 2 });
    table.do('mark', [], { table: TABLES.event, row: '32–36', on: true });
    table.do('event', [33, 4]);
    table.spend('Skip higher');
    expect([table.state.marks[TABLES.event], table.offered()]).toEqual([['32–36', '37–40'], ['Event +10']]);
  });

  test('one buys inspiration, and none buys nothing', () => {
    const table = quest({ clues: 1 });
    expect(table.do('inspire', [], { at: 1 })).toMatchObject({ clues: 0, heroes: [{}, { inspired: true }] });
    expect(() => table.do('inspire', [], { at: 0 })).toThrow('no Clue Point');
  });

  test('none is gained while Lost, which lasts through three more rounds', () => {
    const table = quest();
    table.do('story', [37]);
    const held = [1, 2, 3, 4, 5].map(() => (table.do('move', andSoOn([1, 15])), table.pass().clues));
    expect(held).toEqual([0, 0, 0, 0, 1]);
  });

  test.each([
    [true, 1, 2],
    [false, 1, 0],
    [false, 0, 0],
  ])('a puzzle (solved: %s) turns %i into %i', (solved, clues, after) => {
    const table = quest({ clues });
    expect(nextStep(table.do('story', [33]))).toBe('puzzle');
    expect(table.do('puzzle', [], { solved }).clues).toBe(after);
  });
});

describe('kills', () => {
  test('set the CR, and give no treasure', () => {
    const table = quest();
    table.meet();
    table.kill('shadow 1');
    expect([table.state.values.cr, table.lines]).toEqual(['1/2', []]);
  });

  test('give treasure once for each monster if that is switched on', () => {
    const table = quest({ treasure: true });
    table.meet();
    table.kill('shadow 1', [10, 2, 3]);
    expect(table.lines[0].text).toBe('5 gp.');
    table.do('event', [12]);
    table.kill('shadow 2');
    expect(table.lines).toEqual([]);
  });
});

describe('the last room', () => {
  test('holds as many monsters as the Boss table prints, at its CR, for every theme and level', () => {
    for (const theme of Object.keys(THEMES)) {
      for (const level of LEVELS) {
        for (const face of [1, 2, 3, 4]) {
          const table = quest({ theme, level });
          const { foes } = table.do('last room', [face, 1, 1, 1]).fight;
          expect(table.lines[0].text).toContain(`${foes.length} × CR ${monsterNamed(foes[0].name).cr} (`);
        }
      }
    }
  });

  test('has fresh initiative, no Monster roll, no Necromancy, and a Minion for an ally', () => {
    const table = quest();
    expect(table.do('last room', [20, 2, 11], { guard: 2 })).toMatchObject({
      heroes: [{ initiative: 20 }, { initiative: 2 }],
      foeInitiative: 11,
    });
    table.kill('ghoul 1');
    expect([nextStep(table.do('event', [12])), nextStep(table.do('event', [8, 1]))]).toEqual(['event', 'event']);
    expect(table.foes()).toEqual(['ghoul', 'giant rat']);
    expect(() => table.do('reward')).toThrow('Win the last room');
  });

  test('may hold a trap at +20 only in a Fetch quest', () => {
    const table = quest({ goal: '1' });
    expect(nextStep(table.do('last room', seededDice(1), { guard: 'trap' }))).toBe('reward');
    expect(table.lines[1].roll.request.part).toMatchObject({ table: 'traps/dungeon', modifier: 20 });
    expect(() => quest().do('last room', [], { guard: 'trap' })).toThrow('ends with a boss');
  });

  test.each([
    [3, 4, '600 gp'],
    [20, 20, '4,000 gp'],
  ])('a rescue at level %i pays a hoard and gold, and leaves level %i', (level, after, gold) => {
    const table = quest({ level, goal: '3' });
    table.do('last room', seededDice(1));
    table.killAll();
    table.do('reward', seededDice(1));
    expect(table.lines[0].text).toContain(gold);
    expect(table.lines[1].roll.result.table).toBe('treasure/hoard');
    expect([table.do('level up').stage, table.state.values.level]).toEqual(['setup', after]);
  });
});

describe('the simplified crawl', () => {
  test('sets the crawl for the site, and goes from Move to Move', () => {
    const table = quest({ crawl: 'simplified' });
    expect([1, 2, 3].map(() => nextStep(table.do('move', [10])))).toEqual(['move', 'move', 'move']);
    expect([table.state.values.crawl, table.game.round]).toEqual(['simplified', 2]);
  });

  test('takes its monsters from the land around, with initiative for each fight', () => {
    const table = quest({ crawl: 'simplified', place: 'wilderness', environment: 'desert' });
    expect(nextStep(table.do('move', andSoOn([20])))).toBe('round');
    for (const name of table.foes()) expect(monsterNamed(name).environments).toContain('desert');
    expect(table.lines.at(-1).title).toBe('Initiative: monsters');
  });
});
