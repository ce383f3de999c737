import { countOf, nodesOn, parseFormula, plus, textOf, type Library, type Turn } from 'rollbook/game';
import { rollChecks } from './checks.ts';
import { adding, burying, withToday, type Check, type Grove, type Moment, type Today } from './grove.ts';
import { CORPSE_TAGS, GroveRow, TABLES, type GroveTag } from './rows.ts';
import { burials, COPPER_IN, money, sentences, type Coin } from './words.ts';

/** What a row's tag leaves for the player to decide. */
const MOMENTS: [GroveTag, Moment][] = [
  ['avoidable', 'parley'],
  ['wanderers', 'aid'],
  ['merchant', 'trade'],
  ['charm', 'charm'],
  ['blessing', 'blessing'],
];

/** The player's answers, each named for the moment that it settles. */
export type Answer =
  | { type: 'parley'; how: 'check' | 'attack'; inspired?: Check }
  | { type: 'fight'; how: 'won' | 'lost' | 'skipped' }
  | { type: 'aid'; how: 'check' | 'healing'; inspired?: Check }
  | { type: 'reward'; how: 'help' | 'trinkets' }
  | { type: 'trade'; how: 'sell' | 'leave' }
  /** With no row, the gift is rolled. */
  | { type: 'charm' | 'blessing'; row?: number };

/** The row has lost the tag that called for this moment, since the game was saved. */
export const isStale = (moment: Moment, row: GroveRow): boolean =>
  MOMENTS.some(([tag, one]) => one === (moment === 'reward' ? 'aid' : moment) && !row.has(tag));

export function foes(today: Today, library: Library): string {
  const risen = today.zombies > 0 && countOf(today.zombies, 'risen zombie');
  return [today.hostile && new GroveRow(library, 'encounter', today.encounter).name, risen]
    .filter(Boolean)
    .join(', with ');
}

function mourn(grove: Grove, row: GroveRow, turn: Turn): Grove {
  const gp = turn.dice(row.dice(grove.graves > 0 ? 'buried' : 'unburied'), 'Offering', 'offering');
  const after = burying(adding(grove, { copper: gp * COPPER_IN.gp }), row.number('dead'));
  turn.note(row.name, sentences(`They leave ${gp} gp.`, burials(grove, after)));
  return after;
}

export function meet(morning: Grove, turn: Turn): Grove {
  // The player may have added a grave by hand since anyone died.
  const before = burying(morning);
  if (before.buried > morning.buried) turn.note('Burial', burials(morning, before));
  // The morning's dice stand in for the table's own, so they are not thrown twice.
  const { chores, tea } = before.today!.dice;
  const { landing } = turn.table(TABLES.encounter, {
    dice: parseFormula(`${chores} + ${tea}`),
    title: 'Encounter',
  });
  const encounter = landing?.total ?? landing?.min ?? chores + tea;
  turn.table(TABLES.scene, { values: { grove_encounter: encounter }, title: 'The scene' });
  const row = new GroveRow(turn.library, 'encounter', encounter);

  const corpseRolls = before.corpses > 0 && turn.table(TABLES.corpse, { times: before.corpses, title: 'The unburied' });
  const zombies = corpseRolls ? CORPSE_TAGS.count(corpseRolls, 'rises') : 0;
  const grove = adding(before, { corpses: -zombies });

  const hostile = row.has('hostile');
  const waiting = MOMENTS.flatMap(([tag, moment]) => (row.has(tag) ? moment : []));
  if (hostile || zombies > 0) waiting.push('fight');
  return withToday(row.has('mourners') ? mourn(grove, row, turn) : grove, { encounter, zombies, hostile, waiting });
}

function parley(grove: Grove, row: GroveRow, turn: Turn, { how, inspired }: Answer & { type: 'parley' }): Grove {
  const fighting = (now: Grove) => withToday(now, { hostile: true, waiting: ['fight'] });
  if (how === 'attack') {
    turn.note(row.name, 'You go out to meet them armed.');
    return fighting(grove);
  }
  const checked = rollChecks(grove, row, turn, { inspired });
  const calmed = checked.totals[0]! > turn.dice(`d20${plus(row.number('save'))}`, 'Their Wisdom save', 'their save');
  turn.note(row.name, calmed ? 'You win them over, and they go back into the trees.' : 'It comes to a fight.');
  return calmed ? checked.grove : fighting(checked.grove);
}

function fight(grove: Grove, row: GroveRow, turn: Turn, { how }: Answer & { type: 'fight' }): Grove {
  const title = foes(grove.today!, turn.library);
  if (how === 'lost') {
    const after = adding(grove, { structure: -turn.dice('d6', 'Damage to the grove', 'damage') });
    const loss = countOf(grove.structure - after.structure, 'Structural point');
    turn.note(title, `You wake among the wreckage. The grove has lost ${loss}.`);
    return withToday(after, { lost: true });
  }
  if (how === 'skipped' || !grove.today!.hostile || !row.has('dead')) {
    turn.note(title, how === 'won' ? 'You win, and the grove is quiet again.' : 'The fence holds, and they move on.');
    return grove;
  }
  const purses = (Object.entries(COPPER_IN) as [Coin, number][]).filter(([coin]) => row.has(coin));
  const copper = purses.reduce(
    (sum, [coin, worth]) => sum + worth * turn.dice(row.dice(coin), `Their ${coin}`, coin),
    0,
  );
  const after = burying(adding(grove, { copper, gear: row.number('gear') }), row.number('dead'));
  turn.note(title, sentences(`You win ${money(copper)}, and their gear to sell.`, burials(grove, after)));
  return after;
}

function aid(before: Grove, row: GroveRow, turn: Turn, { how, inspired }: Answer & { type: 'aid' }): Grove {
  const checked = how === 'check' ? rollChecks(before, row, turn, { inspired }) : undefined;
  const grove = checked?.grove ?? before;
  if (!checked || checked.passed('medicine')) {
    turn.note(row.name, 'Both will live. They ask how they can repay you.');
    return withToday(grove, { waiting: ['reward', ...grove.today!.waiting] });
  }
  const after = burying(grove, row.number('dead'));
  turn.note(row.name, sentences('They die within an hour of each other.', burials(grove, after)));
  return after;
}

function reward(grove: Grove, row: GroveRow, turn: Turn, { how }: Answer & { type: 'reward' }): Grove {
  if (how === 'help') {
    turn.note(row.name, 'They stay to help. You have advantage on the checks of your next chore.');
    return { ...grove, helped: true };
  }
  const trinkets = turn.table(TABLES.trinket, { times: row.number('trinkets'), different: true });
  return { ...grove, gifts: [...grove.gifts, ...nodesOn(trinkets, TABLES.trinket).map(textOf)] };
}

/** Settles the moment that is waiting. */
export function answer(before: Grove, action: Answer, turn: Turn): Grove {
  const row = new GroveRow(turn.library, 'encounter', before.today!.encounter);
  const grove = withToday(before, { waiting: before.today!.waiting.slice(1) });
  if (isStale(action.type, row)) {
    turn.note(row.name, 'Settle this encounter by its row.');
    return grove;
  }
  switch (action.type) {
    case 'parley':
      return parley(grove, row, turn, action);
    case 'fight': {
      const after = fight(grove, row, turn, action);
      if (action.how !== 'skipped') for (const moment of ['fight begins', 'fight ends'] as const) turn.pass(moment);
      return after;
    }
    case 'aid':
      return aid(grove, row, turn, action);
    case 'reward':
      return reward(grove, row, turn, action);
    case 'trade':
      turn.note(
        row.name,
        action.how === 'sell'
          ? `The gear fetches ${money(grove.gear)}.`
          : `The cart rolls on. You have ${money(grove.copper)}.`,
      );
      // After a sale the cart stays, for the player to spend what they made.
      return action.how === 'sell' ? adding(before, { copper: grove.gear, gear: -grove.gear }) : grove;
    case 'charm':
      return { ...grove, gifts: [...grove.gifts, textOf(turn.table(TABLES.charm, { row: action.row }))] };
    case 'blessing':
      return {
        ...grove,
        blessed: row.number('days'),
        blessing: textOf(turn.table(TABLES.blessing, { row: action.row })),
      };
  }
}
